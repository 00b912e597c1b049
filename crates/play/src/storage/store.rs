//! Storage that always works: a write that the browser refuses waits in memory.
//!
//! A waiting write is made only over the text that it was meant to replace.

use indexmap::IndexMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::host::{Host, Refusal};
use super::save::{json, parse, set_aside_key};
use crate::practice::Day;

/// Other pages on the same host share the storage.
const PREFIX: &str = "cellmate:";

pub struct Store {
    host: Box<dyn Host>,
    /// In the order in which to try them again.
    waiting: IndexMap<String, Waiting>,
    /// Why the last write that failed did so.
    cause: Refusal,
}

struct Waiting {
    /// None removes the key.
    text: Option<String>,
    /// What storage held when the write was first refused.
    replaces: Option<String>,
    /// A migration holds no new work, so a reload loses nothing of it.
    is_migration: bool,
}

impl Store {
    pub(crate) fn new(host: Box<dyn Host>) -> Self {
        Self {
            host,
            waiting: IndexMap::new(),
            cause: Refusal::Full,
        }
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.host.now()
    }

    /// By the player's own clock.
    pub fn today(&self) -> Day {
        Day::at((self.now() / 1000) as i64 + 60 * self.host.time_zone())
    }

    pub(crate) fn entropy(&self) -> u64 {
        self.host.entropy()
    }

    /// The key that the browser means by this name, if it is one of ours.
    pub fn key_of(name: &str) -> Option<&str> {
        name.strip_prefix(PREFIX)
    }

    pub(crate) fn keys(&self) -> Vec<String> {
        let names = self.host.keys();
        let stored = names.iter().filter_map(|name| Self::key_of(name));
        let stored = stored.filter(|key| !self.is_waiting(key));
        let waiting = self.waiting.keys().map(String::as_str);
        waiting.chain(stored).map(str::to_owned).collect()
    }

    pub(crate) fn get(&self, key: &str) -> Option<String> {
        match self.waiting.get(key) {
            Some(waiting) => waiting.text.clone(),
            None => self.stored(key),
        }
    }

    /// None if there is no such record, or if it can't be read.
    pub(crate) fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        parse(&self.get(key)?).ok()
    }

    /// A key that is waiting already keeps its place, until [`Self::retry`].
    pub(crate) fn set_text(&mut self, key: &str, text: &str) {
        if let Some(waiting) = self.waiting.get_mut(key) {
            waiting.text = Some(text.to_owned());
            waiting.is_migration = false;
        } else if !self.write(key, Some(text)) {
            self.wait(key.to_owned(), Some(text.to_owned()), false);
        }
    }

    /// Stores a record. One under the same key that can't be read is first set aside.
    pub(crate) fn set_json<T: Serialize + DeserializeOwned>(&mut self, key: &str, record: &T) {
        if let Some(old) = self.get(key).filter(|old| parse::<T>(old).is_err()) {
            self.set_text(&set_aside_key(key), &old);
        }
        self.set_text(key, &json(record));
    }

    /// Tells whether the text was stored. If it was not, nothing has changed.
    pub(crate) fn set_if_room(&mut self, key: &str, text: &str) -> bool {
        let is_out_of_turn = self.is_waiting(key) && self.is_migrating();
        let is_stored = !is_out_of_turn && !self.is_overtaken(key) && self.write(key, Some(text));
        if is_stored {
            self.give_up(key);
        }
        is_stored
    }

    pub(crate) fn remove(&mut self, key: &str) {
        self.give_up(key);
        // Only blocked storage refuses a removal, and it holds nothing to remove.
        self.write(key, None);
    }

    /// Makes changes strictly in order: if storage refuses one, those after it wait too.
    pub(crate) fn migrate(&mut self, changes: Vec<(String, Option<String>)>) {
        for (key, text) in changes {
            self.wait(key, text, true);
        }
        self.retry();
    }

    /// Why some work is only in memory.
    pub fn refusal(&self) -> Option<Refusal> {
        self.unsaved_keys().next().map(|_| self.cause)
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(crate) fn is_waiting(&self, key: &str) -> bool {
        self.waiting.contains_key(key)
    }

    /// Drops a waiting write.
    pub(crate) fn give_up(&mut self, key: &str) {
        self.waiting.shift_remove(key);
    }

    /// Makes the waiting writes in order, until one fails.
    pub(crate) fn retry(&mut self) {
        let mut written = 0;
        while written < self.waiting.len() && self.retry_at(written) {
            written += 1;
        }
        self.waiting.drain(..written);
    }

    /// The same, but goes on past one that fails, unless a migration needs them kept in order.
    pub(crate) fn retry_all(&mut self) {
        if self.is_migrating() {
            return self.retry();
        }
        let places = 0..self.waiting.len();
        let mut written = Vec::from_iter(places.map(|place| self.retry_at(place))).into_iter();
        self.waiting.retain(|_, _| written.next() == Some(false));
    }

    /// The waiting writes whose keys another tab has changed since.
    pub(crate) fn overtaken(&self) -> Vec<(String, Option<String>)> {
        let overtaken = self
            .waiting
            .iter()
            .filter(|(key, _)| self.is_overtaken(key));
        let write = |(key, waiting): (&String, &Waiting)| (key.clone(), waiting.text.clone());
        overtaken.map(write).collect()
    }

    /// The keys of the work that is only in memory.
    pub(crate) fn unsaved_keys(&self) -> impl Iterator<Item = &String> {
        let work = self
            .waiting
            .iter()
            .filter(|(_, waiting)| !waiting.is_migration);
        work.map(|(key, _)| key)
    }

    fn is_migrating(&self) -> bool {
        self.waiting.values().any(|waiting| waiting.is_migration)
    }

    fn is_overtaken(&self, key: &str) -> bool {
        let waiting = self.waiting.get(key);
        waiting.is_some_and(|waiting| waiting.replaces != self.stored(key))
    }

    pub(super) fn wait(&mut self, key: String, text: Option<String>, is_migration: bool) {
        let replaces = self.stored(&key);
        let waiting = Waiting {
            text,
            replaces,
            is_migration,
        };
        self.waiting.insert(key, waiting);
    }

    fn retry_at(&mut self, place: usize) -> bool {
        let (key, waiting) = self
            .waiting
            .get_index(place)
            .expect("the place is in the queue");
        let (key, text) = (key.clone(), waiting.text.clone());
        !self.is_overtaken(&key) && self.write(&key, text.as_deref())
    }

    /// The text in the browser's storage, whatever is waiting.
    pub(super) fn stored(&self, key: &str) -> Option<String> {
        self.host.get(&format!("{PREFIX}{key}"))
    }

    pub(super) fn write(&mut self, key: &str, text: Option<&str>) -> bool {
        let outcome = self.host.set(&format!("{PREFIX}{key}"), text);
        outcome.inspect_err(|&cause| self.cause = cause).is_ok()
    }
}
