//! What an attempt starts from, and what is kept of it afterwards. Records are saved as they are.

use serde::{Deserialize, Serialize};

use crate::color_grid::color::{Color, MAX_CLASSIC_COLORS};
use crate::color_grid::grid::Grid;
use crate::color_grid::rules::Rules;

/// A cell and its colour, packed because attempts hold thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fill(u32);

impl Fill {
    pub(super) fn new(cell: usize, color: Color) -> Self {
        Self((cell * MAX_CLASSIC_COLORS + color.index()) as u32)
    }

    pub(super) fn cell(self) -> usize {
        self.0 as usize / MAX_CLASSIC_COLORS
    }

    pub(super) fn color(self) -> Color {
        Color((self.0 as usize % MAX_CLASSIC_COLORS) as u8)
    }
}

/// The start of a run. With the rules, it decides every step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub(crate) seed: u64,
    pub(crate) move_limit: u64,
    /// The cells that are never erased: the pins, then any taken from an earlier attempt.
    pub(super) head_start: Vec<Fill>,
    /// How many cells of the head start are pins.
    pub(super) pins: usize,
    /// A grid whose colours it takes at each choice, where it would otherwise draw one.
    #[serde(skip)]
    pub(super) guide: Option<Grid>,
}

impl Attempt {
    /// An attempt from the pins alone.
    pub fn fresh(pins: &Grid, seed: u64, move_limit: u64) -> Self {
        let fill = |(cell, &pin): (usize, &Option<Color>)| Some(Fill::new(cell, pin?));
        let head_start: Vec<Fill> = pins.cells().iter().enumerate().filter_map(fill).collect();
        Self {
            seed,
            move_limit,
            pins: head_start.len(),
            head_start,
            guide: None,
        }
    }

    /// The number of the first cell that the attempt fills, counting from 1 and the pins first.
    pub fn first_cell(&self) -> usize {
        self.head_start.len() + 1
    }

    /// The grid must be finished, and keep the head start.
    pub fn guided_to(self, grid: Grid) -> Self {
        Self {
            guide: Some(grid),
            ..self
        }
    }

    /// Whether the attempt retraces an earlier one at first.
    pub fn is_guided(&self) -> bool {
        self.guide.is_some()
    }

    pub(crate) fn is_fresh(&self) -> bool {
        self.head_start.len() == self.pins
    }
}

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The grid is full.
    Solved,
    /// The attempt reached its limit of moves.
    OutOfMoves,
    /// Every choice failed, so no grid keeps the attempt's head start.
    Exhausted,
}

/// How an attempt went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// What it takes to make the attempt again.
    pub attempt: Attempt,
    /// `None` while the attempt is under way.
    pub ending: Option<Ending>,
    /// The moves made so far.
    pub moves: u64,
    /// The fullest grid that had met no conflict, in the order of filling.
    pub(super) best: Vec<Fill>,
}

impl Record {
    /// The most cells that were filled with no conflict.
    pub fn reached(&self) -> usize {
        self.best.len()
    }

    /// The grid at that point.
    pub fn grid(&self, rules: &Rules) -> Grid {
        self.first_cells(rules, self.best.len())
    }

    pub(super) fn first_cells(&self, rules: &Rules, count: usize) -> Grid {
        let mut grid = Grid::empty(rules);
        for fill in &self.best[..count] {
            grid.set(fill.cell(), Some(fill.color()));
        }
        grid
    }

    /// An attempt that keeps the cells filled before `first_cell`, and always the pins.
    pub fn retry(&self, first_cell: usize, seed: u64, move_limit: u64) -> Attempt {
        let pins = self.attempt.pins;
        let kept = first_cell.saturating_sub(1).max(pins).min(self.best.len());
        Attempt {
            seed,
            move_limit,
            head_start: self.best[..kept].to_vec(),
            pins,
            guide: None,
        }
    }

    /// Whether a saved record can be run on these rules and pins.
    pub fn fits(&self, rules: &Rules, pins: &Grid) -> bool {
        let mut is_empty = vec![true; rules.size().area()];
        let is_new = |fill: &Fill| {
            let is_new_cell = is_empty.get_mut(fill.cell()).is_some_and(std::mem::take);
            is_new_cell && fill.color().index() < rules.colors().len()
        };
        let pinned = Attempt::fresh(pins, 0, 0);
        self.attempt.pins == pinned.pins
            && self.attempt.head_start.starts_with(&pinned.head_start)
            && self.best.starts_with(&self.attempt.head_start)
            && self.best.iter().all(is_new)
    }
}
