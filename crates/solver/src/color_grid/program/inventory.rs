//! Taking stock part way along a run, as Osborne does at each quarter.

use super::search::Program;
use crate::color_grid::board::Board;
use crate::color_grid::grid::Grid;

/// A count of what stands on the grid at one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Inventory {
    /// The grid at that move.
    pub grid: Grid,
    /// How many groups are full.
    pub finished_groups: usize,
    /// How many cells were forced.
    pub forced: usize,
    /// The empty cells that have lost a colour.
    pub narrowed: usize,
}

impl Inventory {
    /// The inventory when so many cells were filled, on the run's way to the present grid.
    pub fn at(program: &Program, cells: usize) -> Option<Self> {
        let rules = program.board().rules();
        let mut grid = Grid::empty(rules);
        for fill in program.path().get(..cells)? {
            grid.set(fill.cell(), Some(fill.color()));
        }
        let board = Board::new(rules, &grid);
        let is_narrowed = |&cell: &usize| {
            grid.get(cell).is_none() && board.open(cell).len() < rules.colors().len()
        };
        let given = program.record().attempt.head_start.len();
        let free = program.choices().filter(|&place| place < cells).count();
        Some(Self {
            finished_groups: board.finished_groups(),
            forced: cells.saturating_sub(given) - free,
            narrowed: (0..rules.size().area()).filter(is_narrowed).count(),
            grid,
        })
    }
}
