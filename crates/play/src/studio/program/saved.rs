//! The best attempts on some rules and pins, kept so that a war can go on another day.

use serde::{Deserialize, Serialize};

use crate::storage::{Store, derived_id, parse};
use crate::studio::setup::Setup;
use crate::studio::stored::ATTEMPTS;
use solver::color_grid::program::{Record, rank};

/// Beyond this many sets of rules and pins, the attempts that were saved longest ago are removed.
const MOST_WARS: usize = 12;
/// The most cells to save over all attempts. The best attempt is always saved.
const MOST_CELLS: usize = 16_000;

#[derive(Serialize, Deserialize)]
struct SavedWar {
    /// Milliseconds since 1970.
    updated: u64,
    best: Vec<Record>,
}

/// The best first.
pub(crate) fn load(store: &Store, setup: &Setup) -> Vec<Record> {
    let mut best = read(store, &key(setup))
        .map(|war| war.best)
        .unwrap_or_default();
    best.retain(|record| record.fits(&setup.rules, &setup.pins));
    best
}

/// Ranks them among those that are saved, to which another tab may have added.
pub(crate) fn save(store: &mut Store, setup: &Setup, records: &[Record]) {
    let mut best = load(store, setup);
    let is_new_war = best.is_empty();
    for record in records {
        if !best.contains(record) {
            rank(&mut best, record);
        }
    }
    best.truncate((MOST_CELLS / setup.rules.size().area()).max(1));
    let updated = store.now();
    store.set_json(&key(setup), &SavedWar { updated, best });
    if is_new_war {
        make_room(store);
    }
}

fn make_room(store: &mut Store) {
    let keys = store
        .keys()
        .into_iter()
        .filter(|key| key.starts_with(ATTEMPTS));
    let wars: Vec<_> = keys
        .filter_map(|key| Some((read(store, &key)?.updated, key)))
        .collect();
    if wars.len() > MOST_WARS
        && let Some((_, oldest)) = wars.iter().min()
    {
        store.remove(oldest);
    }
}

fn read(store: &Store, key: &str) -> Option<SavedWar> {
    parse(&store.get(key)?).ok()
}

fn key(setup: &Setup) -> String {
    let id = derived_id(&(setup.rules.to_string(), setup.pin_letters()));
    format!("{ATTEMPTS}{id:016x}")
}
