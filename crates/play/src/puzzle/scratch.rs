//! A grid that is worked by hand, and the one tool that flips, paints, marks and drags on it.

use super::help::{Advice, Spot, Step};
use solver::text::grid::{Face, Grid};

/// Why work is not read back while it has marks, which may or may not be meant as flips.
pub(crate) const MARKS_LEFT: &str = "Some cells are still marked. Apply the marks, or remove them.";

/// A grid as it is being worked on.
#[derive(Clone)]
pub(crate) struct Scratch {
    pub(crate) grid: Grid,
    /// The cells that are to be flipped.
    pub(crate) marks: Vec<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stroke {
    Paint(Spot, Face),
    /// Marks a cell, or takes its mark away.
    Mark(Spot),
}

/// What a drag does to the cells that it crosses: it makes them like the first.
#[derive(Clone, Copy)]
pub(crate) enum Brush {
    Paint(Face),
    Mark { is_marked: bool },
}

impl Scratch {
    /// The grid that the player means: help counts a mark as the flip that it stands for.
    pub(crate) fn intended(&self) -> Grid {
        let mut grid = self.grid.clone();
        for &cell in &self.marks {
            grid[cell] = grid[cell].flipped();
        }
        grid
    }

    pub(crate) fn applying_marks(&self) -> Vec<Stroke> {
        let strokes = |&cell: &Spot| {
            [
                Stroke::Paint(cell, self.grid[cell].flipped()),
                Stroke::Mark(cell),
            ]
        };
        self.marks.iter().flat_map(strokes).collect()
    }

    pub(crate) fn settling_marks(&self) -> Step<Stroke> {
        let reason = Advice::plain("Your marks are right. Apply marks flips those cells.");
        Step::new(reason.given(self.marks.clone()), self.applying_marks())
    }
}

impl Brush {
    pub(crate) fn flipping(cell: Spot, scratch: &Scratch) -> Self {
        Self::Paint(scratch.grid[cell].flipped())
    }

    pub(crate) fn marking(cell: Spot, scratch: &Scratch) -> Self {
        let is_marked = !scratch.marks.contains(&cell);
        Self::Mark { is_marked }
    }

    /// What makes a cell match the brush, unless it does already. Only black and white take a mark.
    pub(crate) fn stroke(self, cell: Spot, scratch: &Scratch) -> Option<Stroke> {
        let shown = *scratch.grid.get(cell)?;
        match self {
            Self::Paint(face) => (shown != face).then_some(Stroke::Paint(cell, face)),
            Self::Mark { is_marked } => {
                let is_due = shown.is_shade() && scratch.marks.contains(&cell) != is_marked;
                is_due.then_some(Stroke::Mark(cell))
            }
        }
    }
}
