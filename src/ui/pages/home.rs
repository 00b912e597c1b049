//! The home page: a way into each puzzle, and back to recent ones.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::play::keys::Shortcut;
use crate::play::paste::recognise;
use crate::play::prose::clipped;
use crate::play::puzzle::Kind;
use crate::play::puzzles::PUZZLES;
use crate::play::route::Route;
use crate::ui::components::cards::RecentCard;
use crate::ui::components::{Alert, ExportButton, ImportButton, Thumbnail, verbatim};
use crate::ui::hooks::{use_paste, use_shortcuts};
use crate::ui::state::{use_focus, use_router};

#[component]
pub(crate) fn HomePage(
    /// The name in a link that leads nowhere, and so here.
    #[prop(optional)]
    unknown_page: Option<String>,
) -> impl IntoView {
    let router = use_router();
    let focus = use_focus();
    use_shortcuts(move |shortcut| {
        let Shortcut::ReadIn(kind) = shortcut else {
            return false;
        };
        focus.prefers_readout.set_value(true);
        router.open(&Route::blank(kind));
        true
    });
    let apology = unknown_page.map(|name| {
        view! { <p class="notice">"There is no page called “" {clipped(&name)} "”."</p> }
    });
    let tiles = (1..)
        .zip(PUZZLES)
        .map(|(key, &kind)| view! { <Tile kind key /> });

    view! {
        <div class="home">
            <h1>"Read it in. Work it out."</h1>
            <p class="lead">
                "A companion for grid puzzles. Enter one as it is read to you, solve it by hand \
                 with as much help as you ask for, or practise on a new one. No answer shows \
                 until you ask."
            </p>
            {apology}
            <ul class="puzzles">{tiles.collect_view()}</ul>
            <PasteField />
            <RecentCard />
            <div class="row">
                <a class="button" href=Route::Log.to_string()>
                    "Read a game log"
                </a>
                <ExportButton />
                <ImportButton />
            </div>
        </div>
    }
}

#[component]
fn Tile(kind: &'static Kind, key: usize) -> impl IntoView {
    let drawing = kind.preview(kind.example, kind.example_bomb.unwrap_or_default());
    view! {
        <li class="card">
            <a class="tile" href=Route::latest(kind).to_string()>
                <Thumbnail drawing />
                <h2>{kind.name}</h2>
            </a>
            <p>{kind.blurb}</p>
            <div class="row">
                <a class="button primary" href=Route::blank(kind).to_string()>
                    {if kind.is_on_bomb { "Read one in" } else { "Design one" }}
                    <kbd aria-hidden="true">{key}</kbd>
                </a>
                <a class="button" href=Route::practice(kind).to_string()>
                    "Practise"
                </a>
            </div>
        </li>
    }
}

/// Opens the puzzle that some text is, or keeps the text and says what is wrong with it.
#[component]
fn PasteField() -> impl IntoView {
    let router = use_router();
    let text = RwSignal::new(String::new());
    let problem = RwSignal::new(None);
    let open = move || match recognise(&text.get_untracked(), PUZZLES) {
        Ok(route) => router.open(&route),
        Err(found) => problem.set(Some(found)),
    };
    use_paste(move |pasted| {
        text.set(pasted.to_owned());
        open();
        true
    });
    let retype = move |event| {
        text.set(event_target_value(&event));
        problem.set(None);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        open();
    };

    view! {
        <div>
            <form class="row paste" on:submit=submit>
                <input
                    aria-label="Readout or link"
                    placeholder="Paste a readout or a link"
                    {..verbatim()}
                    prop:value=text
                    on:input=retype
                />
                <button>"Open"</button>
            </form>
            <ShowLet some=problem let:problem>
                <Alert problem />
            </ShowLet>
        </div>
    }
}
