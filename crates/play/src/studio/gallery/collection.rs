//! The gallery's grids, as they are listed and stored.
//!
//! Each grid has a key of its own, so two tabs share no write. A star moves it to another key, and
//! only keys without a star are ever cleared to make room.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::candidate::Candidate;
use crate::storage::Store;
use crate::studio::look::Look;
use crate::studio::setup::Setup;
use crate::studio::stored::{CANDIDATE, LOOK, STAR};
use solver::color_grid::{Rules, Size};

/// The newest grids with no star are kept, up to this limit and the next.
pub(super) const MOST_GRIDS: usize = 72;
const MOST_CELLS: usize = 500_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gallery {
    /// The newest first.
    candidates: Vec<Arc<Candidate>>,
    /// The look that each list of letters last had, by its key.
    looks: BTreeMap<String, Look>,
}

impl Gallery {
    /// A record that can't be read is left as it is.
    pub fn load(store: &Store) -> Self {
        let mut gallery = Self::default();
        for key in store.keys() {
            gallery.reread(store, &key);
        }
        gallery
    }

    /// Catches up with a key that another tab has written, and tells whether it was the gallery's.
    pub fn reread(&mut self, store: &Store, key: &str) -> bool {
        if key.starts_with(LOOK) {
            self.looks.remove(key);
            self.looks
                .extend(store.read(key).map(|look| (key.to_owned(), look)));
            return true;
        }
        let digits = key.strip_prefix(CANDIDATE).or(key.strip_prefix(STAR));
        let Some(id) = digits.and_then(|digits| u64::from_str_radix(digits, 16).ok()) else {
            return false;
        };
        self.candidates.retain(|candidate| candidate.id != id);
        let read = |is_starred| {
            let candidate = store.read(&key_of(id, is_starred))?;
            Some(Candidate {
                is_starred,
                id,
                ..candidate
            })
        };
        if let Some(candidate) = read(true).or_else(|| read(false)) {
            self.list(candidate);
        }
        true
    }

    pub fn find(&self, id: u64) -> Option<&Arc<Candidate>> {
        self.candidates.iter().find(|candidate| candidate.id == id)
    }

    /// The grid on show comes first if it is not stored yet, as happens with an untouched link.
    pub fn listed(&self, on_show: Option<Arc<Candidate>>) -> Vec<Arc<Candidate>> {
        let unstored = on_show.filter(|candidate| self.find(candidate.id).is_none());
        unstored
            .into_iter()
            .chain(self.candidates.iter().cloned())
            .collect()
    }

    /// How many grids of this size are kept without a star, if so many `more` would pass that.
    pub fn near_limit(&self, size: Size, more: usize) -> Option<usize> {
        let limit = MOST_GRIDS.min(MOST_CELLS / size.area());
        let unstarred = self.candidates.iter().filter(|other| !other.is_starred);
        (unstarred.count() + more > limit).then_some(limit)
    }

    /// Takes the setup's design, which must hold. It tells whether that was new to it.
    pub fn add(&mut self, setup: Setup, store: &mut Store) -> bool {
        let candidate = Candidate::new(setup, store.now());
        if self.find(candidate.id).is_some() {
            return false;
        }
        self.store(candidate, store);
        self.drop_oldest(store);
        true
    }

    /// A first star keeps the look that the grid is seen in. Taking it off removes nothing until
    /// the next grid needs the room, so a slip can be put right.
    pub fn toggle_star(&mut self, candidate: &Candidate, present: &Setup, store: &mut Store) {
        let mut changed = candidate.clone();
        changed.is_starred = !candidate.is_starred;
        if self.find(candidate.id).is_none() {
            changed.made = store.now();
        }
        if !changed.has_had_star {
            changed.has_had_star = true;
            changed.styled = store.now();
            changed.setup.look = self
                .look_of(candidate, &present.rules, &present.look)
                .clone();
        }
        self.store(changed, store);
        store.remove(&key_of(candidate.id, candidate.is_starred));
    }

    /// Grids with the same letters share a look, so that they compare: the present one if they have
    /// its letters, and otherwise the one that they were last seen in.
    pub fn look_of<'a>(
        &'a self,
        candidate: &'a Candidate,
        rules: &Rules,
        look: &'a Look,
    ) -> &'a Look {
        let key = look_key(&candidate.setup.rules);
        if key == look_key(rules) {
            return look;
        }
        self.looks.get(&key).unwrap_or(&candidate.setup.look)
    }

    /// Keeps the present look for when its letters are back, and tells whether it was new.
    pub fn remember_look(&mut self, present: &Setup, store: &mut Store) -> bool {
        let key = look_key(&present.rules);
        let is_new = *self.looks.get(&key).unwrap_or(&Look::default()) != present.look;
        if is_new {
            store.set_json(&key, &present.look);
            self.looks.insert(key, present.look.clone());
        }
        is_new
    }

    /// Gives a grid another look to be kept in.
    pub fn restyle(&mut self, id: u64, look: Look, store: &mut Store) {
        if let Some(candidate) = self.find(id) {
            let mut changed = Candidate::clone(candidate);
            changed.setup.look = look;
            changed.styled = store.now();
            self.store(changed, store);
        }
    }

    fn store(&mut self, candidate: Candidate, store: &mut Store) {
        self.candidates.retain(|other| other.id != candidate.id);
        store.set_json(&key_of(candidate.id, candidate.is_starred), &candidate);
        self.list(candidate);
    }

    fn list(&mut self, candidate: Candidate) {
        let place = self
            .candidates
            .partition_point(|other| other.made > candidate.made);
        self.candidates.insert(place, Arc::new(candidate));
    }

    fn drop_oldest(&mut self, store: &mut Store) {
        let mut grids = 0;
        let mut cells = 0;
        self.candidates.retain(|candidate| {
            if candidate.is_starred {
                return true;
            }
            grids += 1;
            cells += candidate.setup.rules.size().area();
            let fits = grids <= MOST_GRIDS && cells <= MOST_CELLS;
            if !fits {
                store.remove(&key_of(candidate.id, false));
            }
            fits
        });
    }
}

fn key_of(id: u64, is_starred: bool) -> String {
    let prefix = if is_starred { STAR } else { CANDIDATE };
    format!("{prefix}{id:016x}")
}

fn look_key(rules: &Rules) -> String {
    let letters = String::from_iter(rules.colors().map(|color| rules.letter(color)));
    format!("{LOOK}{letters}")
}
