//! The best attempts on some rules and pins, kept so that a war can go on another day.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::storage::{Store, derived_id};
use crate::studio::setup::Setup;
use crate::studio::stored::ATTEMPTS;
use solver::color_grid::program::{Record, rank};

/// Beyond this many sets of rules and pins, the attempts that were saved longest ago are removed.
const MOST_WARS: usize = 12;
/// The most filled cells to save over all attempts. The best attempt is always saved.
const MOST_CELLS: usize = 16_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedWar {
    /// Milliseconds since 1970.
    updated: u64,
    best: Vec<Record>,
}

impl SavedWar {
    /// Takes in another browser's attempts.
    pub(crate) fn merge(&mut self, other: Self) {
        let before = self.best.clone();
        self.add(&other.best);
        if self.best != before {
            self.updated = self.updated.max(other.updated);
        }
    }

    fn add(&mut self, records: &[Record]) {
        let mut all = std::mem::take(&mut self.best);
        all.extend_from_slice(records);
        all.sort_by_key(|record| Reverse(record.reached()));
        let mut cells = 0;
        for record in &all {
            let fits = self.best.is_empty() || cells + record.reached() <= MOST_CELLS;
            if fits && !self.best.contains(record) {
                cells += record.reached();
                rank(&mut self.best, record);
            }
        }
    }
}

/// The best first.
pub(crate) fn load(store: &Store, setup: &Setup) -> Vec<Record> {
    let SavedWar { mut best, .. } = store.read(&key(setup)).unwrap_or_default();
    best.retain(|record| record.fits(&setup.rules, &setup.pins));
    best
}

/// Ranks them among those that are saved, to which another tab may have added.
pub(crate) fn save(store: &mut Store, setup: &Setup, records: &[Record]) {
    let mut war = SavedWar {
        updated: store.now(),
        best: load(store, setup),
    };
    let is_new_war = war.best.is_empty();
    war.add(records);
    store.set_json(&key(setup), &war);
    if is_new_war {
        drop_oldest(store);
    }
}

fn drop_oldest(store: &mut Store) {
    let keys = store
        .keys()
        .into_iter()
        .filter(|key| key.starts_with(ATTEMPTS));
    let wars: Vec<_> = keys
        .filter_map(|key| Some((store.read::<SavedWar>(&key)?.updated, key)))
        .collect();
    if wars.len() > MOST_WARS
        && let Some((_, oldest)) = wars.iter().min()
    {
        store.remove(oldest);
    }
}

fn key(setup: &Setup) -> String {
    let id = derived_id(&(setup.rules.to_string(), setup.pin_letters()));
    format!("{ATTEMPTS}{id:016x}")
}
