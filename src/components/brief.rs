//! What stands above or beside a generated puzzle: what it is, its goal or its ending, and its bomb.

use leptos::prelude::*;

use super::cards::{EndingCard, PuzzleEdgework};
use crate::hooks::use_today;
use crate::state::use_puzzle;
use play::puzzle::kind::Kind;

#[component]
pub(super) fn Brief(kind: &'static Kind, children: Children) -> impl IntoView {
    let puzzle = use_puzzle();
    let today = use_today();
    let exercise = puzzle.select(move |workspace| workspace.generated()?.title(today.get()));
    let has_name = puzzle.select(|workspace| workspace.rung().is_none());
    let goal =
        puzzle.select(move |workspace| workspace.generated().map(|generated| generated.goal(kind)));
    let readout = puzzle.select(|workspace| workspace.game().readout());
    let bomb = move || {
        view! {
            <div data-readout=readout>
                <PuzzleEdgework kind />
            </div>
        }
    };
    view! {
        <section class="card brief" aria-label="Goal">
            <h2>
                {move || has_name.get().then(|| view! { <span class="name">{kind.name()}</span> })}
                {move || exercise.get().map(|title| view! { <span class="exercise">{title}</span> })}
            </h2>
            <EndingCard />
            <p class="goal" class:usual=has_name>{goal}</p>
            {kind.module.is_some().then(bomb)}
            {children()}
        </section>
    }
}
