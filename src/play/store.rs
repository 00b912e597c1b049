//! Storage that always works: what the browser will not keep is kept in memory.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Full,
    Blocked,
}

/// What the page's surroundings provide.
pub(crate) trait Host {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Stores the text, or removes the key if there is none.
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refusal>;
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
    text: Option<String>,
}

impl Store {
    pub(crate) fn new(host: Box<dyn Host>) -> Self {
        Self {
            host,
            unsaved: Vec::new(),
            refusal: None,
        }
    }

    pub(crate) fn get(&self, key: &str) -> Option<String> {
        match self.unsaved.iter().find(|unsaved| unsaved.key == key) {
            Some(unsaved) => unsaved.text.clone(),
            None => self.host.get(&format!("{PREFIX}{key}")),
        }
    }

    /// Also retries whatever was refused before, since there may be room now.
    pub(crate) fn set(&mut self, key: &str, text: Option<&str>) {
        self.unsaved.retain(|unsaved| unsaved.key != key);
        self.unsaved.insert(
            0,
            Unsaved {
                key: key.to_owned(),
                text: text.map(str::to_owned),
            },
        );
        self.refusal = None;
        self.unsaved.retain(|Unsaved { key, text }| {
            let refusal = self
                .host
                .set(&format!("{PREFIX}{key}"), text.as_deref())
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
