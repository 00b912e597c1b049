//! What is done by hand: paint and pencil marks.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::letter_grid::LetterGrid;
use super::setup::Setup;
use solver::NotCanonical;
use solver::color_grid::Grid;

#[derive(Clone, Debug, Default, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Work {
    pub(crate) paint: LetterGrid,
    /// Pencil marks: a cell and a colour's letter.
    pub(super) notes: Vec<(usize, char)>,
}

impl Work {
    pub(super) fn painted(paint: LetterGrid) -> Self {
        Self {
            paint,
            notes: Vec::new(),
        }
    }

    /// The paint with the pins over it.
    pub(crate) fn grid(&self, setup: &Setup) -> Grid {
        setup.pins.over(&self.paint.adapted(&setup.rules))
    }
}

/// Work is written like `R. .Y|Y1|R2`.
impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.paint.packed())?;
        for (cell, letter) in &self.notes {
            write!(f, "|{letter}{cell}")?;
        }
        Ok(())
    }
}

impl FromStr for Work {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let mut parts = text.split('|');
        let mut work = Self::painted(parts.next().unwrap_or_default().parse()?);
        for note in parts {
            let (letter, cells) = lettered_cells(note)?;
            work.notes
                .extend(cells.into_iter().map(|cell| (cell, letter)));
        }
        Ok(work)
    }
}

/// Reads `R12` or `R12,13,14`.
pub(super) fn lettered_cells(text: &str) -> Result<(char, Vec<usize>), NotCanonical> {
    let mut characters = text.chars();
    let letter = characters.next().ok_or(NotCanonical)?;
    let cells: Result<_, _> = characters.as_str().split(',').map(str::parse).collect();
    Ok((letter, cells.map_err(|_| NotCanonical)?))
}
