//! Work on a black and white grid: flipped cells, and cells marked to be flipped.

use serde::{Deserialize, Serialize};

use super::board::{Action, Reply};
use super::help::Spot;
use super::mode::Mode;
use super::scratch::{Scratch, Stroke};
use solver::grid::{Cell, Cells};
use solver::text::grid::shades;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Flips<const SIDE: u8> {
    /// The cells that differ from the puzzle as read.
    pub(crate) flipped: Cells<SIDE>,
    pub(crate) marks: Cells<SIDE>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Toggle<const SIDE: u8> {
    Flip(Cell<SIDE>),
    Mark(Cell<SIDE>),
}

impl<const SIDE: u8> Flips<SIDE> {
    pub(crate) fn apply(&mut self, toggle: Toggle<SIDE>) {
        match toggle {
            Toggle::Flip(cell) => self.flipped.flip(cell),
            Toggle::Mark(cell) => self.marks.flip(cell),
        }
    }

    /// The grid that the player means: help counts a mark as the flip that it stands for.
    pub(crate) fn intended(&self, start: Cells<SIDE>) -> Cells<SIDE> {
        start ^ self.flipped ^ self.marks
    }

    /// The work as a staged grid's help takes it.
    pub(crate) fn scratch(&self, start: Cells<SIDE>) -> Scratch {
        Scratch {
            grid: shades(start ^ self.flipped),
            marks: spots(self.marks).collect(),
        }
    }

    /// Flips the marked cells. In Read that opens Solve, and a mark says that a cell differs from
    /// the puzzle, whatever Solve has done to it since.
    pub(crate) fn apply_marks<Edit: From<Toggle<SIDE>>>(&self, mode: Mode) -> Reply<Edit> {
        if mode == Mode::Read {
            let flips = (self.marks & !self.flipped).iter().map(Toggle::Flip);
            let toggles = flips.chain(self.marks.iter().map(Toggle::Mark));
            return Reply::action(Action::StartSolving(toggles.map(Edit::from).collect()));
        }
        let toggles = |cell| [Toggle::Flip(cell), Toggle::Mark(cell)].map(Edit::from);
        Reply::edits(self.marks.iter().flat_map(toggles))
    }
}

impl<const SIDE: u8> From<Stroke> for Toggle<SIDE> {
    /// A stroke paints a cell only to change it, which on such a grid is to flip it.
    fn from(stroke: Stroke) -> Self {
        match stroke {
            Stroke::Paint(spot, _) => Self::Flip(Cell::numbered(spot)),
            Stroke::Mark(spot) => Self::Mark(Cell::numbered(spot)),
        }
    }
}

pub(crate) fn spots<const WIDTH: u8, const HEIGHT: u8>(
    cells: Cells<WIDTH, HEIGHT>,
) -> impl Iterator<Item = Spot> {
    cells.iter().map(Cell::index)
}
