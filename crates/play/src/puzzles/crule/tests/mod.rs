mod board;
mod by_hand;
mod habits;
mod help;
mod read_back;
mod readout;

use proptest::prelude::*;

use crate::cases::{cases, words};
use crate::puzzles::crule::board::{CRule, Edit};
use crate::testing::{check_frame, check_recovery, solving};
use crate::workspace::Workspace;
use solver::puzzles::crule::{CELLS, Channel, Color};

const EXAMPLE: &str = CRule::KIND.descriptor.example;

fn example() -> Workspace {
    solving::<CRule>(EXAMPLE, "4X8BN2")
}

fn recorded() -> impl Iterator<Item = Workspace> {
    cases::<serde_json::Value>("the-crule")
        .into_iter()
        .map(|case| {
            let symbols = case["symbols"].as_array().unwrap().iter();
            let symbols = symbols.map(|symbol| format!(" {}={}", symbol["cell"], symbol["suits"]));
            let readout = words(&case["grid"]) + &symbols.collect::<String>();
            solving::<CRule>(&readout, case["serial"].as_str().unwrap())
        })
}

fn paint(workspace: &mut Workspace, number: usize, letter: char) {
    workspace.edit::<CRule>(Edit::paint(number - 1, Color::from_letter(letter)).into());
}

fn work() -> impl Strategy<Value = Edit> {
    let channel = || prop::sample::select(&Channel::ALL);
    prop_oneof![
        8 => (channel(), 0..CELLS, any::<Option<bool>>()).prop_map(|(channel, cell, bit)| Edit::Bit(channel, cell, bit)),
        2 => (channel(), 0..4_usize, any::<Option<bool>>()).prop_map(|(channel, entry, bit)| Edit::Entry(channel, entry, bit)),
        1 => Just(Edit::Grey),
    ]
}

#[test]
fn undo_links_and_saves_lose_nothing() {
    let color = prop::option::of(prop::sample::select(&Color::ALL));
    check_frame::<CRule>(prop_oneof![
        work(),
        (0..CELLS, color).prop_map(|(cell, color)| Edit::Give(cell, color))
    ]);
}

#[test]
fn steps_recover_from_any_work() {
    check_recovery::<CRule>(work());
}
