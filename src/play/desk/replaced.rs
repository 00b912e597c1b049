//! New puzzle puts one session in another's place. Undo goes back, and Redo forward again.

use super::Desk;
use super::shelf::Filed;
use crate::play::game::Command;

/// How many new puzzles can be undone.
const DEPTH: usize = 20;

#[derive(Default)]
pub(super) struct Replaced {
    earlier: Vec<Filed>,
    later: Vec<Filed>,
}

impl Desk {
    pub(crate) fn new_puzzle(&mut self) {
        self.replace(self.fresh(self.session().is_generated()));
    }

    pub(super) fn replace(&mut self, new: Filed) {
        let on_module = self.session().attempt().on_module;
        let mut earlier = std::mem::take(&mut self.replaced.earlier);
        let left = self.put(new);
        // There is nothing to go back to in a puzzle that was never begun.
        if !left.session.game().text().is_empty() {
            earlier.push(left);
        }
        earlier.drain(..earlier.len().saturating_sub(DEPTH));
        self.replaced.earlier = earlier;
        self.act(|session| session.use_module_controls(on_module));
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.session().game().can_undo()
            || self.notice().is_some_and(|notice| notice.can_undo)
            || !self.replaced.earlier.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.session().game().can_redo() || !self.replaced.later.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        if self.notice().is_some_and(|notice| notice.can_undo) {
            self.restore();
        } else if self.session().game().can_undo() {
            self.run(Command::Undo);
        } else if let Some(earlier) = self.replaced.earlier.pop() {
            let left = self.swap(earlier);
            self.replaced.later.push(left);
        }
    }

    pub(crate) fn redo(&mut self) {
        if self.session().game().can_redo() {
            self.run(Command::Redo);
        } else if let Some(later) = self.replaced.later.pop() {
            let left = self.swap(later);
            self.replaced.earlier.push(left);
        }
    }
}
