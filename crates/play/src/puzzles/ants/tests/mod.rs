mod board;
mod by_hand;
mod habits;
mod help;
mod read_back;
mod readout;
mod slips;

use proptest::prelude::*;

use super::{Ants, Edit};
use crate::cases::{cases, words};
use crate::puzzle::flips::Toggle;
use crate::testing::{check_frame, check_recovery};
use solver::grid::Direction;
use solver::puzzles::ants::{Ant, Cell, Exit};

/// The readouts of the recorded cases that have a tag, or of all for an empty one.
fn recorded(tag: &str) -> Vec<String> {
    let cases = cases::<serde_json::Value>("game-of-ants").into_iter();
    let tagged = cases.filter(|case| words(&case["tags"]).contains(tag));
    tagged
        .map(|case| format!("{} {}", words(&case["grid"]), words(&case["ants"])))
        .collect()
}

fn cell() -> impl Strategy<Value = Cell> {
    prop::sample::select(Cell::all().collect::<Vec<_>>())
}

fn ant() -> impl Strategy<Value = Option<Ant>> {
    let facing = prop::sample::select(&Direction::ALL);
    prop::option::of((cell(), facing).prop_map(|(cell, facing)| Ant { cell, facing }))
}

fn work() -> impl Strategy<Value = Edit> {
    let exit = prop::sample::select(Exit::all().collect::<Vec<_>>());
    prop_oneof![
        cell().prop_map(|cell| Toggle::Flip(cell).into()),
        cell().prop_map(|cell| Toggle::Mark(cell).into()),
        (0..7_u8, ant()).prop_map(|(id, ant)| Edit::Move(id, ant)),
        (exit, any::<bool>()).prop_map(|(exit, is_marked)| Edit::Exit(exit, is_marked)),
    ]
}

#[test]
fn undo_links_and_saves_lose_nothing() {
    check_frame::<Ants>(prop_oneof![
        work(),
        (cell(), any::<bool>()).prop_map(|(cell, is_white)| Edit::Enter(cell, is_white)),
        (0..5_u8, ant()).prop_map(|(id, ant)| Edit::Place(id, ant)),
    ]);
}

#[test]
fn steps_recover_from_any_work() {
    check_recovery::<Ants>(work());
}
