//! The record of what one press of Remove or Clear has put in the bin.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::key::KeyKind;
use crate::storage::{SavedBomb, Store, Version};
use solver::edgework::Piece;
use solver::text::prose::{count, join, list};

/// More than fit on a row of the bin.
const SAMPLE: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Removal {
    version: Version,
    id: String,
    /// Milliseconds since 1970.
    pub at: u64,
    pub(super) keys: Vec<String>,
}

impl Removal {
    pub(crate) fn new(id: u64, at: u64, keys: Vec<String>) -> Self {
        Self {
            version: Version,
            id: format!("{id:016x}"),
            at,
            keys,
        }
    }

    pub fn key(&self) -> String {
        format!("removed:{}", self.id)
    }

    /// Takes in the keys of another browser's copy of it.
    pub(super) fn merge(&mut self, mut other: Self) {
        other.keys.retain(|key| !self.keys.contains(key));
        self.keys.extend(other.keys);
    }

    /// The puzzle, if that is all that was removed.
    pub fn only_puzzle(&self, store: &Store) -> Option<Entry> {
        match &self.keys[..] {
            [key] => Entry::read(store, key),
            _ => None,
        }
    }

    /// The puzzle whose picture stands for them all.
    pub fn first_puzzle(&self, store: &Store) -> Option<Entry> {
        self.keys.iter().find_map(|key| Entry::read(store, key))
    }

    /// The first few things in it: bombs by their serial numbers, or else puzzles by their names.
    pub fn sample(&self, store: &Store) -> String {
        let bombs = self
            .keys
            .iter()
            .filter(|key| KeyKind::under(key) == KeyKind::Bomb);
        let bombs = bombs.filter_map(|key| store.read::<SavedBomb>(key));
        let mut names: Vec<_> = bombs
            .take(SAMPLE)
            .map(|SavedBomb { bomb, .. }| {
                bomb.given(Piece::Serial).unwrap_or_else(|| bomb.summary())
            })
            .collect();
        if names.is_empty() {
            let entries = self.keys.iter().filter_map(|key| Entry::read(store, key));
            names.extend(entries.take(SAMPLE).map(|entry| entry.title().to_owned()));
        }
        join(names, "; ")
    }

    /// "Draco Plate", or "2 bombs and 5 puzzles".
    pub fn describe(&self) -> String {
        let records: Vec<_> = self.keys.iter().map(|key| KeyKind::under(key)).collect();
        if let [KeyKind::Puzzle(kind)] = records[..] {
            return kind.name().into();
        }
        let bombs = records
            .iter()
            .filter(|&&record| record == KeyKind::Bomb)
            .count();
        let counts = [(bombs, "bomb"), (records.len() - bombs, "puzzle")];
        let present = counts.into_iter().filter(|&(number, _)| number > 0);
        list(present.map(|(number, noun)| count(number, noun)))
    }
}
