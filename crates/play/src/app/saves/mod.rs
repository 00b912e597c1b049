//! The owner of the store and its index. No write replaces a puzzle that this tab has not seen.

pub mod backup;
mod entry;
mod key;
mod library;
mod removal;
mod version_1;

use std::cell::Cell;
use std::collections::HashSet;

use serde::Serialize;
use serde_json::value::RawValue;

pub use entry::Entry;
pub(crate) use key::{Record, id_in, puzzle_key};
use library::Library;
pub use removal::Removal;

use crate::bomb::BombId;
use crate::puzzle::kind::Kind;
use crate::storage::{Host, Save, Store, Unreadable, bomb_key};

pub struct Saves {
    /// Puzzles, bombs and the bin are written through this type, which keeps their index.
    pub store: Store,
    library: Library,
    /// Why a record has been left as it is, until the player has been told.
    unreadable: Cell<Option<Unreadable>>,
    /// Modules that come in one link, or in one millisecond, still keep their order.
    last_place: Cell<u64>,
}

/// A write that was refused, because the record is not as the writer last saw it.
#[derive(Debug, PartialEq)]
pub(crate) struct Unseen;

impl Saves {
    pub(crate) fn new(host: Box<dyn Host>) -> Self {
        let mut store = Store::new(host);
        let (library, unreadable) = Library::open(&mut store);
        Self {
            store,
            library,
            unreadable: Cell::new(unreadable),
            last_place: Cell::new(0),
        }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// Catches up with a key that another tab has written.
    pub(crate) fn reread(&mut self, key: &str) {
        self.library.reread(&self.store, key);
    }

    /// Reads all of storage again, when there is no telling what has changed.
    pub(crate) fn refresh(&mut self) {
        (self.library, _) = Library::open(&mut self.store);
    }

    /// Gives the value, or notes for the player why there is none.
    pub(crate) fn readable<T>(&self, outcome: Result<T, Unreadable>) -> Option<T> {
        outcome
            .inspect_err(|&cause| self.unreadable.set(Some(cause)))
            .ok()
    }

    pub(crate) fn take_unreadable(&self) -> Option<Unreadable> {
        self.unreadable.take()
    }

    pub(crate) fn new_key(&self, kind: &Kind) -> String {
        puzzle_key(kind, &format!("{:016x}", self.store.entropy()))
    }

    /// A place in a bomb's order that is after all its modules, and after the last one given.
    pub(crate) fn next_place(&self, bomb: BombId) -> u64 {
        let places = self
            .library
            .modules_of(bomb)
            .filter_map(|entry| entry.added());
        let last = places.fold(self.last_place.get(), u64::max);
        self.last_place
            .set(self.store.now().max(last.saturating_add(1)));
        self.last_place.get()
    }

    /// Stores a puzzle in place of the text that was `seen`, and gives its new text.
    pub(crate) fn write_puzzle(
        &mut self,
        entry: Entry,
        game: Box<RawValue>,
        seen: Option<&str>,
    ) -> Result<String, Unseen> {
        if self
            .store
            .get(&entry.key)
            .is_some_and(|text| Some(&*text) != seen)
        {
            return Err(Unseen);
        }
        let text = self
            .store
            .set_json(&entry.key, &Save::new(entry.summary.clone(), game));
        self.library.relist(entry);
        Ok(text)
    }

    /// Stores a bomb or a removal, which the caller has only just read or made.
    pub(crate) fn write(&mut self, key: &str, record: &impl Serialize) {
        self.store.set_json(key, record);
        self.reread(key);
    }

    /// Deletes a record, without the bin.
    pub(crate) fn delete(&mut self, key: &str) {
        self.store.remove(key);
        self.reread(key);
    }

    /// Lists the keys in the bin. Nothing is copied, so they can always come back.
    pub(crate) fn put_in_bin(&mut self, mut keys: Vec<String>) -> Option<Removal> {
        keys.retain(|key| !self.library.is_removed(key));
        if keys.is_empty() {
            return None;
        }
        let removal = Removal::new(self.store.entropy(), self.store.now(), keys);
        self.write(&removal.key(), &removal);
        Some(removal)
    }

    pub(crate) fn bring_back(&mut self, removal_key: &str) {
        self.delete(removal_key);
        self.release_bombs_in_use();
    }

    /// Brings one save back, and leaves the rest that went with it.
    pub(crate) fn release(&mut self, key: &str) {
        if !self.library.is_removed(key) {
            return;
        }
        for removal in self.library.removals().to_vec() {
            let mut rest = Removal::clone(&removal);
            rest.keys.retain(|other| other != key);
            if rest.keys.is_empty() {
                self.delete(&removal.key());
            } else if rest != *removal {
                self.write(&rest.key(), &rest);
            }
        }
    }

    /// Deletes all that was removed. Gives each key with its text, for [`Self::refill_bin`].
    pub(crate) fn empty_bin(&mut self) -> Vec<(String, String)> {
        self.release_bombs_in_use();
        let mut deleted = Vec::new();
        for removal in self.library.removals().to_vec() {
            for key in removal.keys.iter().cloned().chain([removal.key()]) {
                if let Some(text) = self.store.get(&key) {
                    self.store.remove(&key);
                    deleted.push((key, text));
                }
            }
            self.reread(&removal.key());
        }
        deleted
    }

    pub(crate) fn refill_bin(&mut self, deleted: &[(String, String)]) {
        // In reverse, each removal is back before its saves are, so they never show as not removed.
        for (key, text) in deleted.iter().rev() {
            if self.store.get(key).is_none() {
                self.store.set_text(key, text);
                self.reread(key);
            }
        }
    }

    /// Brings back each bomb that a listed module is on, however the two came to be apart.
    fn release_bombs_in_use(&mut self) {
        let bombs = self
            .library
            .puzzles()
            .iter()
            .filter_map(|entry| entry.bomb());
        for id in bombs.collect::<HashSet<_>>() {
            self.release(&bomb_key(id));
        }
    }
}
