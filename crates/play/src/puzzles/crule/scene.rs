//! What a picture of The cRule shows, and what pointing at it says.

use super::board::{CRule, Setup, Work, color};
use super::place::Place;
use super::{lessons, words};
use crate::puzzle::Position;
use crate::puzzle::help::{Advice, Spot};
use solver::puzzles::crule::{Channel, Color, Known};
use solver::text::prose::{capitalised, list};

#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    pub(super) setup: Setup,
    pub(super) bits: [Known; 3],
    pub(super) tables: [Known; 3],
    /// The rule numbers that a drill gives.
    pub(super) rules: [Option<u8>; 3],
    /// The channels that the large cells leave out.
    pub(super) dimmed: [bool; 3],
    /// The one channel whose table is shown, if not all three.
    pub(super) sole_table: Option<Channel>,
    /// The free cells that are the same in every solution.
    pub(super) settled: u32,
}

impl Scene {
    pub(super) fn of(position: &Position<CRule>) -> Self {
        if position.is_reading() {
            return Self::new(position.setup, &Work::default());
        }
        let scene = Self::new(position.setup, position.work);
        match position.options.lesson {
            Some(_) => scene.in_one_channel(lessons::CHANNEL),
            None => scene,
        }
    }

    /// Leaves out the other channels' bits, symbols and tables.
    pub(super) fn in_one_channel(mut self, channel: Channel) -> Self {
        self.dimmed = Channel::ALL.map(|other| other != channel);
        self.sole_table = Some(channel);
        for (symbol, color) in self.setup.symbols.iter_mut().zip(self.setup.colors) {
            if color.and_then(Color::carries) != Some(channel) {
                *symbol = None;
            }
        }
        self
    }

    pub(super) fn new(setup: &Setup, work: &Work) -> Self {
        Self {
            setup: setup.clone(),
            bits: work.bits(setup),
            tables: work.tables,
            ..Self::default()
        }
    }

    pub(super) fn is_read(&self, cell: usize) -> bool {
        cell < self.setup.entered
    }

    pub(super) fn is_settled(&self, cell: usize) -> bool {
        self.settled >> cell & 1 == 1
    }

    /// Whether the large cells show all three channels.
    pub(super) fn is_mixed(&self) -> bool {
        self.dimmed == [false; 3]
    }

    /// The colour of a large cell, in which the dimmed channels count as off.
    pub(super) fn color(&self, cell: usize) -> Option<Color> {
        let mut bits = self.bits;
        for (bits, is_dimmed) in bits.iter_mut().zip(self.dimmed) {
            if is_dimmed {
                bits.set(cell, Some(false));
            }
        }
        color(&bits, cell)
    }

    /// "blue, given, club club", or "red on, green unknown and blue off".
    pub(super) fn describe(&self, cell: usize) -> String {
        let bit = |channel: Channel| self.bits[channel as usize].get(cell);
        let state = |channel: Channel| format!("{} {}", channel.name(), words::state(bit(channel)));
        let sole_channel = self.sole_table.filter(|_| !self.is_mixed());
        let mut text = match (sole_channel, color(&self.bits, cell)) {
            (Some(channel), _) => state(channel),
            (None, Some(color)) => color.name().into(),
            _ if Channel::ALL.map(bit) == [None; 3] => "grey".into(),
            _ => list(Channel::ALL.map(state)),
        };
        if self.setup.colors[cell].is_some() {
            text += ", given";
        }
        if let Some(symbol) = self.setup.symbols[cell] {
            text += &format!(", {}", words::symbol(symbol));
        }
        if self.is_settled(cell) {
            text += ", the same in every solution";
        }
        text
    }

    /// The rule's number, if it is given or its table is full.
    pub(super) fn rule(&self, channel: Channel) -> Option<u8> {
        let table = self.tables[channel as usize];
        self.rules[channel as usize].or((table.cells == 0b1111).then_some(table.on as u8))
    }

    /// What a screen reader says.
    pub(super) fn label(&self, place: Place) -> String {
        let channel = place.board().map_or("all three", Channel::name);
        capitalised(&match place {
            Place::Cell(cell) => format!("{}, {}", words::cell(cell), self.describe(cell)),
            Place::Bit(own, cell) => {
                let bit = words::state(self.bits[own as usize].get(cell));
                let given = self.setup.colors[cell].map_or("", |_| ", given");
                format!("{} in {channel}, {bit}{given}", words::cell(cell))
            }
            Place::Entry(own, entry) => {
                let bit = words::state(self.tables[own as usize].get(entry));
                format!("{channel} rule, under {}: {bit}", words::entry(entry))
            }
            Place::Rule(own) => match self.rule(own) {
                Some(rule) => format!("number of the {channel} rule, {rule}"),
                None => format!("number of the {channel} rule, unknown"),
            },
            Place::Tab(_) => format!("the board for {channel}"),
        })
    }

    pub(super) fn inspect(&self, spot: Spot) -> Option<Advice> {
        let place = Place::at(spot)?;
        let Some(spot) = place.cell() else {
            return Some(Advice::plain(self.label(place) + ".").about(spot));
        };
        let text = capitalised(&format!("{}: {}.", words::cell(spot), self.describe(spot)));
        Some(
            Advice::plain(text)
                .about(spot)
                .given(words::relatives(spot)),
        )
    }
}
