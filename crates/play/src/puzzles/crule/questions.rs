//! The questions on The cRule.

use std::ops::Range;

use super::board::{Setup, Work};
use super::place::entry_spot;
use super::scene::Scene;
use super::{channel_picture, picture, words};
use crate::puzzle::board::{Drawing, Shape, Viewing};
use crate::puzzle::mode::Mode;
use crate::puzzle::training::{Picking, Question};
use crate::puzzles::filming::rule::ROWS;
use solver::puzzles::crule::{CELLS, Channel, Solutions, cells_in, parents};

pub(super) fn row_of(cell: usize) -> Range<usize> {
    ROWS.row(ROWS.place(cell).0)
}

/// The entry of a table that a cell's parents pick, where `on` has a channel's bits.
pub(super) fn entry_over(on: u32, cell: usize) -> Option<usize> {
    let [left, right] = parents(cell)?.map(|parent| (on >> parent & 1) as usize);
    Some(2 * left + right)
}

fn untouched(solutions: &Solutions) -> Scene {
    Scene::new(&Setup::from(&solutions.puzzle), &Work::default())
}

/// One channel alone, with its rule given.
fn with_rule(solutions: &Solutions, channel: Channel) -> Scene {
    let rule = solutions.rule(channel);
    let mut scene = untouched(solutions).in_one_channel(channel);
    scene.setup.symbols = [None; CELLS];
    scene.rules[channel as usize] = Some(rule.0);
    scene.tables[channel as usize] = (0..4).map(|entry| Some(rule.gives(entry))).collect();
    scene
}

fn board(scene: &Scene) -> Drawing {
    picture::board(scene, Viewing::still(Mode::Solve), None)
}

/// What is drawn on a picked spot.
fn stamp(channel: Channel) -> Vec<Shape> {
    let paint = channel_picture::bit_paint(channel, Some(true));
    vec![
        Shape::cell(paint.name(), (0, 0)).scaled(88),
        Shape::text(1, paint.ink(), (0, 0)).scaled(120),
    ]
}

pub(super) fn table(solutions: &Solutions, channel: Channel) -> Question {
    let mut scene = untouched(solutions);
    scene.sole_table = Some(channel);
    let spot = |entry| entry_spot(channel, entry);
    let ones = (0..4).filter(|&entry| solutions.rule(channel).gives(entry));
    Question {
        prompt: format!(
            "The serial number is {}. Pick the entries that are 1 in {}'s table.",
            solutions.serial,
            channel.name()
        ),
        drawing: board(&scene),
        picking: Picking {
            open: (0..4).map(spot).collect(),
            rights: vec![ones.map(spot).collect()],
            stamp: stamp(channel),
            ..Picking::default()
        },
        reason: format!(
            "{} {}",
            words::rule_number(solutions, channel),
            words::rule_table(solutions, channel)
        ),
        ..Question::default()
    }
}

pub(super) fn row(solutions: &Solutions, channel: Channel, on: u32, cell: usize) -> Question {
    let mut scene = with_rule(solutions, channel);
    let bits = &mut scene.bits[channel as usize];
    for above in 0..row_of(cell).start {
        bits.set(above, Some(on >> above & 1 == 1));
    }
    let bits = *bits;
    let open: Vec<_> = row_of(cell)
        .filter(|&cell| bits.get(cell).is_none())
        .collect();
    let is_on =
        |cell| entry_over(on, cell).is_some_and(|entry| solutions.rule(channel).gives(entry));
    let reason = |&cell: &usize| (cell, words::from_parents(channel, bits, cell, is_on(cell)));
    Question {
        prompt: format!(
            "Using the table, pick the outlined cells that have {}.",
            channel.name()
        ),
        drawing: board(&scene),
        picking: Picking {
            reasons: open.iter().map(reason).collect(),
            stamp: stamp(channel),
            ..Picking::marks(open, is_on)
        },
        ..Question::default()
    }
}

/// Every way to fill it that keeps the rule is right.
pub(super) fn channel(solutions: &Solutions, channel: Channel) -> Question {
    let known = solutions.puzzle.known(channel);
    let picks = |&on: &u32| cells_in(on & !known.cells).collect();
    Question {
        prompt: format!(
            "Pick the grey cells that have {} on, so that every cell follows the rule. The rest are off.",
            channel.name()
        ),
        drawing: board(&with_rule(solutions, channel)),
        picking: Picking {
            open: cells_in(!known.cells).collect(),
            rights: solutions.channels[channel as usize]
                .iter()
                .map(picks)
                .collect(),
            stamp: stamp(channel),
            ..Picking::default()
        },
        reason: format!(
            "{} Every cell has to follow it, even the given ones.",
            words::shortcut(solutions.rule(channel))
        ),
        ..Question::default()
    }
}
