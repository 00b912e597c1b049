//! The steps of reasoning that a person can follow, as data for hints.

use super::forced::{self, Forced, Reason};
use crate::color_grid::board::Board;
use crate::color_grid::closure::Closure;
use crate::color_grid::color::Color;
use crate::color_grid::grid::Grid;
use crate::color_grid::rules::Rules;

/// The kind of reasoning that a deduction needs, or the hardest that a puzzle does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// A cell has one colour left.
    Easy,
    /// A group has just enough places left for a colour.
    Medium,
    /// Takes what the easier levels do, after ruling out colours that would cramp a group.
    Hard,
}

/// A cell's colour, with everything that has to be ruled out to see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// The cell, its colour, and the kind of reason.
    pub forced: Forced,
    /// What was ruled out: the cell's other colours for [`Reason::LastColor`], and the group's
    /// empty cells that cannot take the colour for [`Reason::LastPlaces`].
    pub eliminations: Vec<Elimination>,
}

/// A colour that an empty cell cannot have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Elimination {
    /// The cell, in reading order.
    pub cell: usize,
    /// The colour that is ruled out.
    pub color: Color,
    /// What rules it out.
    pub cause: Cause,
}

/// Why a colour can't go in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The colour would break a rule at once.
    Closed(Closure),
    /// The colour here would leave this group too few places for its quota of the same colour.
    Cramps {
        /// The group that would be cramped.
        group: usize,
    },
}

impl Deduction {
    /// How many of its eliminations need a look one move ahead.
    fn lookaheads(&self) -> usize {
        let cramps = |step: &&Elimination| matches!(step.cause, Cause::Cramps { .. });
        self.eliminations.iter().filter(cramps).count()
    }
}

/// The simplest deduction in a grid. It is only as right as the grid is.
///
/// Hard deductions take time that grows with the square of the cells, so this suits small grids.
pub fn hint(rules: &Rules, grid: &Grid) -> Option<Deduction> {
    simplest(&mut Board::new(rules, grid))
}

/// The first deduction that needs no looking ahead, which is quick on a grid of any size.
pub fn plain_hint(rules: &Rules, grid: &Grid) -> Option<Deduction> {
    let mut board = Board::new(rules, grid);
    let forced = *forced_cells(&mut board, Difficulty::Medium).first()?;
    Some(explain(&board, forced, &[]))
}

/// Hint after hint, until the grid is full or none is left.
pub fn deductions(rules: &Rules, grid: &Grid) -> Vec<Deduction> {
    let mut board = Board::new(rules, grid);
    let mut chain = Vec::new();
    while let Some(deduction) = simplest(&mut board) {
        board.fill(deduction.forced.cell, deduction.forced.color);
        chain.push(deduction);
    }
    chain
}

fn simplest(board: &mut Board) -> Option<Deduction> {
    let forced = forced_cells(board, Difficulty::Hard);
    let cramping = if forced::all(&board.outlook()).is_empty() {
        cramping(board)
    } else {
        Vec::new()
    };
    let explained = forced
        .into_iter()
        .map(|forced| explain(board, forced, &cramping));
    explained.min_by_key(|deduction| (deduction.lookaheads(), deduction.eliminations.len()))
}

/// The cells forced by the easiest kind of reasoning that forces any, up to `hardest`.
pub(super) fn forced_cells(board: &mut Board, hardest: Difficulty) -> Vec<Forced> {
    let outlook = board.outlook();
    let mut forced = forced::last_colors(&outlook);
    if forced.is_empty() && hardest >= Difficulty::Medium {
        forced = forced::all(&outlook);
    }
    if forced.is_empty() && hardest == Difficulty::Hard {
        let cramping = cramping(board);
        let mut outlook = board.outlook();
        for Elimination { cell, color, .. } in cramping {
            outlook.open[cell].set(color, false);
        }
        forced = forced::all(&outlook);
    }
    forced
}

/// Every open colour that would leave some group too few places for it.
fn cramping(board: &mut Board) -> Vec<Elimination> {
    let mut eliminations = Vec::new();
    for cell in 0..board.grid().cells().len() {
        for color in board.open(cell).iter() {
            board.fill(cell, color);
            if let Some(group) = board.outlook().cramped_group(color) {
                eliminations.push(Elimination {
                    cell,
                    color,
                    cause: Cause::Cramps { group },
                });
            }
            board.erase(cell);
        }
    }
    eliminations
}

fn explain(board: &Board, forced: Forced, cramping: &[Elimination]) -> Deduction {
    let eliminate = |cell, color| match board.closure(cell, color) {
        Some(closure) => Some(Elimination {
            cell,
            color,
            cause: Cause::Closed(closure),
        }),
        None => cramping
            .iter()
            .find(|step| (step.cell, step.color) == (cell, color))
            .copied(),
    };
    let eliminations = match forced.reason {
        Reason::LastColor => board
            .rules()
            .colors()
            .filter_map(|color| eliminate(forced.cell, color))
            .collect(),
        Reason::LastPlaces { group } => {
            let cells = board.groups().all()[group].cells();
            let empty = cells.filter(|&cell| board.grid().get(cell).is_none());
            empty
                .filter_map(|cell| eliminate(cell, forced.color))
                .collect()
        }
    };
    Deduction {
        forced,
        eliminations,
    }
}
