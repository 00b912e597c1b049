//! Lines around cells or blocks.

use std::fmt;
use std::str::FromStr;

use super::ink::Ink;
use solver::text::number;
use solver::text::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Border {
    pub ink: Ink,
    /// The line's width, as a percentage of a cell's shorter side. At 0 there is no line.
    pub weight: u8,
}

impl Border {
    pub const HEAVIEST: u8 = 50;

    /// The line's width, in the units of a cell's sides.
    pub(crate) fn width(self, [across, down]: [f64; 2]) -> f64 {
        across.min(down) * f64::from(self.weight) / 100.0
    }
}

impl Default for Border {
    fn default() -> Self {
        Self {
            ink: Ink::BLACK,
            weight: 0,
        }
    }
}

/// A border is written like `1d2026,10`.
impl fmt::Display for Border {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.ink.digits(), self.weight)
    }
}

impl FromStr for Border {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let (ink, weight) = text
            .trim()
            .split_once([',', ';', ' '])
            .unwrap_or((text, ""));
        let weight = weight.trim_end_matches('%');
        Ok(Self {
            ink: ink.parse()?,
            weight: number::read("A border's weight", weight, 0..=Self::HEAVIEST.into())? as u8,
        })
    }
}
