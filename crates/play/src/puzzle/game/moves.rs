//! The moves that lead from one sheet to the next.

use crate::puzzle::history::Replay;
use crate::puzzle::mode::Mode;
use crate::puzzle::{Puzzle, SheetOf};

#[derive(Clone, Debug)]
pub(super) struct Move<P: Puzzle> {
    /// The mode that it was made in. Undo and Redo switch to it, so that their effect is seen.
    pub(super) mode: Mode,
    pub(super) change: Change<P>,
}

#[derive(Clone, Debug)]
pub(super) enum Change<P: Puzzle> {
    Edits(Vec<P::Edit>),
    Sheet(SheetOf<P>),
}

impl<P: Puzzle> Replay<SheetOf<P>> for Move<P> {
    fn replay(&self, before: &SheetOf<P>) -> SheetOf<P> {
        self.change.outcome(before)
    }
}

impl<P: Puzzle> Change<P> {
    pub(super) fn outcome(&self, before: &SheetOf<P>) -> SheetOf<P> {
        match self {
            Self::Sheet(sheet) => sheet.clone(),
            Self::Edits(edits) => {
                let mut sheet = before.clone();
                for edit in edits {
                    P::apply(edit, &mut sheet.setup, &mut sheet.work);
                }
                if sheet.setup != before.setup {
                    sheet.typed = None;
                }
                sheet
            }
        }
    }
}
