//! Flipping and marking on a black and white grid.

use super::{Action, Reply};
use crate::play::flips::{Flips, Toggle};
use crate::play::puzzle::{Mode, Stance};
use crate::solver::grid::{Cell, Cells};

pub(crate) fn apply_marks<const SIDE: u8, Edit: From<Toggle<SIDE>>>(
    cells: Flips<SIDE>,
    stance: Stance,
) -> Reply<Edit> {
    match stance.mode {
        Mode::Read => Reply::action(Action::StartSolving(cells.starting_from_marks())),
        _ => Reply::edits(cells.applying_marks()),
    }
}

/// A drag gives every cell what its first press gave.
#[derive(Clone, Copy)]
pub(crate) enum Brush {
    Colour { is_white: bool },
    Mark { is_marked: bool },
}

impl Brush {
    pub(crate) fn flipping<const SIDE: u8>(cell: Cell<SIDE>, white: Cells<SIDE>) -> Self {
        Self::Colour {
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
            Self::Colour { is_white } => {
                (white.contains(cell) != is_white).then_some(Toggle::Flip(cell))
            }
            Self::Mark { is_marked } => {
                (marks.contains(cell) != is_marked).then_some(Toggle::Mark(cell))
            }
        }
    }
}
