//! Under the alert that there is no grid: what clashes, and the changes that give one.

use leptos::prelude::*;

use super::rule_lines::RuleLines;
use super::studio::use_studio;
use crate::play::color_grid::fill::{Fill, NoGrid, Remedy};
use crate::ui::components::Each;
use crate::ui::state::use_desk;

#[component]
pub(super) fn Diagnosis() -> impl IntoView {
    let studio = use_studio();
    let no_grid = studio.no_grid;
    let read = move |part: fn(NoGrid) -> _| no_grid.get().map(part).unwrap_or_default();
    let lines = Memo::new(move |_| read(|no_grid| no_grid.clash));
    let remedies = move || {
        no_grid
            .get()
            .map(|no_grid| no_grid.remedies)
            .unwrap_or_default()
    };
    let follow_up = move || studio.search.fill.read().as_ref().and_then(Fill::follow_up);
    view! {
        <Show when=move || no_grid.read().is_some()>
            <div class="diagnosis" aria-live="polite">
                <p hidden=move || lines.read().is_empty()>"At this size, these can’t all hold:"</p>
                <RuleLines lines />
                <Each each=remedies key=Clone::clone let:remedy>
                    <Offer remedy />
                </Each>
                <p class="muted" aria-live="off">{follow_up}</p>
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
            <button title=text on:click=apply>{action}</button>
        </p>
    }
}
