//! A module's board, on which advice and the read-back light their cells.

use leptos::prelude::*;

use super::cell_grid::CellGrid;
use super::picture::Picture;
use crate::hooks::BoardSignal;
use crate::state::use_puzzle;
use play::puzzle::board::Showing;
use play::puzzle::highlight::Highlights;
use play::workspace::{answer, hand_work};

#[component]
pub(crate) fn Board(board: BoardSignal) -> impl IntoView {
    let puzzle = use_puzzle();
    let cursor = Memo::new(move |_| board.state.read().cursor());
    let advice =
        puzzle.select(move |workspace| board.pointed.get().or(workspace.advice().cloned()));
    let lit = puzzle.select(answer::lit_spots);
    let emphasis = Callback::new(move |spot| {
        let lit = lit.read();
        match &*advice.read() {
            Some(advice) => advice.emphasis(spot),
            None if lit.is_empty() => "",
            None if lit.contains(&spot) => "spoken",
            None => "dimmed",
        }
    });
    let highlights = puzzle.select(|workspace| match workspace.showing() {
        Showing::Work => workspace.game().moves().highlights().clone(),
        _ => Highlights::default(),
    });
    let send = Callback::new(move |input| board.send(input));
    let is_solved = puzzle.select(hand_work::shows_solved);
    view! {
        <CellGrid drawing=board.drawing cursor pointer=board.pointer emphasis highlights send>
            <Picture drawing=board.drawing is_solved />
        </CellGrid>
    }
}
