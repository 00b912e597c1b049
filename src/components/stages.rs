//! The stages of the hand work, each of which leads back to where it began.

use leptos::prelude::*;

use super::controls::aria;
use crate::state::use_desk;
use play::puzzle::course::Stage;
use play::puzzle::game::Command;

#[component]
pub(crate) fn Stages() -> impl IntoView {
    let desk = use_desk();
    let stages = desk.session(|session| session.listed_stages());
    let item = move |stage: Stage| {
        let Stage {
            label,
            start,
            is_present,
            ..
        } = stage;
        let go_back = move |_| {
            if let Some(start) = start {
                desk.update(|desk| desk.run(Command::GoBack(start)));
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
    view! {
        <ol class="stages" aria-label="Stages" hidden=move || { stages.read().len() < 2 }>
            {move || stages.get().into_iter().map(item).collect_view()}
        </ol>
    }
}
