//! The home page: a way into each puzzle, and back to recent ones.

use leptos::prelude::*;

use super::app::app;
use super::board::preview;
use super::cards::Recent;
use super::{PUZZLES, Page};
use crate::play::link::Link;
use crate::play::prose::clipped;

#[component]
pub(super) fn Home() -> impl IntoView {
    let unknown = app().survey(|desk| {
        let is_unknown = !desk.page().is_empty() && Link::to(desk.page()).rule_seed().is_none();
        is_unknown.then(|| format!("There is no page called “{}”.", clipped(desk.page())))
    });
    view! {
        <div class="home">
            <h1>"Read it in. Work it out."</h1>
            <p class="lead">
                "A companion for grid puzzles. Enter one as it is read to you, solve it by hand with \
                 as much help as you ask for, or practise on a new one. No answer shows until you \
                 ask."
            </p>
            {move || unknown.get().map(|text| view! { <p class="notice">{text}</p> })}
            <ul class="puzzles">{(1..).zip(PUZZLES).map(tile).collect_view()}</ul>
            <Recent kind=None />
        </div>
    }
}

fn tile((key, page): (usize, &'static Page)) -> impl IntoView {
    let link = Link::to(page.kind.slug);
    let generated = link.clone().with("mode", Some("generated"));
    view! {
        <li class="card">
            <a class="tile" href=link.to_string()>
                {preview(page, page.kind.example, page.kind.example_bomb)}
                <h2>{page.kind.name}</h2>
            </a>
            <p>{page.blurb}</p>
            <div class="row">
                <a class="button primary" href=link.with("read", Some("")).to_string()>
                    "Read one in" <kbd aria-hidden="true">{key}</kbd>
                </a>
                <a class="button" href=generated.to_string()>"Practise"</a>
            </div>
        </li>
    }
}
