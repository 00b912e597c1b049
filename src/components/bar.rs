//! The bar above a board: the modes, Undo, Redo and Rules.

use leptos::prelude::*;

use super::controls::{BackLink, Icon, aria};
use crate::state::use_puzzle;
use crate::state::{use_app, use_router};
use play::app::actions;
use play::app::route::Route;
use play::puzzle::mode::Mode;
use solver::text::prose::capitalised;

#[component]
pub(super) fn Bar(shows_rules: RwSignal<bool>, tabs: Option<ViewFn>) -> impl IntoView {
    let app = use_app();
    let puzzle = use_puzzle();
    let router = use_router();
    let can_undo = app.select(actions::undo::can_undo);
    let can_redo = app.select(actions::undo::can_redo);
    // An exercise has no other mode, and leads back to where it was chosen.
    let back = puzzle.select(|workspace| match workspace.rung() {
        Some(rung) => Some((Route::Path(rung.top), rung.top.name())),
        None => Some((Route::Day(workspace.generated()?.day()?), "Daily puzzles")),
    });
    let tab = move |mode: Mode| {
        view! {
            <button
                aria-pressed=move || aria(puzzle.mode.get() == mode)
                on:click=move |_| app.update(|app| actions::tabs::switch(app, mode))
            >
                {capitalised(mode.name())}
            </button>
        }
    };
    let tabs = tabs.unwrap_or_else(|| ViewFn::from(move || Mode::ALL.map(tab)));
    let modes = move || {
        view! {
            <div class="segments" role="group" aria-label="Mode">
                {tabs.run()}
            </div>
        }
    };
    view! {
        <div class="bar">
            <ShowLet some=back fallback=modes let:back>
                <BackLink route=back.0 label=back.1 />
            </ShowLet>
            <button
                aria-disabled=move || aria(!can_undo.get())
                on:click=move |_| router.go(actions::undo::undo)
            >
                <Icon name="undo" />
                "Undo"
            </button>
            <button
                title="Redo"
                aria-disabled=move || aria(!can_redo.get())
                on:click=move |_| app.update(actions::undo::redo)
            >
                <Icon name="redo" />
                "Redo"
            </button>
            <button
                title="Rules"
                aria-pressed=move || aria(shows_rules.get())
                on:click=move |_| shows_rules.set(!shows_rules.get())
            >
                <Icon name="book" />
                "Rules"
            </button>
        </div>
    }
}
