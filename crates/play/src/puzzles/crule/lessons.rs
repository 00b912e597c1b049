//! The ladder to The cRule.

use super::board::CRule;
use crate::puzzle::Position;
use crate::puzzle::course::Stage;
use crate::puzzle::lesson::{Lesson, Part};
use crate::puzzles::the_rule;
use solver::puzzles::crule::{CELLS, Channel, Solutions};

/// The one channel of the lesson. It is the first that help works on.
pub(super) const CHANNEL: Channel = Channel::Red;

pub(super) const LADDER: &[Lesson] = &[
    Lesson {
        slug: "the-rule",
        name: None,
        kind: Some(&the_rule::MODULE.kind),
        ..Lesson::GUIDED
    },
    Lesson {
        slug: "one-channel",
        name: Some("One channel"),
        goal: Some(
            "Find the symbol's value in the list, and add the serial number's digits. Write the \
             total mod 16 in the table, in binary. Then fill the grey cells, so that each follows \
             from the two above it. Press once for 1 (red), twice for 0.",
        ),
        part: Part::Stages(0, 1),
        ..Lesson::GUIDED
    },
    Lesson::WHOLE,
];

pub(super) fn stages(position: &Position<CRule>, solutions: &Solutions) -> Vec<Stage> {
    let channel = CHANNEL as usize;
    let table = position.work.tables[channel];
    let rule = solutions.rules[channel];
    let bits = position.work.bits(position.setup)[channel];
    let has_table = (0..4).all(|entry| table.get(entry) == Some(rule.gives(entry)));
    let is_full = (0..CELLS).all(|cell| bits.get(cell).is_some());
    vec![
        Stage::unlisted(
            "the table",
            has_table && bits == solutions.puzzle.known(CHANNEL),
        ),
        Stage::unlisted(
            "the cells",
            is_full && solutions.channels[channel].contains(&bits.on),
        ),
    ]
}
