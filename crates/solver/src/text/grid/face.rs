//! What a cell shows, and grids of that.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::paint::Paint;
use crate::NotCanonical;
use crate::grid::{Cell, Cells};

/// Each cell's face, in reading order.
pub type Grid = Vec<Face>;

/// The two paints that a cell flashes between. A steady cell has the same one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Face(pub Paint, pub Paint);

impl Face {
    /// A black cell.
    pub const BLACK: Self = Self::steady(Paint::Black);
    /// A white cell.
    pub const WHITE: Self = Self::steady(Paint::White);
    /// A cell that has not been given yet.
    pub const UNKNOWN: Self = Self::steady(Paint::Unknown);
    /// A cell that is neither black nor white, and whose colours are yet to be given.
    pub const COLORED: Self = Self::steady(Paint::Grey);

    /// A cell that shows one paint.
    pub const fn steady(paint: Paint) -> Self {
        Self(paint, paint)
    }

    /// A white or a black cell.
    pub fn shade(is_white: bool) -> Self {
        Self::steady(Paint::shade(is_white))
    }

    /// Whether the cell shows two paints in turn.
    pub fn is_flashing(self) -> bool {
        self.0 != self.1
    }

    /// The face as it is spoken.
    pub fn name(self) -> String {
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
pub fn shades<const WIDTH: u8, const HEIGHT: u8>(white: Cells<WIDTH, HEIGHT>) -> Grid {
    Cell::all()
        .map(|cell| Face::shade(white.contains(cell)))
        .collect()
}

/// The white cells of a grid.
pub fn whites<const WIDTH: u8, const HEIGHT: u8>(grid: &[Face]) -> Cells<WIDTH, HEIGHT> {
    let cells = Cell::all().zip(grid);
    cells
        .filter(|&(_, &face)| face == Face::WHITE)
        .map(|(cell, _)| cell)
        .collect()
}

/// The cells in which two grids differ.
pub fn differences(first: &[Face], second: &[Face]) -> Vec<usize> {
    (0..first.len())
        .filter(|&cell| first[cell] != second[cell])
        .collect()
}

impl Face {
    /// Whether the cell is plain black or plain white.
    pub fn is_shade(self) -> bool {
        self == Self::BLACK || self == Self::WHITE
    }

    /// Black turns white, and anything else turns black.
    pub fn flipped(self) -> Self {
        Self::shade(self == Self::BLACK)
    }
}
