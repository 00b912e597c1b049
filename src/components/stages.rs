//! The stages of the hand work, each of which leads back to where it began.

use leptos::html::Ol;
use leptos::prelude::*;

use super::controls::aria;
use crate::browser::element::after_render;
use crate::hooks::now_and_on_change;
use crate::state::use_app;
use crate::state::use_puzzle;
use play::app::actions;
use play::puzzle::course::Stage;
use play::puzzle::game::Command;
use play::workspace::hand_work;

#[component]
pub(crate) fn Stages() -> impl IntoView {
    let app = use_app();
    let puzzle = use_puzzle();
    let stages = puzzle.select(hand_work::listed_stages);
    let item = move |stage: Stage| {
        let Stage {
            label,
            start,
            is_present,
            ..
        } = stage;
        let go_back = move |_| {
            if let Some(start) = start {
                app.update(|app| actions::undo::run(app, Command::GoBack(start)));
            }
        };
        view! {
            <li>
                <button
                    title=start.map(|_| "Go back to the start of this stage")
                    aria-current=is_present.then_some("step")
                    aria-disabled=aria(start.is_none())
                    on:click=go_back
                >
                    {label}
                </button>
            </li>
        }
    };
    // The list scrolls where it would grow and move the tools. A new round is at its end.
    let list = NodeRef::<Ol>::new();
    now_and_on_change(Memo::new(move |_| stages.read().len()), move || {
        after_render(move || {
            if let Some(list) = list.try_get_untracked().flatten() {
                list.scroll_to_with_x_and_y(
                    list.scroll_width().into(),
                    list.scroll_height().into(),
                );
            }
        });
    });
    view! {
        <ol node_ref=list class="stages" aria-label="Stages" hidden=move || { stages.read().len() < 2 }>
            {move || stages.get().into_iter().map(item).collect_view()}
        </ol>
    }
}
