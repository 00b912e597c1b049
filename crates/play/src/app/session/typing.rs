//! Typing a readout, and telling a correction from another puzzle that is typed over this one.
//!
//! Typing that changes a value or two is a correction. Typing that replaces more starts another
//! module, so the work, the bomb and the place in the rail stay with the one before.

use super::Session;
use super::overtyping::{Entered, Overtyping, Successor, Typing};
use solver::text::problem::Problem;
use solver::text::reading::MAX_READOUT;

/// Someone who mends a readout changes no more values than this in one go.
const MOST_MENDED: usize = 2;

impl Session {
    /// Takes the readout field's new text.
    pub fn type_in(&mut self, text: &str, typing: Typing) {
        let is_erasing = text.len() < self.game.text().len() && !typing.is_pasted;
        self.has_old_values &= !typing.replaces_all;
        self.overtype(|session| session.retype(text, typing.is_pasted));
        let is_whole_again = !is_erasing && self.game.readout().is_some();
        if typing.replaces_all || text.trim().is_empty() || is_whole_again {
            let entered = if typing.is_pasted {
                Entered::Pasted
            } else {
                Entered::Typed
            };
            self.split_if_replaced(entered);
            self.end_overtyping();
        }
    }

    /// Makes a move that enters part of the readout. The first of a run notes how the puzzle was.
    pub(crate) fn overtype(&mut self, typing: impl FnOnce(&mut Self)) {
        let before = self.take_overtyping().or_else(|| self.begin_overtyping());
        typing(self);
        let revision = self.game.revision();
        self.overtyping = before.map(|before| Overtyping { revision, ..before });
    }

    /// If the run has done more than mend the puzzle, puts it back and passes the new text on.
    pub(crate) fn split_if_replaced(&mut self, entered: Entered) {
        match self.take_overtyping() {
            Some(before) if !self.mends(&before.readout) => {
                let text = self.game.text();
                self.successor = Some(Successor {
                    text,
                    entered,
                    old_readout: before.readout,
                });
                self.change(|game| _ = game.load(&before.game));
            }
            before => self.overtyping = before,
        }
    }

    pub(crate) fn end_overtyping(&mut self) {
        self.overtyping = None;
        self.has_old_values = false;
    }

    pub(crate) fn take_successor(&mut self) -> Option<Successor> {
        self.successor.take()
    }

    pub(crate) fn start_as(&mut self, successor: Successor) {
        self.retype(&successor.text, successor.entered == Entered::Pasted);
        self.has_old_values = successor.entered == Entered::InPart;
        self.typed_over = Some(successor.old_readout);
    }

    /// Tells, the first time that the readout is whole, whether it is the one before typed again.
    pub(crate) fn turns_out_to_mend(&mut self) -> bool {
        let old = self.typed_over.take_if(|_| self.game.readout().is_some());
        old.is_some_and(|old| self.mends(&old))
    }

    /// Replaces the readout, as a move of its own.
    pub(crate) fn rewrite(&mut self, text: &str) {
        self.game.end_typing();
        self.retype(text, false);
        self.game.end_typing();
    }

    /// As [`Self::rewrite`], but the next keys extend the move, so Undo never stops at half a
    /// readout.
    pub(crate) fn rewrite_so_far(&mut self, text: &str) {
        let before = self.game.revision();
        self.rewrite(text);
        if self.game.revision() != before {
            self.game.go_on_typing();
        }
    }

    pub(crate) fn retype(&mut self, text: &str, is_pasted: bool) {
        self.refused = Problem::unless_within(MAX_READOUT, "readout", text).err();
        if self.refused.is_none() && !self.is_generated() {
            self.change(|game| game.retype(text));
            self.is_asked = is_pasted;
        }
    }

    /// None unless it is a module with a whole readout, none of which is left from another module.
    fn begin_overtyping(&self) -> Option<Overtyping> {
        if self.module.is_none() || self.has_old_values {
            return None;
        }
        Some(Overtyping {
            readout: self.game.readout()?,
            game: self.game.save(),
            revision: self.game.revision(),
        })
    }

    /// None if another move has come since the last key.
    fn take_overtyping(&mut self) -> Option<Overtyping> {
        let revision = self.game.revision();
        let before = self.overtyping.take()?;
        (before.revision == revision).then_some(before)
    }

    /// Whether the text is this readout again, with a value or two put right.
    fn mends(&self, readout: &str) -> bool {
        let text = self.best_text();
        let old: Vec<_> = readout.split(' ').collect();
        let new: Vec<_> = text.split_whitespace().collect();
        let added = new.iter().filter(|value| !old.contains(value)).count();
        let gone = old.iter().filter(|value| !new.contains(value)).count();
        let is_as_long = self.game.readout().is_some() || new.len() >= old.len();
        is_as_long && added.min(gone) <= MOST_MENDED
    }
}
