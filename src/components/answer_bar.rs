//! What stands under a board that shows the answer, or the way to it.

use leptos::prelude::*;

use super::controls::{Icon, IconButton};
use crate::state::use_desk;
use play::app::session::Session;
use solver::text::prose::thousands;

#[component]
pub(crate) fn AnswerBar() -> impl IntoView {
    let desk = use_desk();
    let choices = desk.session(|session| session.answer().map_or(0, |answer| answer.choices));
    let watch = move |_| {
        let is_watching = untrack(|| desk.shows_timeline());
        desk.act(|session| session.watch(!is_watching));
    };
    view! {
        <div class="row answer-bar" role="group" aria-label="Solution">
            <button on:click=watch>
                {move || {
                    let (icon, label) = match desk.shows_timeline() {
                        true => ("check", "Just the answer"),
                        false => ("play", "Watch how"),
                    };
                    view! {
                        <Icon name=icon />
                        {label}
                    }
                }}
            </button>
            <button on:click=move |_| desk.act(Session::hide)>"Hide solution"</button>
            <Show when=move || { choices.get() > 1 }>
                <Choices choices />
            </Show>
        </div>
    }
}

/// Steps through the solutions, where there are several.
#[component]
fn Choices(choices: Memo<usize>) -> impl IntoView {
    let desk = use_desk();
    let choice = desk.session(|session| session.game().choice());
    let place = move || {
        let number = thousands(choice.get() + 1);
        let total = thousands(choices.get());
        format!("Solution {number} of {total}")
    };
    let step = move |by| desk.act(|session| session.step_through_solutions(by));
    view! {
        <div class="row end choices">
            <span class="muted" aria-live="polite">
                {place}
            </span>
            <IconButton
                icon="back"
                label="Previous solution"
                is_framed=true
                on:click=move |_| step(-1)
            />
            <IconButton
                icon="forward"
                label="Next solution"
                is_framed=true
                on:click=move |_| step(1)
            />
        </div>
    }
}
