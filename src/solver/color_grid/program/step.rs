//! What The Program tells of its steps, before and after it takes them.

use serde::{Deserialize, Serialize};

use super::attempt::Ending;
use super::choice::Choice;
use crate::solver::color_grid::closure::Closure;
use crate::solver::color_grid::color::Color;

/// What The Program just did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// It picked a colour for a cell, at random by weight.
    Chose {
        choice: Choice,
        color: Color,
        failure: Option<Failure>,
    },
    /// It filled every cell that had one colour open, and then checked them.
    Forced {
        cells: Vec<(usize, Color)>,
        magenta: Vec<usize>,
        failure: Option<Failure>,
    },
    /// It erased these cells, latest first, back to a choice with a colour untried if it had one.
    Erased { cells: Vec<(usize, Color)> },
}

/// What The Program will do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Upcoming {
    Choose(Choice),
    /// The magenta cells are those that share a group or a ban with another of the cells.
    Force {
        cells: Vec<(usize, Color)>,
        magenta: Vec<usize>,
    },
    Erase(Failure),
    Stop(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// A forced cell's one colour was closed by another cell of the same step.
    Clash {
        cell: usize,
        color: Color,
        closure: Closure,
    },
    /// An empty cell has no colour open.
    NoColor { cell: usize },
}

/// A choice on the way to the present grid whose first colour had to be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    pub(crate) cell: usize,
    /// The cells filled, with this one.
    pub(crate) filled: usize,
    /// The move, from 1, that first gave the cell a colour.
    pub(crate) made: u64,
    /// The move that gave it its present colour.
    pub(crate) mended: u64,
}
