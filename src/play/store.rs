//! Storage that always works: what the browser will not keep is kept in memory.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Full,
    Blocked,
}

impl Refusal {
    pub(crate) fn notice(self) -> &'static str {
        match self {
            Self::Full => {
                "Storage is full, so new work lasts only until this tab closes. Remove puzzles \
                 from Recent to make room."
            }
            Self::Blocked => {
                "This browser blocks storage, so work lasts only until this tab closes."
            }
        }
    }
}

/// What a key holds.
pub(crate) enum Item {
    /// Stored as it is, with no quotes around it.
    Text(String),
    Json(Box<RawValue>),
}

impl Item {
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Json(json) => json.get(),
        }
    }
}

/// What the page's surroundings provide.
pub(crate) trait Host {
    fn keys(&self) -> Vec<String>;
    /// The text itself, since a save that can't be parsed must still be told of and exported.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores the item, or removes the key if there is none.
    fn set(&self, key: &str, item: Option<&Item>) -> Result<(), Refusal>;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    fn entropy(&self) -> u64;
}

/// Other pages on the same host share the storage.
const PREFIX: &str = "cellmate:";

pub(crate) struct Store {
    pub(super) host: Box<dyn Host>,
    unsaved: Vec<Unsaved>,
    refusal: Option<Refusal>,
}

struct Unsaved {
    key: String,
    item: Option<Item>,
}

impl Store {
    pub(crate) fn new(host: Box<dyn Host>) -> Self {
        Self {
            host,
            unsaved: Vec::new(),
            refusal: None,
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        match self.unsaved.iter().find(|unsaved| unsaved.key == key) {
            Some(unsaved) => unsaved.item.as_ref().map(|item| item.text().to_owned()),
            None => self.host.get(&format!("{PREFIX}{key}")),
        }
    }

    pub(super) fn set_text(&mut self, key: &str, text: &str) {
        self.set(key, Some(Item::Text(text.to_owned())));
    }

    /// Gives the text that the key now holds.
    pub(super) fn set_json(&mut self, key: &str, value: &impl Serialize) -> String {
        let json = to_raw_value(value).expect("saves are plain data");
        let text = json.get().to_owned();
        self.set(key, Some(Item::Json(json)));
        text
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.set(key, None);
    }

    /// Also retries whatever was refused before, since there may be room now.
    fn set(&mut self, key: &str, item: Option<Item>) {
        self.unsaved.retain(|unsaved| unsaved.key != key);
        self.unsaved.insert(
            0,
            Unsaved {
                key: key.to_owned(),
                item,
            },
        );
        self.refusal = None;
        self.unsaved.retain(|Unsaved { key, item }| {
            let refusal = self
                .host
                .set(&format!("{PREFIX}{key}"), item.as_ref())
                .err();
            self.refusal = self.refusal.or(refusal);
            refusal.is_some()
        });
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let stored = self.host.keys();
        let stored = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let mut keys: Vec<_> = self
            .unsaved
            .iter()
            .map(|unsaved| unsaved.key.clone())
            .collect();
        let is_new = |key: &&str| self.unsaved.iter().all(|unsaved| unsaved.key != *key);
        keys.extend(stored.filter(is_new).map(str::to_owned));
        keys
    }

    /// Why some work is only in memory.
    pub(crate) fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }
}
