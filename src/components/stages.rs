//! The stages of the hand work, each of which leads back to where it began.

use leptos::prelude::*;

use super::controls::aria;
use crate::state::use_desk;
use play::puzzle::course::Milestone;
use play::puzzle::game::Command;

#[component]
pub(crate) fn Stages() -> impl IntoView {
    let desk = use_desk();
    let milestones = desk.session(|session| session.milestones().to_vec());
    let item = move |milestone: Milestone| {
        let Milestone {
            name,
            start,
            is_present,
        } = milestone;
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
                    {name}
                </button>
            </li>
        }
    };
    view! {
        <ol class="stages" aria-label="Stages" hidden=move || { milestones.read().len() < 2 }>
            {move || milestones.get().into_iter().map(item).collect_view()}
        </ol>
    }
}
