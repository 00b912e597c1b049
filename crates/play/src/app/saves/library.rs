//! An index of the saves. Storage is read through once, and after that one key at a time.

use std::collections::HashSet;
use std::sync::Arc;

use super::damage::{Damaged, check};
use super::entry::Entry;
use super::key::{KeyKind, id_in};
use super::removal::Removal;
use super::version_1;
use crate::bomb::BombId;
use crate::storage::{Save, SavedBomb, Store, Unreadable, bomb_key, parse, set_aside_key};

/// An index of the saves, with the latest first in each list.
#[derive(Default)]
pub struct Library {
    puzzles: Vec<Arc<Entry>>,
    bombs: Vec<Arc<SavedBomb>>,
    removals: Vec<Arc<Removal>>,
    /// The keys in those removals, which the other two lists leave out.
    removed: HashSet<String>,
    /// The records that can't be read. Damage to a puzzle's moves shows only once it is opened.
    damaged: Vec<Damaged>,
}

impl Library {
    /// Migrates what an earlier release left.
    pub(super) fn open(store: &mut Store) -> Self {
        let library = Self::scan(store);
        let is_older = |damaged: &Damaged| damaged.cause == Unreadable::Older;
        if !library.damaged.iter().any(is_older) && !version_1::has_other_keys(store) {
            return library;
        }
        version_1::migrate_in_place(store);
        Self::scan(store)
    }

    fn scan(store: &Store) -> Self {
        let mut library = Self::default();
        let keys = store.keys().into_iter();
        let (removals, others): (Vec<_>, Vec<_>) =
            keys.partition(|key| KeyKind::under(key) == KeyKind::Removal);
        // Removals come first, since they decide which of the others are listed.
        for key in removals.iter().chain(&others) {
            library.add(store, key);
        }
        library
    }

    pub fn puzzles(&self) -> &[Arc<Entry>] {
        &self.puzzles
    }

    pub(crate) fn bombs(&self) -> &[Arc<SavedBomb>] {
        &self.bombs
    }

    pub fn removals(&self) -> &[Arc<Removal>] {
        &self.removals
    }

    pub fn damaged(&self) -> &[Damaged] {
        &self.damaged
    }

    pub(crate) fn bomb(&self, id: BombId) -> Option<&SavedBomb> {
        let saved = self.bombs.iter().find(|saved| saved.bomb.id == id)?;
        Some(saved)
    }

    pub fn modules_of(&self, bomb: BombId) -> impl Iterator<Item = &Arc<Entry>> {
        let is_on_it = move |entry: &&Arc<Entry>| entry.bomb() == Some(bomb);
        self.puzzles.iter().filter(is_on_it)
    }

    pub(crate) fn is_removed(&self, key: &str) -> bool {
        self.removed.contains(key)
    }

    /// Catches up with a key that has changed.
    pub(super) fn reread(&mut self, store: &Store, key: &str) {
        if let Some(place) = self.damaged.iter().position(|damaged| damaged.key == key) {
            self.damaged.remove(place);
            self.add(store, &set_aside_key(key));
        }
        let mut released = Vec::new();
        match KeyKind::under(key) {
            KeyKind::Puzzle(_) => self.puzzles.retain(|entry| entry.key != key),
            KeyKind::Bomb => {
                let id = id_in(key).parse().ok();
                self.bombs.retain(|saved| Some(saved.bomb.id) != id);
            }
            KeyKind::Removal => released = self.forget_removal(key),
            _ => {}
        }
        self.add(store, key);
        for key in released {
            self.add(store, &key);
        }
    }

    /// Takes a puzzle whose moves have turned out to be unreadable off its list.
    pub(super) fn add_damaged(&mut self, damaged: Damaged) {
        self.puzzles.retain(|entry| entry.key != damaged.key);
        self.damaged.retain(|other| other.key != damaged.key);
        self.damaged.push(damaged);
    }

    /// Gives the keys that the removal held.
    fn forget_removal(&mut self, key: &str) -> Vec<String> {
        let mut removals = self.removals.iter();
        let Some(place) = removals.position(|removal| removal.key() == key) else {
            return Vec::new();
        };
        let forgotten = self.removals.remove(place);
        let rest = self.removals.iter();
        self.removed = rest.flat_map(|removal| removal.keys.clone()).collect();
        forgotten.keys.clone()
    }

    /// Lists a puzzle that this tab has just saved, without parsing it again.
    pub(super) fn relist(&mut self, entry: Entry) {
        self.puzzles.retain(|listed| listed.key != entry.key);
        self.list(entry);
    }

    fn list(&mut self, entry: Entry) {
        if !self.is_removed(&entry.key) {
            insert(&mut self.puzzles, entry, |entry| entry.summary.updated);
        }
    }

    /// The key must not be listed yet.
    fn add(&mut self, store: &Store, key: &str) {
        if !self.is_removed(key)
            && let Some(text) = store.get(key)
            && let Err(cause) = self.add_text(key, &text)
        {
            let key = key.to_owned();
            self.add_damaged(Damaged { key, text, cause });
        }
    }

    fn add_text(&mut self, key: &str, text: &str) -> Result<(), Unreadable> {
        match KeyKind::under(key) {
            KeyKind::Puzzle(kind) => {
                let Save { summary, .. } = parse(text)?;
                self.list(Entry {
                    key: key.to_owned(),
                    kind,
                    summary,
                });
            }
            KeyKind::Bomb => insert(&mut self.bombs, parse(text)?, |saved| saved.updated),
            KeyKind::Removal => {
                let removal: Removal = parse(text)?;
                self.removed.extend(removal.keys.iter().cloned());
                let removed = &self.removed;
                self.puzzles.retain(|entry| !removed.contains(&entry.key));
                self.bombs
                    .retain(|saved| !removed.contains(&bomb_key(saved.bomb.id)));
                insert(&mut self.removals, removal, |removal| removal.at);
            }
            _ => check(key, text)?,
        }
        Ok(())
    }
}

fn insert<T>(list: &mut Vec<Arc<T>>, item: T, time: fn(&T) -> u64) {
    let place = list.partition_point(|listed| time(listed) > time(&item));
    list.insert(place, Arc::new(item));
}
