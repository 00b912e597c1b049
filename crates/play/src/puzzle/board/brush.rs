//! Flipping and marking on a black and white grid.

use super::reply::{Action, Reply};
use crate::puzzle::flips::{Flips, Toggle};
use crate::puzzle::mode::{Mode, Stance};
use solver::grid::{Cell, Cells};

/// Flips the marked cells. In Read, that also opens Solve.
pub(crate) fn apply_marks<const SIDE: u8, Edit: From<Toggle<SIDE>>>(
    cells: Flips<SIDE>,
    stance: Stance,
) -> Reply<Edit> {
    match stance.mode {
        Mode::Read => Reply::action(Action::StartSolving(cells.starting_from_marks())),
        _ => Reply::edits(cells.applying_marks()),
    }
}

/// What a drag does to the cells that it crosses: it makes them like the first.
#[derive(Clone, Copy)]
pub(crate) enum Brush {
    Color { is_white: bool },
    Mark { is_marked: bool },
}

impl Brush {
    pub(crate) fn flipping<const SIDE: u8>(cell: Cell<SIDE>, white: Cells<SIDE>) -> Self {
        Self::Color {
            is_white: !white.contains(cell),
        }
    }

    pub(crate) fn marking<const SIDE: u8>(cell: Cell<SIDE>, marks: Cells<SIDE>) -> Self {
        Self::Mark {
            is_marked: !marks.contains(cell),
        }
    }

    /// What makes a cell match the brush, unless it does already.
    pub(crate) fn stroke<const SIDE: u8>(
        self,
        cell: Cell<SIDE>,
        white: Cells<SIDE>,
        marks: Cells<SIDE>,
    ) -> Option<Toggle<SIDE>> {
        match self {
            Self::Color { is_white } => {
                (white.contains(cell) != is_white).then_some(Toggle::Flip(cell))
            }
            Self::Mark { is_marked } => {
                (marks.contains(cell) != is_marked).then_some(Toggle::Mark(cell))
            }
        }
    }
}
