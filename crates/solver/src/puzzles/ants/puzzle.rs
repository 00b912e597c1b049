//! A puzzle as it stands on the module.

use super::ant::Ant;
use super::cell::{Cell, Cells};

/// The most ants that a puzzle has.
pub const MAX_ANTS: usize = 5;

/// A grid with one to five ants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) grid: Cells,
    pub(super) ants: Vec<Ant>,
}

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The grid has no ant.
    #[error("there is no ant")]
    NoAnts,
    /// The grid has more ants than the module can show.
    #[error("there are more than {MAX_ANTS} ants")]
    TooManyAnts,
    /// The ants come back to an earlier state, so none ever leaves.
    #[error("the ants never leave the grid")]
    Endless,
}

impl Puzzle {
    /// A puzzle from its white cells and its ants, in any order.
    pub fn new(grid: Cells, ants: Vec<Ant>) -> Result<Self, PuzzleError> {
        match ants.len() {
            0 => Err(PuzzleError::NoAnts),
            1..=MAX_ANTS => Ok(Self { grid, ants }),
            _ => Err(PuzzleError::TooManyAnts),
        }
    }

    /// The white cells.
    pub fn grid(&self) -> Cells {
        self.grid
    }

    /// The ants, in the order given.
    pub fn ants(&self) -> &[Ant] {
        &self.ants
    }
}

pub(super) fn is_corner(cell: Cell) -> bool {
    cell.neighbours().len() == 3
}
