//! What the edgework makes of a coloured cell.
//!
//! A function gives None if the edgework that is known does not tell.

use Color::{Blue, Brown, Green, Orange, Purple, Red, Yellow};

use crate::edgework::{Edgework, Piece, Port};

/// A colour that a cell can show, besides black and white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Color {
    /// Holds after a strike, unless there are no batteries.
    Red,
    /// Holds once less than half of the time is left, unless there is a CAR.
    Orange,
    /// Holds if lit indicators outnumber unlit ones, unless there is an RJ port.
    Yellow,
    /// Holds if the solved count is even, unless there is a CLR.
    Green,
    /// Holds if the serial number has an A, E, K, S or Y, unless there is an SND.
    Blue,
    /// Holds if unlit indicators outnumber lit ones, unless there are 4 batteries or more.
    Purple,
    /// Holds with 3 kinds of port or more, unless there are no indicators.
    Brown,
}

/// What a coloured cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// A steady cell, which is white if the colour holds.
    Steady(Color),
    /// A cell that flashes with black, and is black if the colour holds.
    WithBlack(Color),
    /// A cell that flashes between two colours, which count as one.
    Pair(Color, Color),
}

impl Color {
    /// Every colour, in the order in which a readout writes a pair.
    pub const ALL: [Self; 7] = [Red, Orange, Yellow, Green, Blue, Purple, Brown];

    /// Whether this colour's condition holds. `None` if that rests on unknown edgework.
    pub fn holds(self, edgework: &Edgework) -> Option<bool> {
        match (self.is_met(edgework), self.is_vetoed(edgework)) {
            (Some(false), _) | (_, Some(true)) => Some(false),
            (Some(true), Some(false)) => Some(true),
            _ => None,
        }
    }

    /// What its condition and its veto rest on.
    pub(super) fn pieces(self) -> &'static [Piece] {
        match self {
            Red => &[Piece::Strikes, Piece::Batteries],
            Orange => &[Piece::Minutes, Piece::Left, Piece::Indicators],
            Yellow | Brown => &[Piece::Indicators, Piece::Plates],
            Green => &[Piece::Solved, Piece::Indicators],
            Blue => &[Piece::Serial, Piece::Indicators],
            Purple => &[Piece::Indicators, Piece::Batteries],
        }
    }

    /// Whether its condition is met, whatever its veto says.
    pub fn is_met(self, edgework: &Edgework) -> Option<bool> {
        let indicators = |is_lit| {
            let all = edgework.indicators.as_ref()?.iter();
            Some(all.filter(|indicator| indicator.is_lit == is_lit).count())
        };
        Some(match self {
            Red => edgework.strikes? > 0,
            Orange => edgework.seconds_left? < edgework.starting_minutes?.saturating_mul(30),
            Yellow => indicators(true)? > indicators(false)?,
            Green => edgework.solved?.is_multiple_of(2),
            Blue => edgework
                .serial?
                .letters()
                .any(|letter| "AEKSY".contains(letter)),
            Purple => indicators(false)? > indicators(true)?,
            Brown => {
                let ports = edgework.named_ports()?;
                let kinds = ports
                    .iter()
                    .fold(0_u32, |kinds, &port| kinds | 1 << port as u32);
                kinds.count_ones() >= 3
            }
        })
    }

    /// Whether the exception to this colour's condition applies.
    pub fn is_vetoed(self, edgework: &Edgework) -> Option<bool> {
        Some(match self {
            Red => edgework.batteries? == 0,
            Orange => edgework.has_indicator("CAR")?,
            Yellow => edgework.named_ports()?.contains(&Port::Rj),
            Green => edgework.has_indicator("CLR")?,
            Blue => edgework.has_indicator("SND")?,
            Purple => edgework.batteries? >= 4,
            Brown => edgework.indicators.as_ref()?.is_empty(),
        })
    }
}

impl Light {
    /// The same light, with a pair in the order of [`Color::ALL`].
    pub(crate) fn in_order(self) -> Self {
        match self {
            Self::Pair(first, second) if first == second => Self::Steady(first),
            Self::Pair(first, second) if first > second => Self::Pair(second, first),
            _ => self,
        }
    }

    /// The colour whose condition decides the cell, if the edgework tells.
    pub fn decider(self, edgework: &Edgework) -> Option<Color> {
        Some(match self.in_order() {
            Self::Steady(color) | Self::WithBlack(color) => color,
            Self::Pair(other, Brown) => {
                let is_even = edgework.serial?.digits().last()?.is_multiple_of(2);
                if is_even { Brown } else { other }
            }
            Self::Pair(Red, Orange | Purple) | Self::Pair(Orange, Purple) => Red,
            Self::Pair(Red, Yellow) | Self::Pair(Orange, Blue) => Orange,
            Self::Pair(Orange, Yellow | Green) | Self::Pair(Yellow, Green) => Yellow,
            Self::Pair(Yellow, Blue) | Self::Pair(Red, Green) => Green,
            Self::Pair(Red, Blue) | Self::Pair(Yellow, Purple) => Purple,
            // Those among green, blue and purple are left.
            Self::Pair(..) => Blue,
        })
    }

    /// Whether the cell counts as white, if the edgework tells.
    pub fn is_white(self, edgework: &Edgework) -> Option<bool> {
        let is_reversed = matches!(self, Self::WithBlack(_));
        Some(self.decider(edgework)?.holds(edgework)? != is_reversed)
    }
}
