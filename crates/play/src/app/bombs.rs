//! The owner of the bombs: the player's, the one that is shown, and the others in storage.
//!
//! A module has one id and one bomb, for good. So a bomb is never replaced or emptied: New bomb
//! only changes which one is the player's, and edgework is always changed from what is stored.

use serde::{Deserialize, Serialize};

use super::saves::{Entry, Saves};
use crate::bomb::{Bomb, BombId};
use crate::storage::{PLAYERS_BOMB_KEY, PlayersBomb, SavedBomb, bomb_key};
use solver::edgework::Edgework;

#[derive(Clone, PartialEq)]
pub struct Bombs {
    players: PlayersBomb,
    /// The open module's bomb, that of a bomb's page, or else the player's.
    shown: Bomb,
    visit_seed: Option<VisitSeed>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ownership {
    Players,
    /// It came with a link, or was an example's until its edgework was changed.
    Linked,
    Example,
    /// It has been put away.
    Past,
}

/// The rule seed of a bare `#123`. It lasts while the bomb that it came to is the player's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct VisitSeed {
    seed: i32,
    bomb: BombId,
    /// Once it is stored, the seed is read from the bomb's record, so that any tab can clear it.
    is_stored: bool,
}

/// A stored bomb other than the player's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PastBomb {
    pub id: BombId,
    pub edgework: String,
    pub modules: usize,
    /// Milliseconds since 1970.
    pub updated: u64,
}

impl Bombs {
    pub(super) fn new(saves: &Saves) -> Self {
        // Until something is stored, each tab has a bomb of its own for the player.
        let id = BombId(saves.store.entropy());
        let mut bombs = Self {
            players: PlayersBomb {
                id,
                since: 0,
                is_first: saves.store.get(PLAYERS_BOMB_KEY).is_none(),
            },
            shown: Bomb::blank(id),
            visit_seed: None,
        };
        bombs.follow_players(saves);
        bombs.show(saves, &bombs.players_bomb(saves));
        bombs
    }

    pub fn shown(&self) -> &Bomb {
        &self.shown
    }

    pub fn ownership(&self) -> Ownership {
        if self.shown.id == self.players.id {
            Ownership::Players
        } else if self.shown.is_linked && self.shown.is_example {
            Ownership::Example
        } else if self.shown.is_linked {
            Ownership::Linked
        } else {
            Ownership::Past
        }
    }

    pub(super) fn players(&self) -> PlayersBomb {
        self.players
    }

    pub(super) fn players_bomb(&self, saves: &Saves) -> Bomb {
        self.find(saves, self.players.id)
    }

    /// Whether the player's bomb has edgework or a module.
    pub fn is_players_in_use(&self, saves: &Saves) -> bool {
        let mut modules = saves.library().modules_of(self.players.id);
        modules.next().is_some() || !self.players_bomb(saves).has_no_edgework()
    }

    /// The bomb with this id. It is read from storage itself, since stale edgework would give a wrong answer.
    pub(super) fn find(&self, saves: &Saves, id: BombId) -> Bomb {
        if id == self.shown.id {
            self.latest(saves, &self.shown)
        } else {
            self.latest(saves, &Bomb::blank(id))
        }
    }

    /// The bomb as it is stored, or as it is given if it is not.
    pub(super) fn latest(&self, saves: &Saves, bomb: &Bomb) -> Bomb {
        let mut bomb = saves.bomb(bomb.id).unwrap_or_else(|| bomb.clone());
        if let Some(visit) = self
            .visit_seed
            .filter(|visit| visit.bomb == bomb.id && !visit.is_stored)
        {
            bomb.address_seed = Some(visit.seed);
        }
        bomb
    }

    pub(super) fn show(&mut self, saves: &Saves, bomb: &Bomb) {
        self.shown = self.latest(saves, bomb);
    }

    /// Takes what another tab has stored of the shown bomb.
    pub(super) fn catch_up(&mut self, saves: &Saves) {
        self.shown = self.latest(saves, &self.shown);
    }

    /// Takes another tab's word on which bomb is the player's.
    pub(super) fn follow_players(&mut self, saves: &Saves) {
        let Some(players) = stored_players(saves) else {
            return;
        };
        let before = std::mem::replace(&mut self.players, players);
        // Two tabs began with a blank bomb each, and the other has stored its one first. This
        // tab's has nothing stored on it, so they were one bomb all along.
        if before.is_first && players.is_first && saves.bomb(before.id).is_none() {
            if let Some(visit) = self
                .visit_seed
                .as_mut()
                .filter(|visit| visit.bomb == before.id)
            {
                visit.bomb = players.id;
            }
            if self.shown.id == before.id {
                self.shown = self.players_bomb(saves);
            }
        }
    }

    pub(super) fn set_players(&mut self, saves: &mut Saves, players: PlayersBomb) {
        saves.store.set_json(PLAYERS_BOMB_KEY, &players);
        saves.release(&bomb_key(players.id));
        self.players = players;
    }

    /// A bomb of its own, for a link or an example.
    pub(super) fn linked(&self, saves: &Saves, text: &str) -> Bomb {
        Bomb {
            address_seed: self.seed_of_visit(saves),
            ..Bomb::linked(BombId(saves.store.entropy()), text)
        }
    }

    /// Changes the shown bomb from what is stored, and stores it if it then differs.
    pub(super) fn change<T>(
        &mut self,
        saves: &mut Saves,
        change: impl FnOnce(&mut Bomb) -> T,
    ) -> T {
        self.catch_up(saves);
        let before = self.shown.clone();
        let outcome = change(&mut self.shown);
        // Edgework that the player has typed is no longer made up.
        self.shown.is_example &= self.shown.edgework().basics() == before.edgework().basics();
        if self.shown != before {
            self.shown.date_changes(&before, saves.store.now());
            self.write(saves);
        }
        outcome
    }

    /// Stores the shown bomb, as a module on it needs, and takes it out of the bin.
    pub(super) fn save(&mut self, saves: &mut Saves) {
        self.catch_up(saves);
        self.write(saves);
    }

    fn write(&mut self, saves: &mut Saves) {
        let id = self.shown.id;
        let key = bomb_key(id);
        let is_due = match saves.bomb(id) {
            Some(stored) if stored == self.shown => false,
            Some(stored) => {
                // The visit may have brought a rule seed.
                self.shown.date_changes(&stored, saves.store.now());
                true
            }
            // A blank bomb is no reason to replace a record that can't be read.
            None => !self.shown.has_no_edgework() || saves.store.get(&key).is_none(),
        };
        if is_due {
            saves.write(&key, &SavedBomb::new(self.shown.clone(), saves.store.now()));
        }
        saves.release(&key);
        if let Some(visit) = &mut self.visit_seed {
            visit.is_stored |= visit.bomb == id;
        }
        if id == self.players.id && stored_players(saves).is_none() {
            self.set_players(saves, self.players);
        }
    }

    /// Sets the rule seed of the visit, or with None forgets it.
    pub(super) fn set_visit_seed(&mut self, seed: Option<i32>) {
        self.visit_seed = seed.map(|seed| VisitSeed {
            seed,
            bomb: self.players.id,
            is_stored: false,
        });
    }

    pub(super) fn visit_seed(&self) -> Option<VisitSeed> {
        self.visit_seed
    }

    /// Restores what lasts for a whole visit, which a reload does not end.
    pub(super) fn resume_visit(
        &mut self,
        saves: &Saves,
        players: Option<PlayersBomb>,
        seed: Option<VisitSeed>,
    ) {
        self.visit_seed = seed;
        if let Some(players) = players.filter(|_| stored_players(saves).is_none()) {
            self.players = players;
        }
    }

    /// The rule seed for links and for generated puzzles.
    pub(super) fn seed_of_visit(&self, saves: &Saves) -> Option<i32> {
        self.visit_seed
            .filter(|visit| visit.bomb == self.players.id)?;
        self.players_bomb(saves).address_seed
    }

    /// Whether a puzzle has not been put away with its bomb. One on a link's bomb is put away by
    /// any New bomb since its last change.
    pub(super) fn is_current(&self, saves: &Saves, entry: &Entry) -> bool {
        let Some(id) = entry.bomb().filter(|&id| id != self.players.id) else {
            return true;
        };
        let saved = saves.library().bomb(id);
        entry.summary.updated > self.players.since
            && saved.is_some_and(|saved| saved.bomb.is_linked)
    }

    /// The bombs that are not the player's, the latest first.
    pub fn past<'a>(&'a self, saves: &'a Saves) -> impl Iterator<Item = PastBomb> + 'a {
        let bombs = saves.library().bombs().iter();
        let past = bombs.filter(|saved| saved.bomb.id != self.players.id);
        past.map(|saved| PastBomb {
            id: saved.bomb.id,
            edgework: saved.bomb.summary(),
            modules: saves.library().modules_of(saved.bomb.id).count(),
            updated: saved.updated,
        })
    }
}

/// The edgework of a saved puzzle's bomb, or that which it was generated with.
pub fn edgework_of(saves: &Saves, entry: &Entry) -> Edgework {
    let edgework = match (entry.bomb(), &entry.summary.edgework) {
        (Some(id), _) => match saves.library().bomb(id) {
            Some(saved) => Some(saved.bomb.edgework()),
            // It may be in the bin.
            None => saves.bomb(id).map(|bomb| bomb.edgework()),
        },
        (None, line) => line.as_ref().map(|line| line.edgework().clone()),
    };
    edgework.unwrap_or_default()
}

fn stored_players(saves: &Saves) -> Option<PlayersBomb> {
    saves.store.read(PLAYERS_BOMB_KEY)
}
