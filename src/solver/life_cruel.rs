//! Game of Life Cruel: what the edgework makes of its coloured cells, before its Life step.
//!
//! A function gives None if the edgework that is known does not tell.

use Colour::{Blue, Brown, Green, Orange, Purple, Red, Yellow};

use super::edgework::{Edgework, Indicator, Port};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Brown,
}

/// What a coloured cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Light {
    Steady(Colour),
    WithBlack(Colour),
    /// In the order of [`Colour::ALL`].
    Pair(Colour, Colour),
}

impl Colour {
    pub(crate) const ALL: [Self; 7] = [Red, Orange, Yellow, Green, Blue, Purple, Brown];

    pub(crate) fn holds(self, edgework: &Edgework) -> Option<bool> {
        match (self.is_met(edgework), self.is_vetoed(edgework)) {
            (Some(false), _) | (_, Some(true)) => Some(false),
            (Some(true), Some(false)) => Some(true),
            _ => None,
        }
    }

    /// Whether its condition is met, whatever its veto says.
    pub(crate) fn is_met(self, edgework: &Edgework) -> Option<bool> {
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

    pub(crate) fn is_vetoed(self, edgework: &Edgework) -> Option<bool> {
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
    pub(crate) fn decider(self, edgework: &Edgework) -> Option<Colour> {
        Some(match self {
            Self::Steady(colour) | Self::WithBlack(colour) => colour,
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

    pub(crate) fn is_white(self, edgework: &Edgework) -> Option<bool> {
        let is_reversed = matches!(self, Self::WithBlack(_));
        Some(self.decider(edgework)?.holds(edgework)? != is_reversed)
    }
}

/// Whether the module is known to pass untouched. Its usual answer passes too.
pub(crate) fn has_bob(edgework: &Edgework) -> bool {
    let bob = Indicator {
        label: "BOB",
        is_lit: false,
    };
    (edgework.batteries, edgework.holders) == (Some(6), Some(3))
        && edgework
            .indicators
            .iter()
            .flatten()
            .any(|&other| other == bob)
}
