//! What a cell shows, and grids of that.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::paint::Paint;
use crate::solver::NotCanonical;
use crate::solver::grid::{Cell, Cells};

/// Each cell's face, in reading order.
pub(crate) type Grid = Vec<Face>;

/// The two paints that a cell flashes between. A steady cell has the same one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub(crate) struct Face(pub(crate) Paint, pub(crate) Paint);

impl Face {
    pub(crate) const BLACK: Self = Self::steady(Paint::Black);
    pub(crate) const WHITE: Self = Self::steady(Paint::White);
    pub(crate) const UNKNOWN: Self = Self::steady(Paint::Unknown);
    /// A cell that is neither black nor white, and whose colours are yet to be given.
    pub(crate) const COLORED: Self = Self::steady(Paint::Grey);

    pub(crate) const fn steady(paint: Paint) -> Self {
        Self(paint, paint)
    }

    pub(crate) fn shade(is_white: bool) -> Self {
        Self::steady(Paint::shade(is_white))
    }

    pub(crate) fn is_flashing(self) -> bool {
        self.0 != self.1
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::UNKNOWN => "not given".into(),
            Self::COLORED => "coloured".into(),
            Self(first, second) if self.is_flashing() => {
                format!("flashing {} and {}", first.name(), second.name())
            }
            Self(paint, _) => paint.name().into(),
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.0.letter())?;
        if self.is_flashing() {
            f.write_char(self.1.letter())?;
        }
        Ok(())
    }
}

impl FromStr for Face {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let paints: Option<Vec<_>> = text.chars().map(Paint::from_letter).collect();
        match paints.as_deref() {
            Some(&[paint]) => Ok(Self::steady(paint)),
            Some(&[first, second]) => Ok(Self(first, second)),
            _ => Err(NotCanonical),
        }
    }
}

/// The black and white grid with these white cells.
#[cfg(feature = "ui")]
pub(crate) fn shades<const WIDTH: u8, const HEIGHT: u8>(white: Cells<WIDTH, HEIGHT>) -> Grid {
    Cell::all()
        .map(|cell| Face::shade(white.contains(cell)))
        .collect()
}

pub(crate) fn whites<const WIDTH: u8, const HEIGHT: u8>(grid: &[Face]) -> Cells<WIDTH, HEIGHT> {
    let cells = Cell::all().zip(grid);
    cells
        .filter(|&(_, &face)| face == Face::WHITE)
        .map(|(cell, _)| cell)
        .collect()
}

/// The cells in which two grids differ.
#[cfg(feature = "ui")]
pub(crate) fn differences(first: &[Face], second: &[Face]) -> Vec<usize> {
    (0..first.len())
        .filter(|&cell| first[cell] != second[cell])
        .collect()
}

#[cfg(feature = "ui")]
impl Face {
    pub(crate) fn is_shade(self) -> bool {
        self == Self::BLACK || self == Self::WHITE
    }

    /// Black turns white, and anything else turns black.
    pub(crate) fn flipped(self) -> Self {
        Self::shade(self == Self::BLACK)
    }
}
