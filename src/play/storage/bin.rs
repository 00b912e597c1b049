//! Removing a save only lists its key. Nothing is copied, so it can always come back.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::save::{Record, Version};
use super::{Library, Store, bomb_key};
use crate::play::prose::{count, list};

/// What was removed by one press.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Removal {
    version: Version,
    id: String,
    /// Milliseconds since 1970.
    pub(crate) at: u64,
    pub(super) keys: Vec<String>,
}

impl Removal {
    pub(in crate::play) fn new(id: u64, at: u64, keys: Vec<String>) -> Self {
        Self {
            version: Version,
            id: format!("{id:016x}"),
            at,
            keys,
        }
    }

    pub(crate) fn key(&self) -> String {
        format!("removed:{}", self.id)
    }

    /// "Draco Plate", or "2 bombs and 5 puzzles".
    pub(crate) fn describe(&self) -> String {
        let records: Vec<_> = self.keys.iter().map(|key| Record::under(key)).collect();
        if let [Record::Puzzle(kind)] = records[..] {
            return kind.name.into();
        }
        let bombs = records
            .iter()
            .filter(|&&record| record == Record::Bomb)
            .count();
        let counts = [(bombs, "bomb"), (records.len() - bombs, "puzzle")];
        let present = counts.into_iter().filter(|&(number, _)| number > 0);
        list(present.map(|(number, noun)| count(number, noun)))
    }
}

impl Library {
    pub(in crate::play) fn remove(&mut self, store: &mut Store, removal: &Removal) {
        store.set_json(&removal.key(), removal);
        self.reread(store, &removal.key());
    }

    pub(in crate::play) fn bring_back(&mut self, store: &mut Store, removal_key: &str) {
        store.remove(removal_key);
        self.reread(store, removal_key);
    }

    /// Brings back each bomb that a listed module is on, however the two came to be apart.
    pub(in crate::play) fn release_bombs_in_use(&mut self, store: &mut Store) {
        let bombs = self.puzzles().iter().filter_map(|entry| entry.bomb());
        for id in bombs.collect::<HashSet<_>>() {
            self.release(store, &bomb_key(id));
        }
    }

    /// Brings one save back, and leaves the rest that went with it.
    pub(in crate::play) fn release(&mut self, store: &mut Store, key: &str) {
        if !self.is_removed(key) {
            return;
        }
        for removal in self.removals.clone() {
            let mut rest = Removal::clone(&removal);
            rest.keys.retain(|other| other != key);
            if rest.keys.is_empty() {
                self.bring_back(store, &removal.key());
            } else if rest != *removal {
                self.remove(store, &rest);
            }
        }
    }

    /// Deletes all that was removed. Gives each key with its text, for [`Self::refill_bin`].
    pub(in crate::play) fn empty_bin(&mut self, store: &mut Store) -> Vec<(String, String)> {
        self.release_bombs_in_use(store);
        let mut deleted = Vec::new();
        for removal in self.removals.clone() {
            for key in removal.keys.iter().cloned().chain([removal.key()]) {
                if let Some(text) = store.get(&key) {
                    store.remove(&key);
                    deleted.push((key, text));
                }
            }
            self.reread(store, &removal.key());
        }
        deleted
    }

    pub(in crate::play) fn refill_bin(&mut self, store: &mut Store, deleted: &[(String, String)]) {
        // Backwards, each removal comes before its saves, which are then never listed.
        for (key, text) in deleted.iter().rev() {
            if store.get(key).is_none() {
                store.set_text(key, text);
                self.reread(store, key);
            }
        }
    }
}
