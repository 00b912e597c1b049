//! What becomes of each kind of record in a merge.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::copies::Copies;
use super::order::Order;
use super::{Merged, Outcome, Source, bomb, puzzle};
use crate::app::saves::{KeyKind, Removal, Saves, id_in};
use crate::bomb::BombId;
use crate::practice::{Mistakes, Records};
use crate::puzzle::kind::Kind;
use crate::storage::{PlayersBomb, Save, SavedBomb, bomb_key, earlier_times, json, parse};
use crate::studio::gallery::Candidate;
use crate::studio::program::SavedWar;
use crate::studio::stored::{CANDIDATE, STAR};

pub(super) struct Merger<'a> {
    pub(super) saves: &'a mut Saves,
    pub(super) source: Source,
    copies: Copies,
    /// The id that each bomb of a file has here.
    bomb_ids: HashMap<BombId, BombId>,
    /// The bombs that have a module here which they lack in the merged records.
    ahead_here: HashSet<BombId>,
    /// The keys that the merged records have in their own bin.
    removed: HashSet<String>,
    /// The keys that those which were new have here.
    added: HashMap<String, String>,
    /// The keys whose writes have been refused.
    refused: HashSet<String>,
    has_left_out: bool,
}

impl<'a> Merger<'a> {
    pub(super) fn new(saves: &'a mut Saves, source: Source, order: &Order) -> Self {
        let only_here = saves
            .library()
            .puzzles()
            .iter()
            .filter(|entry| order.bomb_of.get(&entry.key) != entry.bomb().as_ref());
        Self {
            ahead_here: only_here.filter_map(|entry| entry.bomb()).collect(),
            copies: Copies::in_store(&saves.store),
            saves,
            source,
            bomb_ids: HashMap::new(),
            removed: order.removed.clone(),
            added: HashMap::new(),
            refused: HashSet::new(),
            has_left_out: false,
        }
    }

    /// The records must be sound. Those that are outside their own bin come out of this one.
    pub(super) fn take_all(&mut self, records: &[(String, String)]) -> Vec<Merged> {
        let mut merged: Vec<_> = records
            .iter()
            .map(|(key, text)| self.take(key, text))
            .collect();
        let mut released = HashSet::new();
        for record in &mut merged {
            if self.saves.library().is_removed(&record.into) && !self.removed.contains(&record.key)
            {
                released.insert(record.into.clone());
                record.outcome = Outcome::OutOfTheBin;
            }
        }
        self.saves.release_all(&released);
        merged
    }

    /// Gives up the writes of this merge that are still waiting.
    pub(super) fn leave_out_refused(&mut self, merged: &mut [Merged]) {
        let store = &mut self.saves.store;
        self.refused.retain(|key| store.is_waiting(key));
        // From the end of the queue, where dropping one moves no other.
        for record in merged.iter_mut().rev() {
            if self.refused.contains(&record.into) {
                store.give_up(&record.into);
                self.has_left_out = true;
                self.added.remove(&record.key);
                record.outcome = Outcome::NoRoom;
            }
        }
    }

    fn take(&mut self, key: &str, text: &str) -> Merged {
        let here = |outcome| (key.to_owned(), outcome);
        let (into, outcome) = match KeyKind::under(key) {
            KeyKind::Puzzle(kind) => self.take_puzzle(kind, key, sound(text)),
            KeyKind::Bomb => self.take_bomb(key, sound(text)),
            KeyKind::Removal => here(self.take_removal(key, sound(text))),
            KeyKind::PlayersBomb => here(self.take_players_bomb(key, sound(text))),
            KeyKind::Records(_) => here(self.take_with(key, text, Records::merge)),
            KeyKind::Mistakes => here(self.take_with(key, text, Mistakes::merge)),
            KeyKind::Attempts => here(self.take_with(key, text, SavedWar::merge)),
            KeyKind::Star => {
                self.saves.store.remove(&key.replace(STAR, CANDIDATE));
                here(self.take_with(key, text, Candidate::merge))
            }
            KeyKind::Candidate => here(self.take_candidate(key, text)),
            KeyKind::EarlierTimes(_) => {
                let stored = self.saves.store.get(key).unwrap_or_default();
                here(self.write(key, &earlier_times::merged(&stored, text)))
            }
            _ if self.saves.store.get(key).is_some() => here(Outcome::Known),
            _ => here(self.write(key, text)),
        };
        if matches!(outcome, Outcome::Added | Outcome::Copied) {
            self.added.insert(key.to_owned(), into.clone());
        }
        Merged {
            key: key.to_owned(),
            into,
            outcome,
        }
    }

    fn take_puzzle(&mut self, kind: &Kind, key: &str, mut save: Save) -> (String, Outcome) {
        if let Some(module) = &mut save.summary.module {
            module.bomb = self.bomb_here(module.bomb);
        }
        self.take_version(
            key,
            |stored| puzzle::merged(kind, stored, &save),
            |_| json(&save),
        )
    }

    fn take_bomb(&mut self, key: &str, saved: SavedBomb) -> (String, Outcome) {
        let id_under = |key: &str| id_in(key).parse().unwrap_or(saved.bomb.id);
        let text_under = |key: &str| {
            let mut copy = saved.clone();
            copy.bomb.id = id_under(key);
            json(&copy)
        };
        let has_all_modules = !self.ahead_here.contains(&saved.bomb.id);
        // Within one browser, what is typed over a bomb holds for all its modules.
        let is_file = self.source != Source::Tab;
        let merged_with = |stored: &SavedBomb| {
            let has_all_modules = has_all_modules && stored.bomb.id == saved.bomb.id;
            let have_parted =
                is_file && bomb::have_parted(&stored.bomb, &saved.bomb, has_all_modules);
            (!have_parted).then(|| bomb::merged(stored, &saved))
        };
        let (into, outcome) = self.take_version(key, merged_with, text_under);
        self.bomb_ids.insert(saved.bomb.id, id_under(&into));
        (into, outcome)
    }

    /// Merges a record into the first stored version that can take it, or else stores it beside
    /// them. Gives the key that now holds it.
    fn take_version<T: Serialize + DeserializeOwned>(
        &mut self,
        key: &str,
        merged_with: impl Fn(&T) -> Option<T>,
        text_under: impl Fn(&str) -> String,
    ) -> (String, Outcome) {
        for version in &self.copies.of(key) {
            if let Some(stored) = self.saves.store.read(version)
                && let Some(merged) = merged_with(&stored)
            {
                return (version.clone(), self.update(version, &stored, &merged));
            }
        }
        let into = self.copies.claim(key);
        self.write(&into, &text_under(&into));
        let outcome = if into == key {
            Outcome::Added
        } else {
            Outcome::Copied
        };
        (into, outcome)
    }

    fn bomb_here(&self, id: BombId) -> BombId {
        self.bomb_ids.get(&id).copied().unwrap_or(id)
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
            Source::Tab => store.get(key).is_none(),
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

    /// A candidate gets only the room that nothing else is in need of.
    fn take_candidate(&mut self, key: &str, text: &str) -> Outcome {
        let store = &mut self.saves.store;
        if store
            .get(key)
            .or_else(|| store.get(&key.replace(CANDIDATE, STAR)))
            .is_some()
        {
            Outcome::Known
        } else if !self.has_left_out && !store.has_waiting() && store.set_if_room(key, text) {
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
}

fn sound<T: DeserializeOwned>(text: &str) -> T {
    parse(text).expect("the record has been checked")
}
