//! Under the alert that there is no grid: the changes that give one, and what clashes.

use leptos::prelude::*;

use super::rule_lines::RuleLines;
use super::studio::use_studio;
use crate::play::color_grid::fill::{Fill, Remedy};
use crate::ui::components::Each;

#[component]
pub(super) fn Diagnosis(on_apply: Callback<Remedy>) -> impl IntoView {
    let studio = use_studio();
    let no_grid = move || studio.no_grid.get().unwrap_or_default();
    let lines = Memo::new(move |_| no_grid().clash);
    let follow_up = move || studio.search.fill.read().as_ref().and_then(Fill::follow_up);
    view! {
        <Show when=move || studio.no_grid.read().is_some()>
            <div class="diagnosis" aria-live="polite">
                <Each each=move || no_grid().remedies key=Clone::clone let:remedy>
                    <Offer remedy on_apply />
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
fn Offer(remedy: Remedy, on_apply: Callback<Remedy>) -> impl IntoView {
    let (text, action) = (remedy.text.clone(), remedy.action);
    view! {
        <p class="offer">
            {text.clone()}
            <button title=text on:click=move |_| on_apply.run(remedy.clone())>
                {action}
            </button>
        </p>
    }
}
