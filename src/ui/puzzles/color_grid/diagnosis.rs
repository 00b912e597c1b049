//! Once there is no grid: the changes that give one, and what clashes.

use leptos::prelude::*;

use super::rule_lines::RuleLines;
use super::studio::use_studio;
use crate::play::color_grid::fill::{Fill, Remedy};
use crate::ui::components::Each;

#[component]
pub(super) fn Diagnosis() -> impl IntoView {
    let studio = use_studio();
    let no_grid = move || studio.no_grid.get().unwrap_or_default();
    let lines = Memo::new(move |_| no_grid().clash);
    let follow_up = move || studio.search.fill.read().as_ref().and_then(Fill::follow_up);
    view! {
        // Quotas that are being edited pass through sums that are wrong.
        <Show when=move || studio.no_grid.read().is_some() && studio.chosen_set.get().is_none()>
            <section class="card diagnosis" aria-label="Ways to a grid" aria-live="polite">
                <Each each=move || no_grid().remedies key=|remedy| remedy.text.clone() let:remedy>
                    <Offer remedy />
                </Each>
                <p class="muted" aria-live="off">
                    {follow_up}
                </p>
                <Show when=move || !lines.read().is_empty()>
                    <h3>"What clashes at this size"</h3>
                    <RuleLines lines />
                </Show>
            </section>
        </Show>
    }
}

#[component]
fn Offer(remedy: Remedy) -> impl IntoView {
    let studio = use_studio();
    let (text, action) = (remedy.text.clone(), remedy.action);
    let apply = move |_| {
        // The offer's button is about to go, and the board may be far off the screen.
        if let Some(button) = studio.new_grid.get_untracked() {
            _ = button.focus();
        }
        // One with the same words may have come for other rules since.
        let remedies = studio.no_grid.get_untracked().unwrap_or_default().remedies;
        if let Some(remedy) = remedies.iter().find(|other| other.text == remedy.text) {
            studio.search.apply(remedy);
        }
    };
    view! {
        <p class="offer">
            {text.clone()} <button title=text on:click=apply>
                {action}
            </button>
        </p>
    }
}
