//! Work on a black and white grid: flipped cells, cells marked to be flipped, and words for Life.

use serde::{Deserialize, Serialize};

use super::help::{Advice, Spot};
use super::prose::{count, join, shade};
use super::staged_grid::{Scratch, Stroke, shades};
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

    /// The work as a staged grid's help takes it.
    pub(super) fn scratch(&self, start: Cells<SIDE>) -> Scratch {
        Scratch {
            grid: shades(start ^ self.flipped),
            marks: spots(self.marks).collect(),
        }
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
}

impl<const SIDE: u8> From<Stroke> for Toggle<SIDE> {
    /// Help paints a cell only to change it, which on such a grid is to flip it.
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
fn white_neighbours<const WIDTH: u8, const HEIGHT: u8>(white: Cells<WIDTH, HEIGHT>) -> String {
    let number = count(white.len(), "white neighbour");
    if white.is_empty() {
        number
    } else {
        format!("{number} ({})", join(white.iter(), ", "))
    }
}

/// Why a Life step from `before` does what it does to a cell.
pub(super) fn life_reason<const WIDTH: u8, const HEIGHT: u8>(
    cell: Cell<WIDTH, HEIGHT>,
    neighbours: Cells<WIDTH, HEIGHT>,
    before: Cells<WIDTH, HEIGHT>,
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

/// What pointing at a cell says, away from any Life step.
pub(super) fn neighbour_count<const WIDTH: u8, const HEIGHT: u8>(
    cell: Cell<WIDTH, HEIGHT>,
    neighbours: Cells<WIDTH, HEIGHT>,
    white: Cells<WIDTH, HEIGHT>,
) -> Advice {
    let (is, around) = (
        shade(white.contains(cell)),
        white_neighbours(neighbours & white),
    );
    Advice::plain(format!("{cell} is {is}, with {around}."))
        .about(cell.index())
        .given(spots(neighbours))
}
