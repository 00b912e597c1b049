//! The bar above a board: the modes, Undo, Redo and Rules.

use leptos::prelude::*;

use super::controls::{BackLink, Icon, aria};
use crate::state::{use_desk, use_router};
use play::app::desk::Desk;
use play::app::route::Route;
use play::practice::Rung;
use play::puzzle::mode::Mode;
use solver::text::prose::capitalised;

#[component]
pub(super) fn Bar(
    rung: Memo<Option<Rung>>,
    shows_rules: RwSignal<bool>,
    tabs: Option<ViewFn>,
) -> impl IntoView {
    let desk = use_desk();
    let router = use_router();
    let can_undo = desk.select(Desk::can_undo);
    let can_redo = desk.select(Desk::can_redo);
    let tab = move |mode: Mode| {
        view! {
            <button
                aria-pressed=move || aria(desk.mode.get() == mode)
                on:click=move |_| desk.update(|desk| desk.switch(mode))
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
            <ShowLet some=rung fallback=modes let:rung>
                <BackLink route=Route::Path(rung.top) label=rung.top.name() />
            </ShowLet>
            <button
                aria-disabled=move || aria(!can_undo.get())
                on:click=move |_| router.go(Desk::undo)
            >
                <Icon name="undo" />
                "Undo"
            </button>
            <button
                title="Redo"
                aria-disabled=move || aria(!can_redo.get())
                on:click=move |_| desk.update(Desk::redo)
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
