//! The owner of the store and its index. No write replaces a record that this tab has not seen.

pub mod backup;
mod damage;
mod entry;
mod key;
mod library;
pub(crate) mod merge;
mod removal;
mod room;
mod version_1;

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

pub use damage::Damaged;
pub use entry::Entry;
pub(crate) use key::{KeyKind, id_in, puzzle_key};
use library::Library;
use merge::{Merged, Source};
pub use removal::Removal;
use room::Room;

use crate::bomb::{Bomb, BombId};
use crate::puzzle::kind::Kind;
use crate::storage::{Host, Rollback, Save, SavedBomb, Store, Unreadable, bomb_key, json, parse};

pub struct Saves {
    /// Puzzles, bombs and the bin are written through this type, which keeps their index.
    pub store: Store,
    library: Library,
    room: Room,
    /// The records that have been found unreadable, until the player has been told.
    unreported: RefCell<Vec<Damaged>>,
    /// Modules that come in one link, or in one millisecond, still keep their order.
    last_place: Cell<u64>,
    /// The bomb that was last read, with its text. Every move reads it, and it seldom differs.
    last_bomb: RefCell<Option<(String, Bomb)>>,
}

/// A write that was refused, because the record is not as the writer last saw it.
#[derive(Debug, PartialEq)]
pub(crate) struct Unseen;

impl Saves {
    pub(crate) fn new(host: Box<dyn Host>) -> Self {
        let mut store = Store::new(host);
        let library = Library::open(&mut store);
        Self {
            store,
            unreported: RefCell::new(library.damaged().to_vec()),
            library,
            room: Room::default(),
            last_place: Cell::new(0),
            last_bomb: RefCell::default(),
        }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// A bomb as storage itself has it, even in the bin.
    pub(crate) fn bomb(&self, id: BombId) -> Option<Bomb> {
        let text = self.store.get(&bomb_key(id))?;
        let mut last = self.last_bomb.borrow_mut();
        if last.as_ref().is_none_or(|(seen, _)| *seen != text) {
            let SavedBomb { bomb, .. } = parse(&text).ok()?;
            *last = Some((text, bomb));
        }
        last.as_ref().map(|(_, bomb)| bomb.clone())
    }

    /// Catches up with a key that another tab has written.
    pub(crate) fn reread(&mut self, key: &str) {
        self.library.reread(&self.store, key);
        self.room.forget(&self.store, key);
    }

    /// Reads all of storage again, when there is no telling what has changed.
    pub(crate) fn refresh(&mut self) {
        let before = std::mem::replace(&mut self.library, Library::open(&mut self.store));
        for damaged in before.damaged() {
            if damaged.is_in(&self.store) && !self.library.is_removed(&damaged.key) {
                self.library.add_damaged(damaged.clone());
            }
        }
        self.room = Room::default();
    }

    /// Whether [`Self::settle`] has nothing to do.
    pub(crate) fn is_settled(&self) -> bool {
        let mut damaged = self.library.damaged().iter();
        !self.store.has_waiting() && damaged.all(|damaged| damaged.is_in(&self.store))
    }

    /// Stores what is waiting, if there is room or some can be made, and follows damaged records
    /// that have been replaced.
    pub(crate) fn settle(&mut self) {
        self.make_room();
        for damaged in self.library.damaged().to_vec() {
            if !damaged.is_in(&self.store) {
                self.reread(&damaged.key);
            }
        }
    }

    /// Tells whether anything made way.
    fn make_room(&mut self) -> bool {
        self.room.make(&mut self.store, &self.library)
    }

    /// Merges each waiting write with what another tab has stored under its key since.
    pub(crate) fn merge_overtaken(&mut self) -> Vec<Merged> {
        let mut records = Vec::new();
        for (key, text) in self.store.overtaken() {
            self.store.give_up(&key);
            // The other tab may have stored the very same.
            let is_news = |text: &String| self.store.get(&key).as_ref() != Some(text);
            records.extend(text.filter(is_news).map(|text| (key, text)));
        }
        merge::merge(self, records, Source::Tab).records
    }

    /// Gives what a key was read as, or notes for the player why there is nothing.
    pub(crate) fn readable<T>(&self, key: &str, outcome: Result<T, Unreadable>) -> Option<T> {
        if let Err(cause) = outcome
            && let Some(text) = self.store.get(key)
        {
            let key = key.to_owned();
            let mut unreported = self.unreported.borrow_mut();
            unreported.retain(|other| other.key != key);
            unreported.push(Damaged { key, text, cause });
        }
        outcome.ok()
    }

    pub(crate) fn has_unreported(&self) -> bool {
        !self.unreported.borrow().is_empty()
    }

    /// Lists the records that have been found unreadable, and gives what to say of them.
    pub(crate) fn report_damage(&mut self) -> String {
        let found = self.unreported.take();
        let notice = damage::notice(&found);
        found
            .into_iter()
            .for_each(|damaged| self.library.add_damaged(damaged));
        notice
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
        let text = json(&Save::new(entry.summary.clone(), game));
        self.store.set_text(&entry.key, &text);
        self.room.forget(&self.store, &entry.key);
        self.library.relist(entry);
        Ok(text)
    }

    /// Stores a bomb or a removal, which the caller has only just read or made.
    pub(crate) fn write(&mut self, key: &str, record: &(impl Serialize + DeserializeOwned)) {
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
        if self.library.is_removed(key) {
            self.release_all(&HashSet::from([key.to_owned()]));
        }
    }

    fn release_all(&mut self, keys: &HashSet<String>) {
        for removal in self.library.removals().to_vec() {
            let mut rest = Removal::clone(&removal);
            rest.keys.retain(|key| !keys.contains(key));
            if rest.keys.is_empty() {
                self.delete(&removal.key());
            } else if rest != *removal {
                self.write(&rest.key(), &rest);
            }
        }
    }

    /// The keys of all that is in the bin, and of its rows.
    pub(crate) fn bin(&mut self) -> Vec<String> {
        self.release_bombs_in_use();
        let removals = self.library.removals().iter();
        removals
            .flat_map(|removal| removal.keys.iter().cloned().chain([removal.key()]))
            .collect()
    }

    /// Deletes records, so that only [`Self::roll_back`] gives them back.
    pub(crate) fn delete_all(&mut self, keys: Vec<String>) -> Rollback {
        self.room = Room::default();
        let rollback = Rollback::delete(&mut self.store, &keys, |store| {
            _ = self.room.make(store, &self.library)
        });
        self.refresh();
        rollback
    }

    pub(crate) fn roll_back(&mut self, rollback: Rollback) {
        rollback.undo(&mut self.store);
        self.refresh();
    }

    /// Brings back each bomb that a listed module is on, however the two came to be apart.
    fn release_bombs_in_use(&mut self) {
        let bombs = self
            .library
            .puzzles()
            .iter()
            .filter_map(|entry| entry.bomb());
        self.release_all(&bombs.map(bomb_key).collect());
    }
}
