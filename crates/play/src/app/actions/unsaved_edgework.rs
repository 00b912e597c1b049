//! Edgework that storage has no room for. Tabs pass it to each other directly, since one that had
//! not heard of a correction or a strike would give a wrong answer.

use crate::app::App;
use crate::app::saves::merge::{Source, merge};
use crate::app::saves::{KeyKind, Saves};
use crate::storage::{json, parse};

/// What the other tabs must hear. None while all edgework is stored.
pub fn message(saves: &Saves) -> Option<String> {
    let keys = saves.store.unsaved_keys();
    let bombs = keys.filter(|key| KeyKind::under(key) == KeyKind::Bomb);
    let records: Vec<_> = bombs
        .filter_map(|key| Some((key, saves.store.get(key)?)))
        .collect();
    (!records.is_empty()).then(|| json(&records))
}

/// Takes another tab's message, as far as it is about bombs that this one has.
pub fn hear(app: &mut App, message: &str) {
    app.catch_up();
    let mut records: Vec<(String, String)> = parse(message).unwrap_or_default();
    records.retain(|(key, text)| app.saves.store.get(key).is_some_and(|own| own != *text));
    if !records.is_empty() {
        merge(&mut app.saves, records, Source::Tab);
        app.catch_up();
    }
}
