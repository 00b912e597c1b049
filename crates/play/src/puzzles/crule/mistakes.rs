//! The kinds of mistake in The cRule, and where a puzzle has them.

use serde::{Deserialize, Serialize};

use super::board::{CRule, Edit, Work};
use super::place::{Place, entry_spot};
use super::{advice, questions};
use crate::puzzle::Position;
use crate::puzzle::course::Stage;
use crate::puzzle::training::{Drill, MistakeKind, MistakeKinds, Point, Question, Trainer};
use crate::puzzles::the_rule::mistakes::{CHILD, REVERSED, SWAPPED, in_cell, in_table};
use solver::puzzles::crule::{CELLS, Channel, Known, Rule, Solutions};
use solver::text::prose::capitalised;

const NUMBER: &MistakeKind = &MistakeKind::plain(
    "number",
    "A rule's number",
    "Add the symbol's value and the serial number's digits. Write the total mod 16 in binary.",
);
const DEAD_END: &MistakeKind = &MistakeKind::plain(
    "dead-end",
    "A clash with a given cell",
    "Work upwards too: a given cell limits what the two cells above it can be.",
);

pub(super) const KINDS: &[&MistakeKind] = &[NUMBER, REVERSED, CHILD, SWAPPED, DEAD_END];
pub(super) const DRILLS: &[Drill] = &[
    Drill::new("tables", "Symbols to tables", &[NUMBER]),
    Drill::new("channel", "Filling a channel", &[DEAD_END]),
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Topic {
    Table(Channel),
    /// One row, under these bits of the channel.
    Row(Channel, u32),
    Channel(Channel),
}

impl Trainer for CRule {
    type Topic = Topic;

    fn points(_: &Position<Self>, solutions: &Solutions) -> Vec<Point<Topic>> {
        let mut points = Vec::new();
        for channel in Channel::ALL {
            let row = Topic::Row(channel, solutions.channels[channel as usize][0]);
            points.extend(
                (0..4).map(|entry| Point::new(Topic::Table(channel), entry_spot(channel, entry))),
            );
            points.extend((0..CELLS).map(|cell| Point::new(row, cell)));
            points.push(Point::new(Topic::Channel(channel), 0));
        }
        points
    }

    fn kinds(
        position: &Position<Self>,
        solutions: &Solutions,
        point: &Point<Topic>,
    ) -> MistakeKinds {
        match (point.topic, Place::at(point.spot)) {
            (Topic::Table(channel), Some(Place::Entry(_, entry))) => in_table(
                solutions.rule(channel),
                entry,
                believed(position, channel),
                NUMBER,
            ),
            (Topic::Row(channel, on), Some(Place::Cell(cell)))
                if position.setup.colors[cell].is_none() =>
            {
                let entry = questions::entry_over(on, cell);
                entry
                    .map(|entry| in_cell(solutions.rule(channel), entry))
                    .unwrap_or_default()
            }
            (Topic::Channel(_), Some(Place::Cell(_))) => vec![DEAD_END],
            _ => Vec::new(),
        }
    }

    fn question(_: &Position<Self>, solutions: &Solutions, point: &Point<Topic>) -> Question {
        match point.topic {
            Topic::Table(channel) => questions::table(solutions, channel),
            Topic::Row(channel, on) => questions::row(solutions, channel, on, point.spot),
            Topic::Channel(channel) => questions::channel(solutions, channel),
        }
    }

    fn slip(position: &Position<Self>, solutions: &Solutions) -> Option<Point<Topic>> {
        let at_entry =
            |channel, entry| Point::new(Topic::Table(channel), entry_spot(channel, entry));
        if let Some((channel, entry)) = advice::wrong_entry(position, solutions) {
            return Some(at_entry(channel, entry));
        }
        let bits = position.work.bits(position.setup);
        let target = advice::target(bits, solutions);
        let Some((channel, cell)) = advice::broken_bit(bits, solutions) else {
            let (channel, cell) = advice::wrong_bit(bits, target)?;
            return Some(Point::new(Topic::Channel(channel), cell));
        };
        let (rule, known) = (solutions.rule(channel), bits[channel as usize]);
        if let Some(believed) = believed(position, channel)
            && let Some(entry) = (0..4).rfind(|&entry| believed.gives(entry) != rule.gives(entry))
        {
            return Some(at_entry(channel, entry));
        }
        if position.setup.colors[cell].is_some() {
            return Some(Point::new(Topic::Channel(channel), cell));
        }
        // The rows that are below it, or not filled yet, are left out so that the point stays one.
        let above = (1 << questions::row_of(cell).start) - 1;
        let on = known.on | (solutions.channels[channel as usize][0] & !known.cells);
        Some(Point::new(Topic::Row(channel, on & above), cell))
    }

    fn settled_work(position: &Position<Self>) -> Option<Work> {
        let before = position.work_before()?;
        let is_first_press = |edit: Edit| {
            let (mut setup, mut work) = (position.setup.clone(), before.clone());
            edit.apply(&mut setup, &mut work);
            work == *position.work
        };
        let mut presses = Channel::ALL.into_iter().flat_map(|channel| {
            let entries = (0..4).map(move |entry| Edit::Entry(channel, entry, Some(true)));
            entries.chain((0..CELLS).map(move |cell| Edit::Bit(channel, cell, Some(true))))
        });
        presses.any(is_first_press).then(|| before.clone())
    }

    fn lap(position: &Position<Self>, _: &[Stage]) -> Option<String> {
        let bits = position.work.bits(position.setup);
        let mut channels = Channel::ALL.into_iter();
        let unfinished = channels.find(|&channel| !is_full(bits[channel as usize]))?;
        Some(capitalised(unfinished.name()))
    }
}

fn is_full(bits: Known) -> bool {
    bits.cells.count_ones() as usize == CELLS
}

/// The player's rule for a channel: their full table, or else the one rule that their full channel keeps.
fn believed(position: &Position<CRule>, channel: Channel) -> Option<Rule> {
    let table = position.work.tables[channel as usize];
    if table.cells == 0b1111 && !position.options.on_module {
        return Some(Rule(table.on as u8));
    }
    let bits = position.work.bits(position.setup)[channel as usize];
    let is_kept = |&rule: &Rule| is_full(bits) && (0..CELLS).all(|cell| !bits.breaks(rule, cell));
    match (0..16).map(Rule).filter(is_kept).collect::<Vec<_>>()[..] {
        [rule] => Some(rule),
        _ => None,
    }
}
