//! Storage that always works: what the browser will not keep is kept in memory.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::practice::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Full,
    Blocked,
}

impl Refusal {
    pub fn notice(self) -> &'static str {
        match self {
            Self::Full => {
                "Storage is full, so new work lasts only until this tab closes. To make room, \
                 clear old puzzles on the Bomb page and empty the bin."
            }
            Self::Blocked => {
                "This browser blocks storage, so work lasts only until this tab closes."
            }
        }
    }
}

/// What a key holds.
pub enum Item {
    /// Stored as it is, with no quotes around it.
    Text(String),
    Json(Box<RawValue>),
}

impl Item {
    pub(crate) fn json(value: &impl Serialize) -> Self {
        Self::Json(to_raw_value(value).expect("saves are plain data"))
    }

    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Json(json) => json.get(),
        }
    }
}

/// What the page's surroundings provide.
pub trait Host {
    fn keys(&self) -> Vec<String>;
    /// The text itself, since a save that can't be parsed must still be told of and exported.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores the item, or removes the key if there is none.
    fn set(&self, key: &str, item: Option<&Item>) -> Result<(), Refusal>;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// How far the player's clock is ahead of UTC, in minutes.
    fn time_zone(&self) -> i64;
    fn entropy(&self) -> u64;
}

/// Other pages on the same host share the storage.
const PREFIX: &str = "cellmate:";

pub struct Store {
    host: Box<dyn Host>,
    /// What is waiting for room, in the order in which to try it again. None is a removal.
    unsaved: IndexMap<String, Option<Item>>,
    refusal: Option<Refusal>,
}

impl Store {
    pub(crate) fn new(host: Box<dyn Host>) -> Self {
        Self {
            host,
            unsaved: IndexMap::new(),
            refusal: None,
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

    pub(crate) fn get(&self, key: &str) -> Option<String> {
        match self.unsaved.get(key) {
            Some(item) => item.as_ref().map(|item| item.text().to_owned()),
            None => self.host.get(&format!("{PREFIX}{key}")),
        }
    }

    pub(crate) fn set_text(&mut self, key: &str, text: &str) {
        self.set(key, Item::Text(text.to_owned()));
    }

    /// Gives the text that the key now holds.
    pub(crate) fn set_json(&mut self, key: &str, value: &impl Serialize) -> String {
        let item = Item::json(value);
        let text = item.text().to_owned();
        self.set(key, item);
        text
    }

    pub(crate) fn remove(&mut self, key: &str) {
        self.unsaved.shift_remove(key);
        // Only blocked storage refuses a removal, and it holds nothing to remove.
        _ = self.write(key, None);
        self.retry();
    }

    /// Makes changes strictly in order: if storage refuses one, those after it wait too.
    pub(crate) fn change_in_order(&mut self, changes: Vec<(String, Option<Item>)>) {
        self.unsaved.extend(changes);
        self.retry();
    }

    /// Tells whether the item fitted. One that did not is dropped, and not kept in memory.
    pub(crate) fn set_if_room(&mut self, key: &str, item: Item) -> bool {
        match self.write(key, Some(&item)) {
            Ok(()) => _ = self.unsaved.shift_remove(key),
            Err(Refusal::Full) => return false,
            Err(Refusal::Blocked) => self.set(key, item),
        }
        true
    }

    pub(crate) fn keys(&self) -> Vec<String> {
        let names = self.host.keys();
        let stored = names.iter().filter_map(|name| Self::key_of(name));
        let stored = stored.filter(|key| !self.unsaved.contains_key(*key));
        let unsaved = self.unsaved.keys().map(String::as_str);
        unsaved.chain(stored).map(str::to_owned).collect()
    }

    /// Why some work is only in memory.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// A key that is waiting already keeps its place in the order.
    fn set(&mut self, key: &str, item: Item) {
        if self.unsaved.contains_key(key) || self.write(key, Some(&item)).is_err() {
            self.unsaved.insert(key.to_owned(), Some(item));
        }
        self.retry();
    }

    /// Writes what was refused before, as far as there is room now.
    fn retry(&mut self) {
        let mut written = 0;
        self.refusal = None;
        for (key, item) in &self.unsaved {
            self.refusal = self.write(key, item.as_ref()).err();
            if self.refusal.is_some() {
                break;
            }
            written += 1;
        }
        self.unsaved.drain(..written);
    }

    fn write(&self, key: &str, item: Option<&Item>) -> Result<(), Refusal> {
        self.host.set(&format!("{PREFIX}{key}"), item)
    }
}
