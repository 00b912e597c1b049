//! What a film ends on: a puzzle of the viewer's own, and the read-back that has waited.

use leptos::prelude::*;

use crate::browser::double_click::LEAVES;
use crate::components::cards::AnswerCard;
use crate::state::{use_app, use_puzzle, use_router};
use play::app::actions;

#[component]
pub(super) fn Ending() -> impl IntoView {
    let router = use_router();
    let invites = use_app().select(actions::start::offers_a_try);
    view! {
        <Show when=move || invites.get()>
            <button
                class=format!("primary invitation {LEAVES}")
                on:click=move |_| router.step(actions::start::try_one)
            >
                "Try one yourself"
            </button>
        </Show>
        {use_puzzle().kind.module.is_some().then(AnswerCard)}
    }
}
