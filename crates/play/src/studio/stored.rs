//! The keys that the studio has in storage, apart from its puzzles.

use crate::storage::{Item, Store};

/// How the keys of the gallery and of The Program's attempts begin.
pub(super) const CANDIDATE: &str = "candidate:";
pub(super) const STAR: &str = "star:";
pub(super) const ATTEMPTS: &str = "attempts:";

pub(crate) fn has_key(key: &str) -> bool {
    [CANDIDATE, STAR, ATTEMPTS]
        .iter()
        .any(|start| key.starts_with(start))
}

/// Adds those of a file's items that storage lacks, and tells how many stars it had no room for.
pub(crate) fn import(store: &mut Store, mut items: Vec<(String, String)>) -> usize {
    // The stars go first, and the rest get whatever room is left.
    items.sort_by_key(|(key, _)| !key.starts_with(STAR));
    let mut lost_stars = 0;
    for (key, text) in items {
        let is_stored = store.get(&key).is_some() || store.set_if_room(&key, Item::Text(text));
        lost_stars += usize::from(!is_stored && key.starts_with(STAR));
    }
    lost_stars
}
