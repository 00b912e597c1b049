//! What The Program tells of its steps, before and after it takes them.

use serde::{Deserialize, Serialize};

use super::attempt::Ending;
use super::choice::Choice;
use crate::color_grid::closure::Closure;
use crate::color_grid::color::Color;

/// What The Program just did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A colour was picked for a cell, at random by weight.
    Chose {
        /// The cell, and the colours that were open.
        choice: Choice,
        /// The colour that was drawn.
        color: Color,
        /// What the colour made impossible, if anything.
        failure: Option<Failure>,
    },
    /// Every cell that had one colour open was filled, and then checked.
    Forced {
        /// Each cell with its colour.
        cells: Vec<(usize, Color)>,
        /// The forced cells that could clash.
        magenta: Vec<usize>,
        /// What the check found wrong, if anything.
        failure: Option<Failure>,
    },
    /// Cells were erased, latest first, back to a choice with a colour untried if there was one.
    Erased {
        /// Each cell with the colour that it had.
        cells: Vec<(usize, Color)>,
    },
}

/// What The Program will do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Upcoming {
    /// A colour will be picked for a cell.
    Choose(Choice),
    /// The magenta cells are those that share a group or a ban with another of the cells.
    Force {
        /// Each cell that has one colour open, with that colour.
        cells: Vec<(usize, Color)>,
        /// The forced cells that could clash.
        magenta: Vec<usize>,
    },
    /// The Program will go back, because of this failure.
    Erase(Failure),
    /// The attempt is over.
    Stop(Ending),
}

/// Why The Program has to go back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// A forced cell's one colour was closed by another cell of the same step.
    Clash {
        /// The forced cell.
        cell: usize,
        /// The cell's one colour.
        color: Color,
        /// What closed that colour.
        closure: Closure,
    },
    /// An empty cell has no colour open.
    NoColor {
        /// The empty cell.
        cell: usize,
    },
}

/// A choice on the way to the present grid whose first colour had to be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The cell that was chosen.
    pub cell: usize,
    /// The cells filled, with this one.
    pub filled: usize,
    /// The move, from 1, that first gave the cell a colour.
    pub made: u64,
    /// The move that gave it its present colour.
    pub mended: u64,
}
