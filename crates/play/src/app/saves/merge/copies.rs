//! The keys of puzzles and bombs whose versions could not be merged, and are kept side by side.
//!
//! A copy's key shows what it is a copy of, so any browser knows it when it comes round again.

use std::collections::HashMap;

use crate::app::saves::key::{KeyKind, id_in};
use crate::bomb::BombId;
use crate::storage::{Store, bomb_key};

/// The copies of a bomb differ in the bits of their ids from this one up.
const COPY_BIT: u32 = 56;

/// The stored keys, by what they are versions of.
pub(super) struct Copies(HashMap<String, Vec<String>>);

impl Copies {
    pub(super) fn in_store(store: &Store) -> Self {
        let mut copies = Self(HashMap::new());
        store.keys().iter().for_each(|key| copies.add(key));
        copies
    }

    /// The stored versions of what a key is for. The key's own comes first.
    pub(super) fn of(&self, key: &str) -> Vec<String> {
        let mut keys = self.0.get(&original(key)).cloned().unwrap_or_default();
        keys.sort_by_key(|other| (other != key, other.clone()));
        keys
    }

    /// Takes a key for one more version, which is the given key if that is free.
    pub(super) fn claim(&mut self, key: &str) -> String {
        let taken = self.of(key);
        let mut keys = (0..).map(|number| nth_copy(key, number));
        let free = keys
            .find(|key| !taken.contains(key))
            .expect("there is no end of keys");
        self.add(&free);
        free
    }

    fn add(&mut self, key: &str) {
        self.0
            .entry(original(key))
            .or_default()
            .push(key.to_owned());
    }
}

fn original(key: &str) -> String {
    match bomb_id(key) {
        Some(id) => bomb_key(BombId(id % (1 << COPY_BIT))),
        None => key.trim_end_matches('+').to_owned(),
    }
}

fn nth_copy(key: &str, number: u64) -> String {
    match bomb_id(key) {
        Some(id) => bomb_key(BombId(id ^ number.rotate_left(COPY_BIT))),
        None => key.to_owned() + &"+".repeat(number as usize),
    }
}

fn bomb_id(key: &str) -> Option<u64> {
    let BombId(id) = id_in(key).parse().ok()?;
    (KeyKind::under(key) == KeyKind::Bomb).then_some(id)
}
