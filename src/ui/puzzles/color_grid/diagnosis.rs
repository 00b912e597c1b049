//! Under the alert that there is no grid: the changes that give one, and what clashes.

use leptos::prelude::*;

use super::rule_lines::RuleLines;
use super::studio::use_studio;
use crate::play::color_grid::fill::{Fill, Remedy};
use crate::ui::components::Each;
use crate::ui::state::use_desk;

#[component]
pub(super) fn Diagnosis() -> impl IntoView {
    let studio = use_studio();
    let no_grid = move || studio.no_grid.get().unwrap_or_default();
    let lines = Memo::new(move |_| no_grid().clash);
    let follow_up = move || studio.search.fill.read().as_ref().and_then(Fill::follow_up);
    view! {
        <Show when=move || studio.no_grid.read().is_some()>
            <div class="diagnosis" aria-live="polite">
                <Each each=move || no_grid().remedies key=Clone::clone let:remedy>
                    <Offer remedy />
                </Each>
                <p class="muted" aria-live="off">
                    {follow_up}
                </p>
                <Show when=move || !lines.read().is_empty()>
                    <h3>"What clashes at this size"</h3>
                    <RuleLines lines />
                </Show>
            </div>
        </Show>
    }
}

#[component]
fn Offer(remedy: Remedy) -> impl IntoView {
    let desk = use_desk();
    let program = use_studio().program;
    let (text, action) = (remedy.text.clone(), remedy.action);
    let apply = move |_| {
        program.close();
        desk.update(|desk| remedy.apply(desk));
    };
    view! {
        <p class="offer">
            {text.clone()}
            <button title=text on:click=apply>
                {action}
            </button>
        </p>
    }
}
