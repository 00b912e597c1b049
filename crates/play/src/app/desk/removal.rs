//! Removing puzzles and bombs, one at a time or in bulk, and bringing them back.

use std::collections::HashSet;

use super::Desk;
use super::undoable::{Replaced, Undoable};
use crate::bomb::BombId;
use crate::storage::{Removal, bomb_key};

impl Desk {
    pub fn remove_puzzle(&mut self, key: &str) {
        if self.open_key() != Some(key) {
            self.remove(vec![key.to_owned()], None);
            return;
        }
        self.keep();
        let next = self.module_along(1).filter(|next| next != key);
        match next.and_then(|next| self.load(&next)) {
            Some(next) => _ = self.open_session(next),
            None => self.show_bomb_alone(self.bomb.id),
        }
        self.remove(vec![key.to_owned()], Some(key.to_owned()));
    }

    pub fn remove_bomb(&mut self, id: BombId) {
        self.remove_bombs(&HashSet::from([id]));
    }

    pub fn clear_past_bombs(&mut self) {
        let ids = self.library.bombs().iter().map(|saved| saved.bomb.id);
        self.remove_bombs(&ids.filter(|&id| id != self.players.id).collect());
    }

    pub fn clear_finished(&mut self) {
        let puzzles = self.library.puzzles().iter();
        let finished = puzzles.filter(|entry| entry.is_finished());
        self.remove(finished.map(|entry| entry.key.clone()).collect(), None);
    }

    pub fn bring_back(&mut self, removal_key: &str) {
        self.library.bring_back(&mut self.store, removal_key);
        self.library.release_bombs_in_use(&mut self.store);
        self.undoable.retain(
            |done| !matches!(done, Undoable::Removal { removal, .. } if removal == removal_key),
        );
        self.notice = None;
    }

    /// This is what makes room in storage. The tab holds on to it all, for Undo.
    pub fn empty_bin(&mut self) {
        let deleted = self.library.empty_bin(&mut self.store);
        if !deleted.is_empty() {
            self.offer_undo(Undoable::EmptiedBin(deleted), "The bin is emptied.");
        }
    }

    fn remove_bombs(&mut self, ids: &HashSet<BombId>) {
        let puzzles = self.library.puzzles().iter();
        let modules = puzzles.filter(|entry| entry.bomb().is_some_and(|id| ids.contains(&id)));
        let mut keys: Vec<_> = modules.map(|entry| entry.key.clone()).collect();
        keys.extend(ids.iter().copied().map(bomb_key));
        self.remove(keys, None);
    }

    pub(super) fn put_in_bin(&mut self, keys: Vec<String>) -> Removal {
        let removal = Removal::new(self.entropy(), self.now(), keys);
        self.library.remove(&mut self.store, &removal);
        removal
    }

    /// `open` is the puzzle that undoing this goes back to.
    fn remove(&mut self, mut keys: Vec<String>, open: Option<String>) {
        keys.retain(|key| !self.library.is_removed(key));
        if keys.is_empty() {
            return;
        }
        self.replaced = Replaced::default();
        self.aside.take_if(|aside| keys.contains(&aside.key));
        let removal = self.put_in_bin(keys);
        let text = format!("Removed {}.", removal.describe());
        let removal = removal.key();
        self.offer_undo(Undoable::Removal { removal, open }, &text);
    }
}
