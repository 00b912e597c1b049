//! An index of the saves. Storage is read through once, and after that one key at a time.

use std::collections::HashSet;
use std::sync::Arc;

use super::save::{Record, parse};
use super::{Removal, Save, SavedBomb, Store, Summary, Unreadable, bomb_key, version_1};
use crate::play::bomb::BombId;
use crate::play::practice::Exercise;
use crate::play::prose::{ago, clock};
use crate::play::puzzle::Kind;

/// Each list has the latest first.
#[derive(Default)]
pub(crate) struct Library {
    puzzles: Vec<Arc<Entry>>,
    bombs: Vec<Arc<SavedBomb>>,
    pub(super) removals: Vec<Arc<Removal>>,
    /// The keys in those removals, which the other two lists leave out.
    removed: HashSet<String>,
}

/// A puzzle, as lists know it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) key: String,
    pub(crate) kind: &'static Kind,
    pub(crate) summary: Summary,
}

impl Entry {
    pub(crate) fn is_generated(&self) -> bool {
        self.summary.place.mode.is_generated()
    }

    pub(crate) fn bomb(&self) -> Option<BombId> {
        Some(self.summary.module.as_ref()?.bomb)
    }

    /// The name that the player gave it.
    pub(crate) fn name(&self) -> Option<&str> {
        self.summary.module.as_ref()?.name.as_deref()
    }

    /// Whether it is a module that was marked as solved, or a generated puzzle that was won.
    pub(crate) fn is_finished(&self) -> bool {
        match &self.summary.module {
            Some(module) => module.is_done,
            None => self.summary.attempt.is_scored(),
        }
    }

    /// `now` is in milliseconds since 1970.
    pub(crate) fn describe(&self, now: u64) -> String {
        let attempt = self.summary.attempt;
        let origin = match attempt.exercise {
            Some(Exercise::Rung(rung)) => format!("lesson “{}”", rung.name()),
            Some(Exercise::Daily { day, .. }) => format!("puzzle of {}", day.in_words()),
            None if self.is_generated() => format!("generated, {}", clock(attempt.seconds)),
            None if self.kind.is_on_bomb => "read".into(),
            None => "designed".into(),
        };
        let name = self.name().unwrap_or(self.kind.name);
        let age = ago(now.saturating_sub(self.summary.updated));
        format!("{name}, {origin}, {age}")
    }

    /// The part of its readout that tells it from others. A `|` starts what only a save needs.
    pub(crate) fn gist(&self) -> &str {
        self.summary.readout.split(" | ").next().unwrap_or_default()
    }
}

impl Library {
    /// Migrates what an earlier release left, and tells of a save that had to be left out.
    pub(crate) fn open(store: &mut Store) -> (Self, Option<Unreadable>) {
        let (library, unreadable) = Self::scan(store);
        if unreadable != Some(Unreadable::Older) && !version_1::has_other_keys(store) {
            return (library, unreadable);
        }
        version_1::migrate_in_place(store);
        Self::scan(store)
    }

    fn scan(store: &Store) -> (Self, Option<Unreadable>) {
        let mut library = Self::default();
        let mut unreadable = None;
        let (removals, others): (Vec<_>, Vec<_>) =
            (store.keys().into_iter()).partition(|key| Record::under(key) == Record::Removal);
        // Removals come first, since they decide which of the others are listed.
        for key in removals.iter().chain(&others) {
            if let Err(cause) = library.add(store, key)
                && unreadable != Some(Unreadable::Older)
            {
                unreadable = Some(cause);
            }
        }
        (library, unreadable)
    }

    pub(crate) fn puzzles(&self) -> &[Arc<Entry>] {
        &self.puzzles
    }

    pub(crate) fn bombs(&self) -> &[Arc<SavedBomb>] {
        &self.bombs
    }

    pub(crate) fn removals(&self) -> &[Arc<Removal>] {
        &self.removals
    }

    pub(crate) fn bomb(&self, id: BombId) -> Option<&SavedBomb> {
        let saved = self.bombs.iter().find(|saved| saved.bomb.id == id)?;
        Some(saved)
    }

    pub(crate) fn modules_of(&self, bomb: BombId) -> impl Iterator<Item = &Arc<Entry>> {
        let is_on_it = move |entry: &&Arc<Entry>| entry.bomb() == Some(bomb);
        self.puzzles.iter().filter(is_on_it)
    }

    pub(crate) fn is_removed(&self, key: &str) -> bool {
        self.removed.contains(key)
    }

    /// Catches up with a key that has changed. One that can't be read is left out.
    pub(crate) fn reread(&mut self, store: &Store, key: &str) {
        let mut released = Vec::new();
        match Record::under(key) {
            Record::Puzzle(_) => self.puzzles.retain(|entry| entry.key != key),
            Record::Bomb => {
                let id = key.split_once(':').and_then(|(_, id)| id.parse().ok());
                self.bombs.retain(|saved| Some(saved.bomb.id) != id);
            }
            Record::Removal => {
                if let Some(place) = self
                    .removals
                    .iter()
                    .position(|removal| removal.key() == key)
                {
                    released.clone_from(&self.removals.remove(place).keys);
                    self.removed = self
                        .removals
                        .iter()
                        .flat_map(|removal| removal.keys.clone())
                        .collect();
                }
            }
            Record::Other => return,
        }
        _ = self.add(store, key);
        for key in released {
            _ = self.add(store, &key);
        }
    }

    /// Lists a puzzle that this tab has just saved, without parsing it again.
    pub(crate) fn relist(&mut self, entry: Entry) {
        self.puzzles.retain(|listed| listed.key != entry.key);
        self.list(entry);
    }

    fn list(&mut self, entry: Entry) {
        if !self.is_removed(&entry.key) {
            insert(&mut self.puzzles, entry, |entry| entry.summary.updated);
        }
    }

    /// The key must not be listed yet.
    fn add(&mut self, store: &Store, key: &str) -> Result<(), Unreadable> {
        let Some(text) = store.get(key).filter(|_| !self.is_removed(key)) else {
            return Ok(());
        };
        match Record::under(key) {
            Record::Puzzle(kind) => {
                let Save { summary, .. } = parse(&text)?;
                let key = key.to_owned();
                self.list(Entry { key, kind, summary });
            }
            Record::Bomb => insert(&mut self.bombs, parse(&text)?, |saved| saved.updated),
            Record::Removal => {
                let removal: Removal = parse(&text)?;
                self.removed.extend(removal.keys.iter().cloned());
                let removed = &self.removed;
                self.puzzles.retain(|entry| !removed.contains(&entry.key));
                self.bombs
                    .retain(|saved| !removed.contains(&bomb_key(saved.bomb.id)));
                insert(&mut self.removals, removal, |removal| removal.at);
            }
            Record::Other => {}
        }
        Ok(())
    }
}

fn insert<T>(list: &mut Vec<Arc<T>>, item: T, time: fn(&T) -> u64) {
    let place = list.partition_point(|listed| time(listed) > time(&item));
    list.insert(place, Arc::new(item));
}
