//! Migrates save format 1, which had edgework as text and no bombs.
//!
//! Ids are hashes of what is migrated. So a migration that full storage cut short goes on where it
//! stopped, and a file that is imported twice is known the second time.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::key::KeyKind;
use super::removal::Removal;
use crate::bomb::{Bomb, BombId, Module};
use crate::practice::Attempt;
use crate::puzzle::mode::Mode;
use crate::puzzle::view_state::ViewState;
use crate::storage::{
    PLAYERS_BOMB_KEY, PlayersBomb, Save, SavedBomb, Store, Summary, bomb_key, derived_id, json,
};
use solver::text::edgework::EdgeworkLine;

const EDGEWORK_KEY: &str = "bomb";
const BIN_KEY: &str = "bin";
/// Someone who never pressed New bomb has months of puzzles on one. The latest stay on it, and the
/// others go on past bombs with the same edgework.
const MODULES_ON_A_BOMB: usize = 12;

pub(super) type Items = IndexMap<String, String>;
/// The writes of a migration, in the order in which they must be made. None removes a key.
type Changes = Vec<(String, Option<String>)>;

#[derive(Deserialize)]
struct OldSave {
    version: u32,
    summary: OldSummary,
    game: Box<RawValue>,
}

#[derive(Deserialize)]
struct OldSummary {
    updated: u64,
    mode: Mode,
    readout: String,
    /// The module's edgework, or None for the player's.
    bomb: Option<String>,
    attempt: Attempt,
}

/// What New bomb or Remove last cleared.
#[derive(Deserialize)]
struct OldBin {
    /// The edgework that New bomb cleared. Remove left None.
    bomb: Option<String>,
    saves: Vec<(String, String)>,
}

/// Puzzles with the same text and the same origin were on one bomb.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
struct OldBomb {
    text: String,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
enum Origin {
    Player,
    Link,
    PutAway,
}

/// Whether storage has what version 1 kept beside its puzzles.
pub(super) fn has_other_keys(store: &Store) -> bool {
    store.get(EDGEWORK_KEY).is_some() || store.get(BIN_KEY).is_some()
}

pub(super) fn migrate_in_place(store: &mut Store) {
    let with_text = |key: String| store.get(&key).map(|text| (key, text));
    let items: Items = store.keys().into_iter().filter_map(with_text).collect();
    store.migrate(changes(&items));
}

pub(super) fn migrate(items: &mut Items) {
    for (key, text) in changes(items) {
        match text {
            Some(text) => items.insert(key, text),
            None => items.swap_remove(&key),
        };
    }
}

fn changes(items: &Items) -> Changes {
    let players = OldBomb {
        text: items.get(EDGEWORK_KEY).cloned().unwrap_or_default(),
        origin: Origin::Player,
    };
    let bin: Option<OldBin> = items
        .get(BIN_KEY)
        .and_then(|text| serde_json::from_str(text).ok());
    let mut migration = Migration::new(items, &players);
    for (key, text) in items {
        migration.take(key.clone(), text, &players);
    }
    if let Some(bin) = &bin {
        migration.take_bin(bin, &players);
    }

    let mut changes = migration.finish();
    changes.push((EDGEWORK_KEY.into(), None));
    if bin.is_some() {
        changes.push((BIN_KEY.into(), None));
    }
    changes
}

struct Migration<'a> {
    items: &'a Items,
    modules: IndexMap<OldBomb, Vec<(String, OldSave)>>,
    changes: Changes,
}

impl<'a> Migration<'a> {
    fn new(items: &'a Items, players: &OldBomb) -> Self {
        Self {
            items,
            modules: IndexMap::from([(players.clone(), Vec::new())]),
            changes: Vec::new(),
        }
    }

    /// Anything but a sound save of version 1 is left as it is. `usual` is for a null `bomb`.
    fn take(&mut self, key: String, text: &str, usual: &OldBomb) {
        let KeyKind::Puzzle(kind) = KeyKind::under(&key) else {
            return;
        };
        let Ok(old @ OldSave { version: 1, .. }) = serde_json::from_str(text) else {
            return;
        };
        if kind.module.is_none() || old.summary.mode.is_generated() {
            let text = old.summary.bomb.as_ref().unwrap_or(&usual.text);
            let edgework = kind.module.is_some().then(|| EdgeworkLine::read(text));
            self.put(key, old, None, edgework);
            return;
        }
        let bomb = match old.summary.bomb.clone() {
            None => usual.clone(),
            Some(text) if usual.origin == Origin::PutAway => OldBomb { text, ..*usual },
            Some(text) => OldBomb {
                text,
                origin: Origin::Link,
            },
        };
        self.modules.entry(bomb).or_default().push((key, old));
    }

    /// What New bomb cleared becomes a past bomb, and what Remove cleared stays removed.
    fn take_bin(&mut self, bin: &OldBin, players: &OldBomb) {
        // A tab that was still open may have saved under the old key again.
        let keys: Vec<_> = bin
            .saves
            .iter()
            .map(|(key, _)| format!("{key}-bin"))
            .collect();
        let mut usual = players.clone();
        if let Some(text) = bin.bomb.clone() {
            let origin = Origin::PutAway;
            usual = OldBomb { text, origin };
            self.modules.entry(usual.clone()).or_default();
        } else if let Some((_, text)) = bin.saves.first() {
            let saved = serde_json::from_str(text).map(|old: OldSave| old.summary.updated);
            let removal = Removal::new(derived_id(&keys), saved.unwrap_or_default(), keys.clone());
            self.add(removal.key(), json(&removal));
        }
        for (key, (_, text)) in keys.into_iter().zip(&bin.saves) {
            if !self.items.contains_key(&key) {
                self.take(key, text, &usual);
            }
        }
    }

    fn finish(mut self) -> Changes {
        for (bomb, mut modules) in std::mem::take(&mut self.modules) {
            modules.sort_by_key(|(_, old)| old.summary.updated);
            let mut is_latest = true;
            while !modules.is_empty() || (is_latest && !bomb.text.is_empty()) {
                let latest = modules.split_off(modules.len().saturating_sub(MODULES_ON_A_BOMB));
                self.put_bomb(&bomb, latest, is_latest);
                is_latest = false;
            }
        }
        self.changes
    }

    /// The bomb is written first, since its modules' new saves no longer hold the edgework.
    fn put_bomb(&mut self, old: &OldBomb, modules: Vec<(String, OldSave)>, is_latest: bool) {
        let latest = modules.last();
        let id = BombId(derived_id(&(old, latest.map(|(key, _)| key))));
        let updated = latest.map_or(0, |(_, save)| save.summary.updated);
        let bomb = Bomb {
            is_linked: old.origin == Origin::Link,
            ..Bomb::linked(id, &old.text)
        };
        self.add(bomb_key(id), json(&SavedBomb::new(bomb, updated)));
        if is_latest && old.origin == Origin::Player {
            let players = PlayersBomb::chosen(id, 0);
            self.add(PLAYERS_BOMB_KEY.into(), json(&players));
        }
        for (key, save) in modules {
            let module = Module::new(id, save.summary.updated);
            self.put(key, save, Some(module), None);
        }
    }

    fn put(
        &mut self,
        key: String,
        OldSave { summary, game, .. }: OldSave,
        module: Option<Module>,
        edgework: Option<EdgeworkLine>,
    ) {
        let summary = Summary {
            updated: summary.updated,
            readout: summary.readout,
            place: ViewState::in_mode(summary.mode),
            module,
            edgework,
            attempt: summary.attempt,
            level: None,
        };
        let text = json(&Save::new(summary, game));
        self.changes.push((key, Some(text)));
    }

    /// A record that an earlier try has written is left alone, as it may have been changed since.
    fn add(&mut self, key: String, text: String) {
        if !self.items.contains_key(&key) {
            self.changes.push((key, Some(text)));
        }
    }
}
