//! The state that undo restores, and the moves between states.

use crate::play::history::Replay;
use crate::play::puzzle::{Mode, Puzzle};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet<P: Puzzle> {
    pub(crate) setup: P::Setup,
    pub(crate) work: P::Work,
    /// The work that Reset goes back to, if Solve or a lesson began with some already done.
    pub(super) start: Option<P::Work>,
    /// The readout as the player typed it, until the setup is changed on the board.
    pub(super) typed: Option<String>,
    /// How many checkpoints are out of sight. They are kept so that Reset Saves can be undone.
    pub(super) cleared: usize,
    /// For a checkpoint of a puzzle whose modes show different things, the mode to load it in.
    pub(super) saved_in: Option<Mode>,
}

impl<P: Puzzle> Default for Sheet<P> {
    fn default() -> Self {
        Self {
            setup: P::Setup::default(),
            work: P::Work::default(),
            start: None,
            typed: None,
            cleared: 0,
            saved_in: None,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Move<P: Puzzle> {
    /// Where the move can be seen.
    pub(super) mode: Mode,
    pub(super) change: Change<P>,
}

#[derive(Clone, Debug)]
pub(super) enum Change<P: Puzzle> {
    Edits(Vec<P::Edit>),
    Sheet(Sheet<P>),
}

impl<P: Puzzle> Replay<Sheet<P>> for Move<P> {
    fn replay(&self, before: &Sheet<P>) -> Sheet<P> {
        match &self.change {
            Change::Sheet(sheet) => sheet.clone(),
            Change::Edits(edits) => {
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
