//! Undo beyond one puzzle's moves: new puzzles, removals, cleared times, New bomb, a copied
//! command, Strike and Solved.

use super::Desk;
use super::notice::Offer;
use super::tracked::Tracked;
use super::undoable::Undoable;
use crate::puzzle::game::Command;
use solver::edgework::Piece;

/// How many new puzzles can be undone.
const DEPTH: usize = 20;

impl Desk {
    pub fn new_puzzle(&mut self) {
        let new = self.new_of_open_kind(self.session().is_generated());
        self.start_new(new);
    }

    pub(super) fn start_new(&mut self, new: Tracked) {
        self.keep_unless_blank();
        self.forget_undoable();
        let on_module = self.session().attempt().on_module;
        let mut earlier = std::mem::take(&mut self.replaced.earlier);
        let left = self.open_session(new);
        // There is nothing to go back to in a puzzle that was never begun.
        if !left.session.is_blank() || !self.session().is_blank() {
            earlier.push(left);
        }
        earlier.drain(..earlier.len().saturating_sub(DEPTH));
        self.replaced.earlier = earlier;
        // A rung has controls of its own.
        if self.session().rung().is_none() {
            self.act(|session| session.use_module_controls(on_module));
        }
    }

    pub fn can_undo(&self) -> bool {
        let has_earlier = self.session().game().can_undo() || !self.replaced.earlier.is_empty();
        !self.undoable.is_empty() || (self.is_on_puzzle() && has_earlier)
    }

    pub fn can_redo(&self) -> bool {
        self.session().game().can_redo() || !self.replaced.later.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(undoable) = self.undoable.pop() {
            self.take_back(undoable);
            return;
        }
        if !self.is_on_puzzle() {
            return;
        }
        if self.session().game().can_undo() {
            self.run(Command::Undo);
            // The typing that started this module and the leaving of the last were one move.
            let is_typed_over = matches!(self.offer, Some(Offer::Correct(_)));
            if !is_typed_over || self.session().game().can_undo() {
                return;
            }
        }
        if let Some(earlier) = self.replaced.earlier.pop() {
            let left = self.change_session(earlier);
            if left.session.is_blank() && left.session.game().checkpoints() == 0 {
                self.discard(&left);
            }
            self.replaced.later.push(left);
        }
    }

    pub fn redo(&mut self) {
        if self.session().game().can_redo() {
            self.run(Command::Redo);
        } else if let Some(later) = self.replaced.later.pop() {
            let left = self.change_session(later);
            self.replaced.earlier.push(left);
        }
    }

    /// Notes something that Undo can take back, and shows a notice with an Undo button.
    pub(super) fn offer_undo(&mut self, undoable: Undoable, text: &str) {
        self.undoable.push(undoable);
        self.tell_with_undo(text);
    }

    /// What happened on a module is undone only while it stays open, so never on another one.
    pub(super) fn forget_module_events(&mut self) {
        self.undoable.retain(|done| {
            !matches!(
                done,
                Undoable::Sent { .. } | Undoable::Strike { .. } | Undoable::Solved { .. }
            )
        });
    }

    /// For when the player has moved on, so that Undo takes back their next move and nothing older.
    pub(super) fn forget_undoable(&mut self) {
        self.undoable.clear();
        self.notice.take_if(|notice| notice.can_undo);
    }

    fn take_back(&mut self, undoable: Undoable) {
        self.notice = None;
        let mut reopened = None;
        match undoable {
            Undoable::Removal { removal, open } => {
                self.bring_back(&removal);
                reopened = open;
            }
            Undoable::EmptiedBin(deleted) => self.library.refill_bin(&mut self.store, &deleted),
            Undoable::ClearedTimes {
                kind,
                batch,
                before,
            } => self.restore_times(kind, batch, before),
            Undoable::TakenBomb { before, was_linked } => {
                self.change_bomb(|bomb| bomb.is_linked = was_linked);
                self.set_players_bomb(before);
            }
            Undoable::NewBomb { before, open } => {
                self.set_players_bomb(before);
                reopened = open;
            }
            Undoable::Solved { was_done } => _ = self.mark_done(was_done),
            Undoable::Sent { before } => self.act(|session| session.set_progress(before)),
            Undoable::Strike { before } => {
                self.act(|session| session.set_progress(before));
                self.count(Piece::Strikes, -1);
            }
        }
        if let Some(tracked) = reopened.and_then(|key| self.load(&key)) {
            self.open_session(tracked);
        }
        if let Some(Undoable::Removal { .. }) = self.undoable.last() {
            self.tell_with_undo("It is back. There is more that was removed.");
        }
    }
}
