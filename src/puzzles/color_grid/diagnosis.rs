//! Once there is no grid: the changes that give one, and what clashes.

use leptos::prelude::*;

use super::rule_lines::RuleLines;
use super::status::{Status, use_verdict};
use super::studio::use_studio;
use play::studio::fill::{Fill, Remedy};
use play::studio::tab::Tab;

/// The verdict and the diagnosis, over a board that has nothing to show.
#[component]
pub(super) fn Cover() -> impl IntoView {
    view! {
        <div class="card cover">
            <Status verdict=use_verdict() />
            <Diagnosis />
        </div>
    }
}

#[component]
pub(super) fn Diagnosis() -> impl IntoView {
    let studio = use_studio();
    let no_grid = move || studio.no_grid.get().unwrap_or_default();
    let lines = Memo::new(move |_| no_grid().clash);
    let follow_up = move || studio.search.fill.read().as_ref().and_then(Fill::follow_up);
    // It hides while quotas are edited, since their sums are wrong until the last change.
    let is_shown = move || {
        studio.no_grid.read().is_some()
            && studio.chosen_set.get().is_none()
            && studio.tab.get() != Tab::Program
    };
    view! {
        <Show when=is_shown>
            <section class="diagnosis" aria-label="Ways to fix it" aria-live="polite">
                <h2 class="unseen">"Ways to fix it"</h2>
                <For each=move || no_grid().remedies key=|remedy| remedy.text.clone() let:remedy>
                    <Offer remedy />
                </For>
                <ShowLet some=Memo::new(move |_| no_grid().best) let:text>
                    <p class="offer">{text} <TakeBest /></p>
                </ShowLet>
                <p class="muted" aria-live="off">
                    {follow_up}
                </p>
                <Show when=move || !lines.read().is_empty()>
                    <h3>"In this grid, you can't have all of these"</h3>
                    <RuleLines lines />
                </Show>
            </section>
        </Show>
    }
}

#[component]
fn Offer(remedy: Remedy) -> impl IntoView {
    let studio = use_studio();
    let text = remedy.text.clone();
    let action = remedy.action;
    let own_text = text.clone();
    let is_first = move || {
        let no_grid = studio.no_grid.read();
        let first = no_grid
            .as_ref()
            .and_then(|no_grid| no_grid.remedies.first());
        first.is_some_and(|first| first.text == own_text)
    };
    let apply = move |_| {
        studio.focus_new_grid();
        // The view is keyed by its text, so the remedy that it holds may be one for earlier rules.
        let remedies = studio.no_grid.get_untracked().unwrap_or_default().remedies;
        if let Some(remedy) = remedies.iter().find(|other| other.text == remedy.text) {
            studio.search.apply(remedy);
        }
    };
    view! {
        <p class="offer">
            {text.clone()} <button class:primary=is_first title=text on:click=apply>
                {action}
            </button>
        </p>
    }
}

/// Takes a layout's best grid, with its clashes.
#[component]
pub(super) fn TakeBest() -> impl IntoView {
    let studio = use_studio();
    let take = move |_| {
        studio.focus_new_grid();
        studio.search.take_best();
    };
    view! { <button on:click=take>"Take it"</button> }
}
