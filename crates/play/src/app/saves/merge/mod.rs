//! Merging records into storage: those of a file, and this tab's own that another tab has
//! overtaken. Nothing that is stored is lost, and merging the same records again changes nothing.

mod bomb;
mod copies;
mod order;
mod puzzle;
pub(crate) mod report;

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Saves;
use super::damage::check;
use super::key::{Record, id_in};
use super::removal::Removal;
use crate::bomb::BombId;
use crate::practice::Records;
use crate::puzzle::kind::Kind;
use crate::storage::{
    PlayersBomb, Refusal, Save, SavedBomb, Unreadable, bomb_key, earlier_times, json, parse,
    set_aside_key,
};
use crate::studio::gallery::Candidate;
use crate::studio::program::SavedWar;
use crate::studio::stored::{CANDIDATE, STAR};
use copies::Copies;
use order::Order;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    /// What does not fit is left out, since the file still has it.
    File { takes_players_bomb: bool },
    /// What does not fit goes on waiting.
    ThisTab,
}

/// What became of one record.
#[derive(Debug)]
pub(crate) struct Merged {
    pub(crate) key: String,
    /// The key that now holds it.
    pub(crate) into: String,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// Storage had all of it.
    Known,
    Added,
    Updated,
    /// It is kept beside the stored version.
    Copied,
    OutOfTheBin,
    /// It has replaced a record that could not be read.
    Repaired,
    Unreadable,
    NoRoom,
}

struct Merge<'a> {
    saves: &'a mut Saves,
    source: Source,
    copies: Copies,
    /// The id that each bomb of a file has here.
    bomb_ids: HashMap<BombId, BombId>,
    /// The keys that the merged records have in their own bin.
    removed: HashSet<String>,
    /// The keys that those which were new have here.
    added: HashMap<String, String>,
    /// The keys whose writes have been refused.
    refused: HashSet<String>,
}

pub(crate) fn merge(
    saves: &mut Saves,
    records: Vec<(String, String)>,
    source: Source,
) -> Vec<Merged> {
    let (sound, unreadable): (Vec<_>, Vec<_>) = records
        .into_iter()
        .partition(|(key, text)| check(key, text).is_ok());
    let Order {
        work,
        removals,
        candidates,
        removed,
    } = Order::of(sound);
    let mut merge = Merge {
        copies: Copies::in_store(&saves.store),
        saves,
        source,
        bomb_ids: HashMap::new(),
        removed,
        added: HashMap::new(),
        refused: HashSet::new(),
    };
    let mut merged = merge.take_what_fits(&work);
    merged.extend(merge.take_what_fits(&removals));
    // Nothing makes way for a candidate.
    merged.extend(candidates.iter().map(|(key, text)| merge.take(key, text)));
    merged.extend(unreadable.into_iter().map(|(key, _)| Merged {
        into: key.clone(),
        key,
        outcome: Outcome::Unreadable,
    }));
    saves.refresh();
    saves.release_bombs_in_use();
    merged
}

impl Merge<'_> {
    /// The text must be sound.
    fn take(&mut self, key: &str, text: &str) -> Merged {
        let has_repaired = self.clear_damage(key);
        let mut into = key.to_owned();
        let mut outcome = match Record::under(key) {
            Record::Puzzle(kind) => self.take_puzzle(kind, &mut into, sound(text)),
            Record::Bomb => self.take_bomb(&mut into, sound(text)),
            Record::Removal => self.take_removal(key, sound(text)),
            Record::PlayersBomb => self.take_players_bomb(key, sound(text)),
            Record::Records(_) => self.take_with(key, text, Records::merge),
            Record::Attempts => self.take_with(key, text, SavedWar::merge),
            Record::Star => {
                self.saves.store.remove(&key.replace(STAR, CANDIDATE));
                self.take_with(key, text, Candidate::merge)
            }
            Record::Candidate => self.take_candidate(key, text),
            Record::EarlierTimes(_) => {
                let stored = self.saves.store.get(key).unwrap_or_default();
                self.write(key, &earlier_times::merged(&stored, text))
            }
            _ if self.saves.store.get(key).is_some() => Outcome::Known,
            _ => self.write(key, text),
        };
        if outcome == Outcome::Added || outcome == Outcome::Copied {
            self.added.insert(key.to_owned(), into.clone());
        }
        if self.saves.library().is_removed(&into) && !self.removed.contains(key) {
            self.saves.release(&into);
            outcome = Outcome::OutOfTheBin;
        }
        if has_repaired {
            outcome = Outcome::Repaired;
        }
        Merged {
            key: key.to_owned(),
            into,
            outcome,
        }
    }

    /// Deletes what can't be read under a key, or was set aside from it. A newer release's stays.
    fn clear_damage(&mut self, key: &str) -> bool {
        let mut has_cleared = false;
        let aside = (self.source != Source::ThisTab).then(|| set_aside_key(key));
        for key in aside.into_iter().chain([key.to_owned()]) {
            let stored = self.saves.store.get(&key);
            if stored.is_some_and(|text| {
                check(&key, &text).is_err_and(|cause| cause != Unreadable::Newer)
            }) {
                self.saves.store.remove(&key);
                self.copies.release(&key);
                has_cleared = true;
            }
        }
        has_cleared
    }

    /// Changes `key` to that of the version which takes the save.
    fn take_puzzle(&mut self, kind: &Kind, key: &mut String, mut save: Save) -> Outcome {
        if let Some(module) = &mut save.summary.module {
            module.bomb = self.bomb_here(module.bomb);
        }
        let versions = self.copies.of(key);
        for version in &versions {
            if let Some(stored) = self.saves.store.read::<Save>(version)
                && let Some(merged) = puzzle::merged(kind, &stored, &save)
            {
                key.clone_from(version);
                return self.update(key, &stored, &merged);
            }
        }
        *key = self.copies.claim(key);
        self.write(key, &json(&save));
        if versions.is_empty() {
            Outcome::Added
        } else {
            Outcome::Copied
        }
    }

    /// Changes `key` to that of the version which takes the bomb.
    fn take_bomb(&mut self, key: &mut String, mut other: SavedBomb) -> Outcome {
        let id = other.bomb.id;
        let versions = self.copies.of(key);
        for version in &versions {
            if let Some(stored) = self.saves.store.read::<SavedBomb>(version)
                && let Some(merged) = bomb::merged(&stored, &other)
            {
                self.bomb_ids.insert(id, stored.bomb.id);
                key.clone_from(version);
                return self.update(key, &stored, &merged);
            }
        }
        *key = self.copies.claim(key);
        other.bomb.id = id_in(key).parse().unwrap_or(id);
        self.bomb_ids.insert(id, other.bomb.id);
        self.write(key, &json(&other));
        if versions.is_empty() {
            Outcome::Added
        } else {
            Outcome::Copied
        }
    }

    /// A module never leaves its bomb within one browser.
    fn bomb_here(&self, id: BombId) -> BombId {
        match (self.source, self.bomb_ids.get(&id)) {
            (Source::File { .. }, Some(&here)) => here,
            _ => id,
        }
    }

    /// Another bin must not remove what is stored here, so it keeps only the keys that are new.
    fn take_removal(&mut self, key: &str, mut removal: Removal) -> Outcome {
        let removed = removal
            .keys
            .iter()
            .filter(|&key| self.removed.contains(key));
        removal.keys = removed
            .filter_map(|key| self.added.get(key))
            .cloned()
            .collect();
        if removal.keys.is_empty() {
            return Outcome::Known;
        }
        self.take_with(key, &json(&removal), Removal::merge)
    }

    fn take_players_bomb(&mut self, key: &str, players: PlayersBomb) -> Outcome {
        let id = self.bomb_here(players.id);
        let store = &self.saves.store;
        let is_due = match self.source {
            Source::File { takes_players_bomb } => {
                takes_players_bomb && store.get(&bomb_key(id)).is_some()
            }
            Source::ThisTab => store.get(key).is_none(),
        };
        if !is_due
            || store
                .read(key)
                .is_some_and(|stored: PlayersBomb| stored.id == id)
        {
            return Outcome::Known;
        }
        self.write(key, &json(&PlayersBomb::chosen(id, players.since)))
    }

    fn take_candidate(&mut self, key: &str, text: &str) -> Outcome {
        let store = &mut self.saves.store;
        if store
            .get(key)
            .or_else(|| store.get(&key.replace(CANDIDATE, STAR)))
            .is_some()
        {
            Outcome::Known
        } else if store.set_if_room(key, text) {
            Outcome::Added
        } else {
            Outcome::NoRoom
        }
    }

    /// For a record that can always take in another like it.
    fn take_with<T: Serialize + DeserializeOwned + Clone>(
        &mut self,
        key: &str,
        text: &str,
        merge: fn(&mut T, T),
    ) -> Outcome {
        match self.saves.store.read::<T>(key) {
            Some(stored) => {
                let mut merged = stored.clone();
                merge(&mut merged, sound(text));
                self.update(key, &stored, &merged)
            }
            // It is a newer release's.
            None if self.saves.store.get(key).is_some() => Outcome::Known,
            None => self.write(key, text),
        }
    }

    /// Leaves a record that gains nothing as it is, in whichever version it was written.
    fn update<T: Serialize>(&mut self, key: &str, stored: &T, merged: &T) -> Outcome {
        let text = json(merged);
        if text == json(stored) {
            Outcome::Known
        } else {
            self.write(key, &text)
        }
    }

    fn write(&mut self, key: &str, text: &str) -> Outcome {
        let store = &mut self.saves.store;
        let outcome = match store.get(key) {
            Some(stored) if stored == text => return Outcome::Known,
            Some(_) => Outcome::Updated,
            None => Outcome::Added,
        };
        let was_waiting = store.is_waiting(key);
        store.set_text(key, text);
        if store.is_waiting(key) && !was_waiting {
            self.refused.insert(key.to_owned());
        }
        outcome
    }

    fn take_what_fits(&mut self, records: &[(String, String)]) -> Vec<Merged> {
        let mut merged: Vec<_> = records
            .iter()
            .map(|(key, text)| self.take(key, text))
            .collect();
        self.saves.refresh();

        self.saves.make_room();
        let store = &mut self.saves.store;
        if self.source == Source::ThisTab || store.refusal() != Some(Refusal::Full) {
            return merged;
        }
        self.refused.retain(|key| store.is_waiting(key));
        for record in merged.iter_mut().rev() {
            if self.refused.contains(&record.into) {
                store.give_up(&record.into);
                self.added.remove(&record.key);
                record.outcome = Outcome::NoRoom;
            }
        }
        merged
    }
}

fn sound<T: DeserializeOwned>(text: &str) -> T {
    parse(text).expect("the record has been checked")
}
