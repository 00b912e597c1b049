//! What stands under a board that shows a read-back.

use leptos::prelude::*;

use super::controls::{Icon, IconButton};
use crate::browser::double_click::LEAVES;
use crate::state::use_puzzle;
use play::puzzle::board::Showing;
use play::workspace::Workspace;
use play::workspace::answer;
use solver::text::prose::thousands;

#[component]
pub(crate) fn AnswerBar() -> impl IntoView {
    let puzzle = use_puzzle();
    view! {
        <Show when=move || puzzle.showing.get() == Showing::OwnWork fallback=SolutionBar>
            <div class="row answer-bar">
                <button on:click=move |_| puzzle.act(Workspace::hide)>"Back to my work"</button>
            </div>
        </Show>
    }
}

#[component]
fn SolutionBar() -> impl IntoView {
    let puzzle = use_puzzle();
    let choices = puzzle.select(|workspace| workspace.answer().map_or(0, |answer| answer.choices));
    view! {
        <div class="row answer-bar" role="group" aria-label="Solution">
            <button class=LEAVES on:click=move |_| puzzle.act(|workspace| workspace.watch(true))>
                <Icon name="play" />
                "Watch how"
            </button>
            <button on:click=move |_| puzzle.act(Workspace::hide)>"Hide solution"</button>
            <Show when=move || { choices.get() > 1 }>
                <Choices choices />
            </Show>
        </div>
    }
}

/// Steps through the solutions, where there are several.
#[component]
fn Choices(choices: Memo<usize>) -> impl IntoView {
    let puzzle = use_puzzle();
    let choice = puzzle.select(|workspace| workspace.game().choice());
    let place = move || {
        let number = thousands(choice.get() + 1);
        let total = thousands(choices.get());
        format!("Solution {number} of {total}")
    };
    let step = move |by| puzzle.act(|workspace| answer::step_through_solutions(workspace, by));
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
