//! Drills for The cRule.

use rand::RngExt;

use super::board::{Setup, Work};
use super::place::entry_spot;
use super::scene::Scene;
use super::{channel_picture, picture, words};
use crate::puzzle::board::{Drawing, Shape, Viewing};
use crate::puzzle::drill::Drill;
use crate::puzzle::mode::Mode;
use crate::puzzle::question::{Picking, Question};
use solver::bomb::Serial;
use solver::puzzles::crule::{CELLS, Channel, Puzzle, Solutions, cells_in};
use solver::random::Random;

pub(super) fn all() -> Vec<Drill> {
    vec![
        Drill::new("tables", "Symbols to tables", table),
        Drill::new("channel", "Filling a channel", channel),
    ]
}

/// A solved puzzle, its untouched scene, and one of its channels.
fn draw(random: &mut Random) -> (Solutions, Scene, Channel) {
    let serial = Serial::draw(random);
    let solutions = Puzzle::draw(serial, random).solve(serial);
    let scene = Scene::new(&Setup::from(&solutions.puzzle), &Work::default());
    (solutions, scene, Channel::ALL[random.random_range(0..3)])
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

fn table(random: &mut Random) -> Question {
    let (solutions, mut scene, channel) = draw(random);
    scene.sole_table = Some(channel);
    let rule = solutions.rules[channel as usize];
    let spot = |entry| entry_spot(channel, entry);
    Question {
        prompt: format!(
            "The serial number is {}. Pick the entries that are 1 in {}'s table.",
            solutions.serial,
            channel.name()
        ),
        drawing: board(&scene),
        picking: Picking {
            open: (0..4).map(spot).collect(),
            rights: vec![
                (0..4)
                    .filter(|&entry| rule.gives(entry))
                    .map(spot)
                    .collect(),
            ],
            stamp: stamp(channel),
            ..Picking::default()
        },
        reason: format!(
            "{} {}",
            words::rule_number(&solutions, channel),
            words::rule_table(&solutions, channel)
        ),
        ..Question::default()
    }
}

/// Every way to fill it that keeps the rule is right.
fn channel(random: &mut Random) -> Question {
    let (solutions, scene, channel) = draw(random);
    let index = channel as usize;
    let known = solutions.puzzle.known(channel);
    let rule = solutions.rules[index];
    let mut scene = scene.in_one_channel(channel);
    scene.setup.symbols = [None; CELLS];
    scene.rules[index] = Some(rule.0);
    scene.tables[index] = (0..4).map(|entry| Some(rule.gives(entry))).collect();
    let picks = |&on: &u32| cells_in(on & !known.cells).collect();
    Question {
        prompt: format!(
            "Pick the grey cells that have {} on, so that every cell keeps the rule. The rest are off.",
            channel.name()
        ),
        drawing: board(&scene),
        picking: Picking {
            open: cells_in(!known.cells).collect(),
            rights: solutions.channels[index].iter().map(picks).collect(),
            stamp: stamp(channel),
            ..Picking::default()
        },
        reason: format!(
            "{} To keep it, change the outlined cells.",
            words::shortcut(rule)
        ),
        ..Question::default()
    }
}
