//! Lists the bombs of a log, and our modules on each.

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;

use crate::play::edgework;
use crate::play::game_log::{Finding, Module, Round, Slip};
use crate::play::prose::count;
use crate::solver::edgework::Edgework;
use crate::ui::components::Thumbnail;
use crate::ui::state::use_log_reader;

const BOMBS_AT_FIRST: usize = 100;
/// More pictures than this would make a long list slow.
const MOST_PICTURED: usize = 60;

#[component]
pub(super) fn LogReport(rounds: Arc<[Round]>) -> impl IntoView {
    let bombs = rounds.len();
    let modules: usize = rounds.iter().map(|round| round.modules.len()).sum();
    let is_pictured = modules <= MOST_PICTURED;
    let extensions = use_log_reader().extensions;
    let shown = move || BOMBS_AT_FIRST << extensions.get();
    let bomb = move |place: usize| {
        view! { <LoggedBomb round=rounds[place].clone() number=place + 1 is_pictured /> }
    };
    view! {
        <div class="bombs">
            <h2 class="total" aria-live="polite">
                {format!("Found {} of ours on {}.", count(modules, "module"), count(bombs, "bomb"))}
            </h2>
            <For each=move || 0..bombs.min(shown()) key=|&place| place children=bomb />
            <Show when=move || shown() < bombs>
                <button on:click=move |_| *extensions.write() += 1>"Show more bombs"</button>
            </Show>
        </div>
    }
}

#[component]
fn LoggedBomb(round: Round, number: usize, is_pictured: bool) -> impl IntoView {
    let Round {
        edgework,
        modules,
        has_more,
    } = round;
    let listed = modules.len();
    let summary = edgework::summary(&edgework);
    let modules = modules
        .into_iter()
        .map(|module| view! { <LoggedModule module edgework=edgework.clone() is_pictured /> });
    view! {
        <section class="card">
            <h3>"Bomb " {number} " " <span class="muted">{summary}</span></h3>
            {(listed == 0).then(|| view! { <p class="muted">"None of our modules."</p> })}
            {has_more
                .then(|| {
                    view! {
                        <p class="note">
                            "Only its first " {listed} " modules of ours are listed."
                        </p>
                    }
                })}
            {modules.collect_view()}
        </section>
    }
}

#[component]
fn LoggedModule(module: Module, edgework: Edgework, is_pictured: bool) -> impl IntoView {
    let name = module.name();
    let Some(Finding { link, review }) = module.finding(&edgework) else {
        return Either::Left(
            view! { <p class="note">{name} " is cut short: the log lacks part of its puzzle."</p> },
        );
    };
    let picture = is_pictured.then(|| {
        view! { <Thumbnail drawing=module.kind.glance(&review.readout, &edgework).thumbnail() /> }
    });
    let remark = review
        .remark()
        .map(|text| view! { <p class="note">{text}</p> });
    let strikes = review
        .slips
        .into_iter()
        .map(|slip| view! { <Strike slip /> });
    Either::Right(view! {
        <div class="module">
            <a class="entry" href=link.to_string() data-module=module.kind.slug>
                {picture}
                <span>
                    <b>{name}</b>
                    <code>{review.readout}</code>
                </span>
            </a>
            {remark}
            {strikes.collect_view()}
        </div>
    })
}

#[component]
fn Strike(slip: Slip) -> impl IntoView {
    let letter = |(given, right): (char, char)| {
        if given == right {
            Either::Left(given)
        } else {
            Either::Right(view! { <mark>{given}</mark> })
        }
    };
    let submitted = slip
        .submitted
        .chars()
        .zip(slip.right.chars())
        .map(letter)
        .collect_view();
    view! {
        <dl class="slip">
            <dt>"Strike"</dt>
            <dd>
                <code>{submitted}</code>
            </dd>
            <dt>"Right"</dt>
            <dd>
                <code>{slip.right}</code>
            </dd>
            <dt>"Look at"</dt>
            <dd>{slip.cause}</dd>
        </dl>
    }
}
