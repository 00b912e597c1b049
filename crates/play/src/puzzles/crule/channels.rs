//! Working The cRule channel by channel: its bits, its tables and its rules' numbers.

use super::board::{CRule, Edit};
use super::lessons;
use super::place::Place;
use crate::puzzle::Position;
use crate::puzzle::board::{Modifier, Reply};
use crate::puzzle::help::Spot;
use solver::puzzles::crule::{CELLS, Channel, Rule};

pub(super) const RULES: u8 = 16;

/// What is at a spot. A lesson's one board is that of its channel.
pub(super) fn place_at(position: &Position<CRule>, spot: Spot) -> Option<Place> {
    match Place::at(spot)? {
        Place::Cell(cell) if position.options.lesson.is_some() => {
            Some(Place::Bit(lessons::CHANNEL, cell))
        }
        place => Some(place),
    }
}

/// The spot of a place, if the board has it.
pub(super) fn spot_of(position: &Position<CRule>, place: Option<Place>) -> Option<Spot> {
    match place? {
        place if position.options.lesson.is_none() => Some(place.spot()),
        place @ Place::Entry(..) => Some(place.spot()),
        place => place.cell(),
    }
}

/// A press gives 1, then 0, and then neither. The right button gives 0 at once.
pub(super) fn press(position: &Position<CRule>, place: Place, modifier: Modifier) -> Reply<Edit> {
    let bit = match place {
        Place::Bit(channel, cell) => position.work.bits(position.setup)[channel as usize].get(cell),
        Place::Entry(channel, entry) => position.work.tables[channel as usize].get(entry),
        _ => None,
    };
    let next = match bit {
        Some(false) => None,
        None if modifier != Modifier::RightButton => Some(true),
        _ => Some(false),
    };
    Reply::edits(setting(position, place, next))
}

/// Sets a bit, and goes on to the next.
pub(super) fn enter(position: &Position<CRule>, place: Place, bit: Option<bool>) -> Reply<Edit> {
    let next = spot_of(position, place.next(position.setup));
    Reply::edits(setting(position, place, bit)).cursor(next)
}

/// The edit that sets a bit or an entry. A given has none.
pub(super) fn setting(position: &Position<CRule>, place: Place, bit: Option<bool>) -> Vec<Edit> {
    match place {
        Place::Bit(channel, cell) if position.setup.colors[cell].is_none() => {
            vec![Edit::Bit(channel, cell, bit)]
        }
        Place::Entry(channel, entry) => vec![Edit::Entry(channel, entry, bit)],
        Place::Rule(channel) if bit.is_none() => (0..4)
            .map(|entry| Edit::Entry(channel, entry, None))
            .collect(),
        _ => Vec::new(),
    }
}

/// Writes a rule's number into its table. Once the number is whole, the cursor goes on to the cells.
pub(super) fn enter_rule(
    position: &Position<CRule>,
    channel: Channel,
    number: u8,
    is_whole: bool,
) -> Reply<Edit> {
    let place = Place::Rule(channel);
    let cursor = if is_whole {
        place.next(position.setup)
    } else {
        Some(place)
    };
    let entry = |entry| Edit::Entry(channel, entry, Some(Rule(number).gives(entry)));
    Reply::edits((0..4).map(entry)).cursor(cursor.map(Place::spot))
}

/// The first channel whose table is not full.
pub(super) fn without_rule(position: &Position<CRule>) -> Option<Channel> {
    let mut channels = Channel::ALL.into_iter();
    channels.find(|&channel| position.work.tables[channel as usize].cells != 0b1111)
}

/// Where work on a board goes on: at its rule if nothing of it is begun, or else at its first gap.
pub(super) fn first_gap(position: &Position<CRule>, board: Option<Channel>) -> Place {
    let Some(channel) = board else {
        return Place::Cell(0);
    };
    let bits = position.work.bits(position.setup)[channel as usize];
    let is_begun = position.work.tables[channel as usize].cells != 0
        || bits.cells.count_ones() as usize > position.setup.givens();
    let gap = (0..CELLS).find(|&cell| bits.get(cell).is_none());
    if is_begun {
        Place::Bit(channel, gap.unwrap_or(0))
    } else {
        Place::Rule(channel)
    }
}
