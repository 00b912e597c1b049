//! Making room in full storage. What we keep for the player makes way for what they have made.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use super::key::KeyKind;
use super::library::Library;
use crate::storage::{Refusal, STEPS_WHEN_FULL, Save, Store, json};

#[derive(Default)]
pub(super) struct Room {
    /// The puzzles that have been cut to so many steps, or that gain nothing by it. Storage can
    /// stay full for long, and they need not be read at every try.
    tried: HashSet<(String, usize)>,
}

/// Something that can go.
enum Spare {
    Candidate(String),
    /// A puzzle's undo steps, beyond this many.
    Steps(String, usize),
}

impl Room {
    /// Stores what is waiting, and gives up no more than that takes. Tells whether it gave up any.
    pub(super) fn make(&mut self, store: &mut Store, library: &Library) -> bool {
        store.retry();
        if store.refusal() != Some(Refusal::Full) {
            return false;
        }
        let mut has_given_up = false;
        for spare in spares(store, library) {
            let has_made_room = match spare {
                Spare::Candidate(key) => {
                    store.remove(&key);
                    true
                }
                Spare::Steps(key, steps) => {
                    self.tried.insert((key.clone(), steps))
                        && shortened(store, &key, steps)
                            .is_some_and(|text| store.set_if_room(&key, &text))
                }
            };
            if has_made_room {
                has_given_up = true;
                store.retry();
            }
            if store.refusal().is_none() {
                break;
            }
        }
        store.retry_all();
        has_given_up
    }

    /// For when a key has changed. A waiting puzzle that did not fit may also do so now.
    pub(super) fn forget(&mut self, store: &Store, changed: &str) {
        self.tried
            .retain(|(key, _)| key != changed && !store.is_waiting(key));
    }
}

/// In the order in which they go: candidates, and then undo steps, each from the oldest.
fn spares(store: &Store, library: &Library) -> Vec<Spare> {
    let keys = store.keys();
    let of_kind =
        |is_it: fn(KeyKind) -> bool| keys.iter().filter(move |key| is_it(KeyKind::under(key)));

    let mut candidates: Vec<_> = of_kind(|record| record == KeyKind::Candidate).collect();
    candidates.sort_by_cached_key(|key| store.read(key).map(|Age { made }| made));

    // Those in the bin are not listed, and so come first.
    let listed = library
        .puzzles()
        .iter()
        .map(|entry| (&entry.key, entry.summary.updated));
    let updated: HashMap<_, _> = listed.collect();
    let mut puzzles: Vec<_> = of_kind(|record| matches!(record, KeyKind::Puzzle(_))).collect();
    puzzles.sort_by_cached_key(|&key| (store.is_waiting(key), updated.get(key)));

    let mut spares: Vec<_> = candidates
        .into_iter()
        .cloned()
        .map(Spare::Candidate)
        .collect();
    for steps in STEPS_WHEN_FULL {
        spares.extend(puzzles.iter().map(|&key| Spare::Steps(key.clone(), steps)));
    }
    spares
}

/// A candidate's record, without the work of reading its grid.
#[derive(Deserialize)]
struct Age {
    made: u64,
}

/// A puzzle's record with fewer undo steps. None if it has none to give.
fn shortened(store: &Store, key: &str, steps: usize) -> Option<String> {
    let (KeyKind::Puzzle(kind), Some(mut save)) = (KeyKind::under(key), store.read::<Save>(key))
    else {
        return None;
    };
    // The reply Another module needs the history, to give the old readout back with its work.
    if save.summary.is_in_question() {
        return None;
    }
    let length = save.game.get().len();
    save.game = save.load_game(kind).ok()?.moves().save_within(steps);
    (save.game.get().len() < length).then(|| json(&save))
}
