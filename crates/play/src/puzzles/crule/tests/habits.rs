//! Someone with one habitual fault, for each kind of mistake.

use crate::puzzle::training::Response;
use crate::puzzles::crule::board::{CRule, Edit};
use crate::puzzles::crule::mistakes::Topic;
use crate::puzzles::crule::place::entry_spot;
use crate::puzzles::crule::questions::entry_over;
use crate::testing::habit::{Posed, check_habits};
use crate::workspace::Workspace;
use solver::puzzles::crule::{CELLS, Channel, Rule, Solutions};

fn table(fault: &str, solutions: &Solutions, channel: Channel, entry: usize) -> bool {
    let (_, symbol) = solutions.puzzle.symbols[channel as usize];
    match fault {
        "number" => Rule(symbol.value()).gives(entry),
        "reversed" => solutions.rule(channel).gives(3 - entry),
        _ => solutions.rule(channel).gives(entry),
    }
}

/// The bit that the player gives a cell under others. None in the top row.
fn under(
    fault: &str,
    solutions: &Solutions,
    channel: Channel,
    on: u32,
    cell: usize,
) -> Option<bool> {
    let (rule, entry) = (solutions.rule(channel), entry_over(on, cell)?);
    Some(match fault {
        "child" => !rule.gives(entry),
        "swapped" => rule.gives([0, 2, 1, 3][entry]),
        _ => rule.gives(entry),
    })
}

/// A channel as the player fills it from the top. One who never looks down leaves the top row off.
fn filled(fault: &str, solutions: &Solutions, channel: Channel) -> u32 {
    let (given, right) = (
        solutions.puzzle.known(channel),
        solutions.channels[channel as usize][0],
    );
    (0..CELLS).fold(0, |on, cell| {
        let top = fault != "dead-end" && right >> cell & 1 == 1;
        let is_on = given
            .get(cell)
            .or(under(fault, solutions, channel, on, cell));
        on | u32::from(is_on.unwrap_or(top)) << cell
    })
}

fn play(fault: &str, workspace: &mut Workspace) {
    let solutions = workspace.game().of::<CRule>().solution().unwrap().clone();
    let channel = Channel::Red;
    for entry in 0..4 {
        let bit = table(fault, &solutions, channel, entry);
        workspace.edit::<CRule>(vec![Edit::Entry(channel, entry, Some(bit))]);
    }
    let on = filled(fault, &solutions, channel);
    for cell in 0..CELLS {
        workspace.edit::<CRule>(vec![Edit::Bit(channel, cell, Some(on >> cell & 1 == 1))]);
    }
}

fn answer(fault: &str, posed: &Posed) -> Response {
    let solutions = posed.game.of::<CRule>().solution().unwrap();
    match serde_json::from_str(posed.topic).unwrap() {
        Topic::Table(channel) => {
            posed.picking(|spot| table(fault, solutions, channel, spot - entry_spot(channel, 0)))
        }
        Topic::Row(channel, on) => {
            posed.picking(|cell| under(fault, solutions, channel, on, cell) == Some(true))
        }
        Topic::Channel(channel) => {
            posed.picking(|cell| filled(fault, solutions, channel) >> cell & 1 == 1)
        }
    }
}

#[test]
fn each_habit_is_named_first_and_caught_by_its_questions() {
    check_habits(CRule::KIND, |_| "", play, answer);
}
