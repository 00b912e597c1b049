//! A puzzle as it stands on the module: given colours, three of which carry a symbol.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::channel::{Known, Rule};
use super::color::{Channel, Color};
use super::layout::CELLS;
use crate::NotCanonical;
use crate::bomb::Serial;

/// How many cells the module gives.
pub const GIVENS: usize = 10;
/// The suits in order of value. A suit's letter is its initial.
pub const SUITS: [&str; 4] = ["spade", "club", "diamond", "heart"];

/// Two suits, written like `cd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Symbol(u8);

impl Symbol {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    /// The symbol of two suits, each numbered from 0: spade, club, diamond, heart.
    pub fn of(first: usize, second: usize) -> Self {
        Self((4 * first + second) as u8 % 16)
    }

    /// Four times the first suit, plus the second.
    pub fn value(self) -> u8 {
        self.0
    }

    /// The numbers of its two suits.
    pub fn suits(self) -> [usize; 2] {
        [self.0 / 4, self.0 % 4].map(usize::from)
    }

    pub(crate) fn rule(self, serial: Serial) -> Rule {
        Rule((self.0 + serial.digits().sum::<u8>()) % 16)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.suits()
            .iter()
            .try_for_each(|&suit| f.write_char(SUITS[suit].as_bytes()[0].into()))
    }
}

impl FromStr for Symbol {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        Self::all()
            .find(|symbol| symbol.to_string() == text)
            .ok_or(NotCanonical)
    }
}

/// Givens with one symbol for each channel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) givens: [Option<Color>; CELLS],
    /// Each channel's symbol, with the cell that carries it.
    pub symbols: [(usize, Symbol); 3],
}

/// Why the symbols do not give three rules. Cells are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A symbol is on a cell of a colour that belongs to no channel.
    #[error("the symbol on cell {0} is on {1}, which belongs to no channel")]
    Misplaced(usize, &'static str),
    /// The symbols on two cells belong to one channel.
    #[error("the symbols on cells {0} and {1} are both for the {2} channel")]
    Doubled(usize, usize, &'static str),
    /// A channel has no symbol.
    #[error("the symbol for the {0} channel is missing")]
    Missing(&'static str),
}

impl Puzzle {
    /// A puzzle from its cells in reading order, and its symbols by cell number from 1.
    pub fn new(
        givens: [Option<Color>; CELLS],
        symbols: &[(usize, Symbol)],
    ) -> Result<Self, PuzzleError> {
        let mut found = [None; 3];
        for &(number, symbol) in symbols {
            let color = givens.get(number.wrapping_sub(1)).copied().flatten();
            let misplaced = PuzzleError::Misplaced(number, color.map_or("grey", Color::name));
            let channel = color.and_then(Color::carries).ok_or(misplaced)?;
            if let Some((other, _)) = found[channel as usize].replace((number - 1, symbol)) {
                return Err(PuzzleError::Doubled(other + 1, number, channel.name()));
            }
        }
        let [red, green, blue] = Channel::ALL
            .map(|channel| found[channel as usize].ok_or(PuzzleError::Missing(channel.name())));
        Ok(Self {
            givens,
            symbols: [red?, green?, blue?],
        })
    }

    /// Each cell's given colour, in reading order.
    pub fn givens(&self) -> [Option<Color>; CELLS] {
        self.givens
    }

    /// A channel's symbol, after the number from 1 of the cell that carries it.
    pub fn symbol(&self, channel: Channel) -> (usize, Symbol) {
        let (cell, symbol) = self.symbols[channel as usize];
        (cell + 1, symbol)
    }

    /// The bits that the givens fix in a channel.
    pub fn known(&self, channel: Channel) -> Known {
        self.givens
            .iter()
            .map(|given| given.map(|color| color.has(channel)))
            .collect()
    }

    /// The rules of red, green and blue on a bomb with this serial number.
    pub fn rules(&self, serial: Serial) -> [Rule; 3] {
        self.symbols.map(|(_, symbol)| symbol.rule(serial))
    }
}
