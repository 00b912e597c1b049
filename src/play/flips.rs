//! Work on a black and white grid: flipped cells, cells marked to be flipped, and help with both.

use serde::{Deserialize, Serialize};

use super::help::{Advice, Spot, Step};
use super::prose::{count, join, shade};
use crate::solver::grid::{Cell, Cells};
use crate::solver::life;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Flips<const SIDE: u8> {
    /// The cells that differ from the puzzle as read.
    pub(crate) flipped: Cells<SIDE>,
    pub(crate) marks: Cells<SIDE>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Toggle<const SIDE: u8> {
    Flip(Cell<SIDE>),
    Mark(Cell<SIDE>),
}

impl<const SIDE: u8> Flips<SIDE> {
    pub(super) fn apply(&mut self, toggle: Toggle<SIDE>) {
        match toggle {
            Toggle::Flip(cell) => self.flipped.flip(cell),
            Toggle::Mark(cell) => self.marks.flip(cell),
        }
    }

    pub(crate) fn applying_marks<Edit: From<Toggle<SIDE>>>(&self) -> Vec<Edit> {
        let toggles = self
            .marks
            .iter()
            .flat_map(|cell| [Toggle::Flip(cell), Toggle::Mark(cell)]);
        toggles.map(Edit::from).collect()
    }

    /// The grid that the player means: help counts a mark as the flip that it stands for.
    pub(super) fn intended(&self, start: Cells<SIDE>) -> Cells<SIDE> {
        start ^ self.flipped ^ self.marks
    }

    /// Changes a cell in the way that the player is working, by marks or by flips.
    pub(super) fn changing(&self, cell: Cell<SIDE>) -> Toggle<SIDE> {
        if self.marks.is_empty() {
            Toggle::Flip(cell)
        } else {
            Toggle::Mark(cell)
        }
    }

    /// Names a wrong cell, and says nothing more.
    pub(super) fn naming(&self, cell: Cell<SIDE>) -> Advice {
        let text = match self.marks.contains(cell) {
            true => format!("The mark on {cell} is wrong."),
            false => format!("{cell} has the wrong colour."),
        };
        Advice::mistake(text).about(cell.index())
    }

    /// Applies marks that were made in Read. There a mark says that a cell differs from the puzzle,
    /// whatever Solve has done to it since.
    pub(crate) fn starting_from_marks<Edit: From<Toggle<SIDE>>>(&self) -> Vec<Edit> {
        let flips = (self.marks & !self.flipped).iter().map(Toggle::Flip);
        flips
            .chain(self.marks.iter().map(Toggle::Mark))
            .map(Edit::from)
            .collect()
    }

    pub(super) fn correcting(&self, cell: Cell<SIDE>) -> Toggle<SIDE> {
        if self.marks.contains(cell) {
            Toggle::Mark(cell)
        } else {
            Toggle::Flip(cell)
        }
    }

    /// Applies the marks, once they are all that is left of their stage.
    pub(super) fn settling_marks<Edit: From<Toggle<SIDE>>>(
        &self,
        stage: Stage<SIDE>,
        board: Cells<SIDE>,
    ) -> Option<Step<Edit>> {
        let is_marking =
            !stage.pending(board).is_empty() && (self.marks & !stage.changes()).is_empty();
        (!self.marks.is_empty() && !is_marking).then(|| Step {
            reason: Advice::plain("The marks are right, so apply them.").given(spots(self.marks)),
            edits: self.applying_marks(),
        })
    }
}

/// A stretch of a solution in which cells can be flipped in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage<const SIDE: u8> {
    pub(crate) before: Cells<SIDE>,
    pub(crate) after: Cells<SIDE>,
}

impl<const SIDE: u8> Stage<SIDE> {
    pub(super) fn changes(self) -> Cells<SIDE> {
        self.before ^ self.after
    }

    /// The cells that are as they should be neither before nor after.
    pub(super) fn wrong(self, board: Cells<SIDE>) -> Cells<SIDE> {
        (board ^ self.before) & !self.changes()
    }

    pub(super) fn pending(self, board: Cells<SIDE>) -> Cells<SIDE> {
        (board ^ self.after) & self.changes()
    }
}

pub(crate) fn spots<const SIDE: u8>(cells: Cells<SIDE>) -> impl Iterator<Item = Spot> {
    cells.iter().map(Cell::index)
}

/// Cells to say aloud, row by row: "A1 B1 · A2".
pub(super) fn by_rows<const SIDE: u8>(cells: Cells<SIDE>) -> String {
    let cells: Vec<_> = cells.iter().collect();
    join(
        cells
            .chunk_by(|a, b| a.row() == b.row())
            .map(|row| join(row, " ")),
        " · ",
    )
}

/// "3 white neighbours (C1, C2, D3)".
pub(super) fn white_neighbours<const SIDE: u8>(white: Cells<SIDE>) -> String {
    let number = count(white.len(), "white neighbour");
    if white.is_empty() {
        number
    } else {
        format!("{number} ({})", join(white.iter(), ", "))
    }
}

/// Why a Life step from `before` does what it does to a cell.
pub(super) fn life_reason<const SIDE: u8>(
    cell: Cell<SIDE>,
    neighbours: Cells<SIDE>,
    before: Cells<SIDE>,
) -> Advice {
    let (was_white, white) = (before.contains(cell), neighbours & before);
    let is_white = life::is_white_next(was_white, white.len());
    let verb = if is_white == was_white {
        "stays"
    } else {
        "turns"
    };
    let (was, is, around) = (shade(was_white), shade(is_white), white_neighbours(white));
    Advice::plain(format!(
        "{cell} was {was} with {around}, so it {verb} {is}."
    ))
    .about(cell.index())
    .given(spots(neighbours))
}
