//! What stands above or beside a generated puzzle: what it is, its goal, and its bomb.

use leptos::prelude::*;

use super::cards::PuzzleEdgework;
use crate::hooks::use_today;
use crate::state::use_desk;
use play::app::session::Session;
use play::puzzle::kind::Kind;

#[component]
pub(super) fn Brief(kind: &'static Kind, children: Children) -> impl IntoView {
    let desk = use_desk();
    let today = use_today();
    let exercise = desk.session(move |session| session.exercise_title(today.get()));
    let has_name = desk.session(|session| session.rung().is_none());
    let goal = desk.session(Session::goal);
    let readout = desk.session(|session| session.game().readout());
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
            <p>{goal}</p>
            {kind.is_on_bomb.then(bomb)}
            {children()}
        </section>
    }
}
