//! Clears saved puzzles away, undoably. The bin holds the last lot, and outlasts a reload.

use serde::{Deserialize, Serialize};

use super::{Desk, Notice};
use crate::play::save::Save;
use crate::play::session::Session;

const BIN_KEY: &str = "bin";

#[derive(Serialize, Deserialize)]
struct Bin {
    bomb: Option<String>,
    /// Keys and their text.
    saves: Vec<(String, String)>,
    /// The key of the puzzle that was open.
    open: Option<String>,
}

impl Desk {
    /// Clears the edgework and the read puzzles.
    pub(crate) fn new_bomb(&mut self) {
        self.refresh();
        let read = self
            .recent()
            .iter()
            .filter(|entry| !entry.is_generated() && entry.kind.is_on_bomb);
        let keys: Vec<_> = read.map(|entry| entry.key.clone()).collect();
        let bomb = self.bomb.clone();
        let is_empty = keys.is_empty() && bomb.is_empty();
        self.set_bomb("");
        if !is_empty {
            self.discard(
                &keys,
                Some(bomb),
                "The edgework and the read puzzles are cleared.",
            );
        }
        let is_cleared = |session: &Session| !session.is_generated() && session.kind.is_on_bomb;
        self.aside.take_if(|aside| is_cleared(&aside.session));
        if is_cleared(self.session()) {
            self.put(self.fresh(false));
        }
    }

    pub(crate) fn remove(&mut self, keys: &[String]) {
        self.discard(keys, None, "Removed from Recent.");
    }

    pub(crate) fn can_restore(&self) -> bool {
        self.store.get(BIN_KEY).is_some()
    }

    pub(crate) fn restore(&mut self) {
        self.notice = None;
        let bin = self
            .store
            .get(BIN_KEY)
            .and_then(|text| serde_json::from_str(&text).ok());
        let Some(Bin {
            mut bomb,
            saves,
            open,
        }) = bin
        else {
            return;
        };
        self.store.remove(BIN_KEY);
        if let Some(bomb) = bomb.take_if(|_| self.bomb.is_empty()) {
            self.set_bomb(&bomb);
        }
        for (key, text) in saves {
            let Ok(mut save) = Save::parse(&text) else {
                continue;
            };
            // The player is on another bomb by now, so the old edgework goes with its puzzles.
            save.summary.bomb = save.summary.bomb.or(bomb.clone());
            if self.store.get(&key).is_none() {
                self.store.set_json(&key, &save);
            }
        }
        self.refresh();
        if let Some(key) =
            open.filter(|key| self.is_on_puzzle() && key.starts_with(self.session().kind.slug))
        {
            self.open_saved(&key);
        }
    }

    fn discard(&mut self, keys: &[String], bomb: Option<String>, text: &str) {
        let is_discarded = |key: &str| keys.iter().any(|listed| listed == key);
        let saved = |key: &String| Some((key.clone(), self.store.get(key)?));
        let open = self
            .open_key()
            .filter(|key| is_discarded(key))
            .map(str::to_owned);
        let bin = Bin {
            bomb,
            saves: keys.iter().filter_map(saved).collect(),
            open,
        };
        for key in keys {
            self.store.remove(key);
        }
        self.store.set_json(BIN_KEY, &bin);
        self.replaced = Default::default();
        self.aside
            .take_if(|aside| aside.key().is_some_and(is_discarded));
        if bin.open.is_some() {
            self.put(self.fresh(self.session().is_generated()));
        }
        self.refresh();
        self.notice = Some(Notice {
            text: text.into(),
            can_undo: true,
        });
    }
}
