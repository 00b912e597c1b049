//! Removing a save only lists its key. Nothing is copied, so it can always come back.

use std::collections::HashSet;

use super::library::Library;
use super::removal::Removal;
use super::save::bomb_key;
use super::store::Store;

impl Library {
    pub(crate) fn remove(&mut self, store: &mut Store, removal: &Removal) {
        store.set_json(&removal.key(), removal);
        self.reread(store, &removal.key());
    }

    pub(crate) fn bring_back(&mut self, store: &mut Store, removal_key: &str) {
        store.remove(removal_key);
        self.reread(store, removal_key);
    }

    /// Brings back each bomb that a listed module is on, however the two came to be apart.
    pub(crate) fn release_bombs_in_use(&mut self, store: &mut Store) {
        let bombs = self.puzzles().iter().filter_map(|entry| entry.bomb());
        for id in bombs.collect::<HashSet<_>>() {
            self.release(store, &bomb_key(id));
        }
    }

    /// Brings one save back, and leaves the rest that went with it.
    pub(crate) fn release(&mut self, store: &mut Store, key: &str) {
        if !self.is_removed(key) {
            return;
        }
        for removal in self.removals().to_vec() {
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
    pub(crate) fn empty_bin(&mut self, store: &mut Store) -> Vec<(String, String)> {
        self.release_bombs_in_use(store);
        let mut deleted = Vec::new();
        for removal in self.removals().to_vec() {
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

    pub(crate) fn refill_bin(&mut self, store: &mut Store, deleted: &[(String, String)]) {
        // In reverse, each removal is back before its saves are, so they never show as not removed.
        for (key, text) in deleted.iter().rev() {
            if store.get(key).is_none() {
                store.set_text(key, text);
                self.reread(store, key);
            }
        }
    }
}
