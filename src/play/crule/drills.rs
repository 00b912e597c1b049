//! Drills for The cRule.

use rand::RngExt;

use super::{CRule, Setup, words};
use crate::play::drill::{Drill, Question};
use crate::play::puzzle::Puzzle as _;
use crate::solver::bomb::Serial;
use crate::solver::crule::{Channel, Puzzle};
use crate::solver::random::Random;

pub(super) const ALL: &[Drill] = &[Drill {
    name: "Symbols to tables",
    ask: table,
}];

fn table(random: &mut Random) -> Question {
    let serial = Serial::draw(random);
    let solutions = Puzzle::draw(serial, random).solve(serial);
    let channel = Channel::ALL[random.random_range(0..3)];
    let rule = solutions.rules[channel as usize];
    Question {
        prompt: format!(
            "The serial number is {serial}. Give {}'s bits under 11, 10, 01 and 00.",
            channel.name()
        ),
        picture: Some((CRule.write(&Setup::from(&solutions.puzzle)), String::new())),
        parts: (0..4)
            .rev()
            .map(|entry| ("0 1", u8::from(rule.gives(entry)).to_string()))
            .collect(),
        reason: format!(
            "{} {}",
            words::rule_number(&solutions, channel),
            words::rule_table(&solutions, channel)
        ),
        ..Question::default()
    }
}
