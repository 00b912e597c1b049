//! What an attempt starts from, and what is kept of it afterwards.

use crate::solver::color_grid::{Color, Grid, Rules};

/// A cell and its colour, packed because attempts hold thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fill(u16, u8);

impl Fill {
    pub(super) fn new(cell: usize, color: Color) -> Self {
        Self(cell as u16, color.0)
    }

    pub(super) fn cell(self) -> usize {
        self.0.into()
    }

    pub(super) fn color(self) -> Color {
        Color(self.1)
    }
}

/// With the rules, this decides every step of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) seed: u64,
    pub(crate) move_limit: u64,
    /// The cells that are never erased: the pins, then any taken from an earlier attempt.
    pub(super) head_start: Vec<Fill>,
    pub(super) pins: usize,
}

impl Attempt {
    /// An attempt from the pins alone.
    pub(crate) fn fresh(pins: &Grid, seed: u64, move_limit: u64) -> Self {
        let fill = |(cell, &pin): (usize, &Option<Color>)| Some(Fill::new(cell, pin?));
        let head_start: Vec<Fill> = pins.cells().iter().enumerate().filter_map(fill).collect();
        Self {
            seed,
            move_limit,
            pins: head_start.len(),
            head_start,
        }
    }

    /// The number of the first cell that the attempt fills, counting from 1 and the pins first.
    pub(crate) fn first_cell(&self) -> usize {
        self.head_start.len() + 1
    }

    pub(crate) fn is_fresh(&self) -> bool {
        self.head_start.len() == self.pins
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Solved,
    OutOfMoves,
    /// Every choice failed, so no grid keeps the attempt's head start.
    Exhausted,
}

/// How an attempt went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) attempt: Attempt,
    /// `None` while the attempt is under way.
    pub(crate) ending: Option<Ending>,
    pub(crate) moves: u64,
    /// The fullest grid that had met no conflict, in the order of filling.
    pub(super) best: Vec<Fill>,
}

impl Record {
    /// The most cells that were filled with no conflict.
    pub(crate) fn reached(&self) -> usize {
        self.best.len()
    }

    /// The grid at that point.
    pub(crate) fn grid(&self, rules: &Rules) -> Grid {
        self.first_cells(rules, self.best.len())
    }

    pub(super) fn first_cells(&self, rules: &Rules, count: usize) -> Grid {
        let mut grid = Grid::empty(rules);
        self.best[..count]
            .iter()
            .for_each(|fill| grid.set(fill.cell(), Some(fill.color())));
        grid
    }

    /// An attempt that keeps the cells filled before `first_cell`, and always the pins.
    pub(crate) fn retry(&self, first_cell: usize, seed: u64, move_limit: u64) -> Attempt {
        let pins = self.attempt.pins;
        let kept = first_cell.saturating_sub(1).max(pins).min(self.best.len());
        Attempt {
            seed,
            move_limit,
            head_start: self.best[..kept].to_vec(),
            pins,
        }
    }
}
