//! The page of a puzzle that uses the shared board.

use leptos::prelude::*;

use crate::components::cards::{AnswerCard, HelpCard, PuzzleCard};
use crate::components::{AnswerBar, Board, Keyed, Scoreboard, Stages, Theatre, Toolbar, Workbench};
use crate::hooks::use_board;
use crate::state::use_puzzle;
use play::puzzle::board::Showing;
use play::puzzle::kind::Kind;

#[component]
pub(crate) fn ModulePage(
    kind: &'static Kind,

    /// Cards of the puzzle's own, above the shared ones.
    children: Children,
) -> impl IntoView {
    let puzzle = use_puzzle();
    let stage = move || {
        view! {
            <Keyed by=puzzle.opening>
                <Stage />
            </Keyed>
        }
    };
    let has_hide_button =
        Signal::derive(move || matches!(puzzle.showing.get(), Showing::Answer | Showing::Film));
    let is_on_rung = puzzle.select(|workspace| workspace.rung().is_some());
    let help = move || view! { <HelpCard is_hidden_elsewhere=has_hide_button /> };
    // In practice Help comes first, since there is nothing to enter.
    view! {
        <Workbench kind stage theatre=Theatre>
            <Show when=move || !puzzle.shows_film()>
                <AnswerCard />
            </Show>
            <Show when=move || puzzle.is_generated()>{help}</Show>
            {children()}
            <Show when=move || !is_on_rung.get()>
                <PuzzleCard kind />
            </Show>
            <Show when=move || !puzzle.is_generated()>{help}</Show>
        </Workbench>
    }
}

#[component]
fn Stage() -> impl IntoView {
    let puzzle = use_puzzle();
    let board = use_board();
    let ratio = Memo::new(move |_| {
        let frame = board.drawing.read().frame;
        format!("{} / {}", frame.width, frame.height)
    });
    view! {
        <div class="casing">
            <div class="board-area" style=("--ratio", move || ratio.get())>
                <Board board />
            </div>
            <Stages />
            <Scoreboard />
        </div>
        <Show when=move || puzzle.showing.get() == Showing::Work fallback=AnswerBar>
            <Toolbar board />
        </Show>
    }
}
