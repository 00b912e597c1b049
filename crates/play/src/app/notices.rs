//! The owner of what the page says, and of what Undo takes back beyond a puzzle's own moves.
//!
//! What was destroyed can be brought back: a notice offers Undo only while the last thing on the
//! stack is the one that it tells of.

use std::sync::Arc;

use super::open_puzzle::OpenPuzzle;
use super::saves::Entry;
use crate::bomb::BombId;
use crate::practice::{Cleared, Mistakes};
use crate::puzzle::kind::Kind;
use crate::puzzle::read_back::Progress;
use crate::puzzle::training::Mistake;
use crate::storage::{PlayersBomb, Rollback};

/// How many new puzzles can be undone.
const DEPTH: usize = 20;

#[derive(Default)]
pub struct Notices {
    notice: Option<Notice>,
    /// How many notices there have been.
    shown: u32,
    /// Saved work on the puzzle that a link has just opened afresh.
    pub saved_work: Option<Arc<Entry>>,
    /// What has been done since the last move, and is in no puzzle's history.
    undoable: Vec<Undoable>,
    pub(super) new_puzzles: NewPuzzles,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    /// Whether it tells of something that Undo takes back.
    pub can_undo: bool,
    /// Tells it from an earlier notice with the same words.
    number: u32,
}

/// New puzzle puts one puzzle in another's place. Undo goes back, and Redo forward again.
#[derive(Default)]
pub(super) struct NewPuzzles {
    pub(super) earlier: Vec<OpenPuzzle>,
    pub(super) later: Vec<OpenPuzzle>,
}

/// Where there is an `open`, it is the key of the puzzle to go back to.
pub(super) enum Undoable {
    Removal {
        removal: String,
        open: Option<String>,
    },
    /// The bin was emptied, or a record that can't be read was removed.
    Deletion(Rollback),
    ClearedTimes {
        kind: &'static Kind,
        batch: Cleared,
        /// What had been cleared already.
        before: Cleared,
    },
    ClearedMistakes(Mistakes),
    /// A log has added these, and it may be someone else's.
    LogMistakes {
        added: Vec<Mistake>,
        /// What there was before, of which the oldest may have made way.
        before: Mistakes,
    },
    NewBomb {
        before: PlayersBomb,
        open: Option<String>,
    },
    TakenBomb {
        bomb: BombId,
        before: PlayersBomb,
        was_linked: bool,
    },
    OnModule(ModuleEvent),
}

/// Something that happened on the open module. It is undone only while that stays open.
pub(super) enum ModuleEvent {
    Strike { before: Progress },
    Sent { before: Progress },
    Solved { was_done: bool },
}

impl Notices {
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn dismiss(&mut self) {
        self.notice = None;
    }

    pub fn show(&mut self, text: &str) {
        self.set(text, false);
    }

    /// Tells of what the next Undo takes back.
    pub(super) fn show_with_undo(&mut self, text: &str) {
        self.set(text, true);
    }

    fn set(&mut self, text: &str, can_undo: bool) {
        self.shown += 1;
        self.notice = Some(Notice {
            text: text.into(),
            can_undo,
            number: self.shown,
        });
    }

    /// Notes something that Undo can take back, and says so.
    pub(super) fn offer_undo(&mut self, undoable: Undoable, text: &str) {
        self.push(undoable);
        self.show_with_undo(text);
    }

    pub(super) fn push(&mut self, undoable: Undoable) {
        self.withdraw_offer();
        self.undoable.push(undoable);
    }

    pub(super) fn pop(&mut self) -> Option<Undoable> {
        let last = self.undoable.pop()?;
        self.notice = None;
        Some(last)
    }

    pub(super) fn last(&self) -> Option<&Undoable> {
        self.undoable.last()
    }

    /// For a removal that has been brought back by its own button.
    pub(super) fn forget_removal(&mut self, key: &str) {
        self.undoable
            .retain(|done| !matches!(done, Undoable::Removal { removal, .. } if removal == key));
        self.notice = None;
    }

    /// For when the player has moved on, so that Undo takes back their next move and nothing older.
    pub(super) fn forget_undoable(&mut self) {
        self.undoable.clear();
        self.withdraw_offer();
    }

    /// Drops all that is about the puzzle that was open.
    pub(super) fn leave_puzzle(&mut self) {
        self.saved_work = None;
        self.new_puzzles = NewPuzzles::default();
        self.undoable
            .retain(|done| !matches!(done, Undoable::OnModule(_)));
    }

    fn withdraw_offer(&mut self) {
        self.notice.take_if(|notice| notice.can_undo);
    }
}

impl NewPuzzles {
    /// Adds a puzzle that a new one has replaced. Nothing can then be redone.
    pub(super) fn push(&mut self, left: Option<OpenPuzzle>) {
        self.earlier.extend(left);
        self.earlier
            .drain(..self.earlier.len().saturating_sub(DEPTH));
        self.later.clear();
    }
}
