//! The bomb that is shown, the player's, and the past ones.

use std::sync::Arc;

use super::Desk;
use super::bookmark::Address;
use super::ownership::{Ownership, PastBomb};
use super::undoable::Undoable;
use crate::app::route::Route;
use crate::bomb::{self, Bomb, BombId, LinkedModule};
use crate::storage::{Entry, PLAYERS_BOMB_KEY, PlayersBomb, SavedBomb, bomb_key, parse};
use solver::edgework::{Counts, Edgework, Piece};
use solver::text::edgework;
use solver::text::link::Link;
use solver::text::problem::Problem;

impl Desk {
    pub fn bomb(&self) -> &Bomb {
        &self.bomb
    }

    /// Whether the page is about a bomb, as opposed to practice, a log or a puzzle on no bomb.
    pub fn shows_bomb(&self) -> bool {
        match self.page {
            Route::Puzzle(..) => self.is_on_module(),
            Route::Practice | Route::Path(_) | Route::Drill(..) | Route::Log => false,
            _ => true,
        }
    }

    pub fn ownership(&self) -> Ownership {
        if self.bomb.id == self.players.id {
            Ownership::Players
        } else if self.bomb.is_linked {
            Ownership::Linked
        } else {
            Ownership::Past
        }
    }

    /// Whether another bomb is shown, while the player's has something on it.
    pub fn is_away_from_players_bomb(&self) -> bool {
        let id = self.players.id;
        let has_edgework = self
            .library
            .bomb(id)
            .is_some_and(|saved| !saved.bomb.has_no_edgework());
        self.bomb.id != id && (has_edgework || self.library.modules_of(id).next().is_some())
    }

    pub fn has_bomb_to_share(&self) -> bool {
        !self.bomb.has_no_edgework() || !self.modules().is_empty()
    }

    /// The latest first.
    pub fn past_bombs(&self) -> impl Iterator<Item = PastBomb> {
        let bombs = self.library.bombs().iter();
        let past = bombs.filter(|saved| saved.bomb.id != self.players.id);
        past.map(|saved| PastBomb {
            id: saved.bomb.id,
            edgework: summary_without_modules(saved.bomb.edgework()),
            modules: self.library.modules_of(saved.bomb.id).count(),
            updated: saved.updated,
        })
    }

    /// The edgework of a saved puzzle's bomb, or that which it was generated with.
    pub fn edgework_of(&self, entry: &Entry) -> Edgework {
        let edgework = match (entry.bomb(), &entry.summary.edgework) {
            (Some(id), _) => self.library.bomb(id).map(|saved| saved.bomb.edgework()),
            (None, line) => line.as_ref().map(|line| line.edgework().clone()),
        };
        edgework.unwrap_or_default()
    }

    /// The bomb's edgework, with the counts that the open puzzle is solved with.
    pub(super) fn edgework_for_link(&self) -> String {
        self.bomb
            .link_text(self.session().game().edgework().counts())
    }

    pub fn share_puzzle(&self) -> Link {
        if self.is_on_module() {
            return self.session().share_on(self.edgework_for_link());
        }
        self.session().share()
    }

    pub fn share_bomb(&self) -> Link {
        let entries = self.modules();
        let strikes = |entry: &Arc<Entry>| self.bomb.edgework_for(entry.kind).strikes;
        let counts = Counts {
            strikes: entries.iter().find_map(strikes),
            ..Counts::default()
        };
        let modules = entries.iter().map(|entry| {
            let module = entry.summary.module.as_ref();
            LinkedModule {
                kind: entry.kind,
                readout: entry.summary.readout.clone(),
                solved_at: module.and_then(|module| module.done_at),
                logged: module.and_then(|module| module.logged.clone()),
            }
        });
        bomb::link_to_bomb(self.bomb.link_text(counts), modules.collect())
    }

    pub fn set_edgework(&mut self, text: &str) {
        self.change_bomb(|bomb| bomb.retype(text));
    }

    /// Sets one piece of the edgework. Wrong text leaves it unknown.
    pub fn supply(&mut self, piece: Piece, text: &str) -> Result<(), Problem> {
        self.change_bomb(|bomb| bomb.supply(piece, text))
    }

    /// Says what the edgework's one covered widget is.
    pub fn uncover(&mut self, text: &str) -> Result<(), Problem> {
        self.change_bomb(|bomb| bomb.line.uncover(text))
    }

    /// What the counter of the strikes or of the solves shows. Until the solves have been given,
    /// those that were marked here are all that it has to go by.
    pub fn counter(&self, piece: Piece) -> u32 {
        let edgework = self.bomb.edgework();
        let marked = || {
            self.modules()
                .iter()
                .filter(|entry| entry.is_finished())
                .count()
        };
        match piece {
            Piece::Strikes => edgework.strikes.unwrap_or(0),
            _ => edgework.solved.unwrap_or_else(|| marked() as u32),
        }
    }

    /// Counts the strikes or the solved modules up or down.
    pub fn count(&mut self, piece: Piece, by: i32) {
        // Another tab may have counted since, and word of that may still be on its way.
        self.show_bomb(self.bomb.id);
        let number = self.counter(piece).saturating_add_signed(by);
        _ = self.supply(piece, &number.to_string());
    }

    pub fn clear_address_seed(&mut self) {
        self.visit_seed = None;
        self.address = Address::Work;
        self.change_bomb(|bomb| bomb.address_seed = None);
    }

    /// Puts the player's bomb away whole, and goes home to a blank one.
    pub fn new_bomb(&mut self) {
        let open = self.keep_unless_blank();
        self.go_home();
        let mut puzzles = self.library.puzzles().iter();
        let has_modules = puzzles.any(|entry| entry.bomb().is_some() && self.is_current(entry));
        if self.bomb.has_no_edgework() && !has_modules {
            return;
        }
        if !self.bomb.has_no_edgework() {
            self.keep_bomb();
        }
        let before = self.players;
        self.set_players_bomb(PlayersBomb::chosen(BombId(self.entropy()), self.now()));
        let undoable = Undoable::NewBomb { before, open };
        self.offer_undo(undoable, "The last bomb is put away, under Past bombs.");
    }

    /// Makes the bomb that is shown the player's. Theirs is put away, with its own modules.
    pub fn take_bomb(&mut self) {
        let before = self.players;
        let was_linked = self.bomb.is_linked;
        self.change_bomb(|bomb| bomb.is_linked = false);
        self.keep_bomb();
        self.set_players_bomb(PlayersBomb::chosen(self.bomb.id, before.since));
        if !self.is_on_module() {
            self.go_home();
        }
        let undoable = Undoable::TakenBomb { before, was_linked };
        self.offer_undo(undoable, "This is your bomb now.");
    }

    /// Opens a stored bomb on its first module.
    pub fn open_bomb(&mut self, id: BombId) {
        self.leave_page();
        self.show_bomb_alone(id);
        if let Some(first) = self.modules().first() {
            self.open_module(&first.key);
        }
    }

    /// Shows a bomb with none of its modules open.
    pub(super) fn show_bomb_alone(&mut self, id: BombId) {
        self.page = if id == self.players.id {
            Route::Home
        } else {
            Route::Bomb(Link::to(bomb::PAGE))
        };
        self.address = Address::Work;
        self.forget_module_events();
        self.show_bomb(id);
    }

    fn go_home(&mut self) {
        self.aside = None;
        self.show_bomb_alone(self.players.id);
    }

    pub(super) fn show_bomb(&mut self, id: BombId) {
        self.bomb = self.find_bomb(id);
        self.open.session.follow(&self.bomb);
    }

    /// It is read from storage itself, since stale edgework would give a wrong answer.
    pub(super) fn find_bomb(&self, id: BombId) -> Bomb {
        let mut in_memory = [&self.bomb].into_iter().chain(&self.unsaved_bombs);
        let unsaved = || in_memory.find(|bomb| bomb.id == id).cloned();
        let known = self.stored_bomb(id).or_else(unsaved);
        let mut bomb = known.unwrap_or(Bomb::blank(id));
        if let Some(visit) = self.visit_seed
            && visit.bomb == id
            && !visit.is_stored
        {
            bomb.address_seed = Some(visit.seed);
        }
        bomb
    }

    fn stored_bomb(&self, id: BombId) -> Option<Bomb> {
        let saved: SavedBomb = parse(&self.store.get(&bomb_key(id))?).ok()?;
        Some(saved.bomb)
    }

    /// Stores the bomb that is shown, unless storage has it as it is.
    pub(super) fn keep_bomb(&mut self) {
        let key = bomb_key(self.bomb.id);
        if self.stored_bomb(self.bomb.id).as_ref() != Some(&self.bomb) {
            let saved = SavedBomb::new(self.bomb.clone(), self.now());
            self.store.set_json(&key, &saved);
            self.library.reread(&self.store, &key);
        }
        if let Some(visit) = &mut self.visit_seed {
            visit.is_stored |= visit.bomb == self.bomb.id;
        }
        self.library.release(&mut self.store, &key);
        if self.bomb.id == self.players.id && self.store.get(PLAYERS_BOMB_KEY).is_none() {
            self.store.set_json(PLAYERS_BOMB_KEY, &self.players);
        }
    }

    pub(super) fn change_bomb<T>(&mut self, change: impl FnOnce(&mut Bomb) -> T) -> T {
        self.catch_up();
        let before = self.bomb.clone();
        self.bomb = self.find_bomb(before.id);
        let outcome = change(&mut self.bomb);
        self.open.session.follow(&self.bomb);
        if self.bomb != before {
            self.keep_bomb();
            self.answer_at_once();
            if !self.open.is_stored() {
                self.keep_unless_blank();
            }
            self.save_place();
            if self.ownership() != Ownership::Players {
                self.address = Address::Work;
            }
        }
        outcome
    }

    pub(super) fn set_players_bomb(&mut self, players: PlayersBomb) {
        self.store.set_json(PLAYERS_BOMB_KEY, &players);
        self.library.release(&mut self.store, &bomb_key(players.id));
        self.players = players;
        self.follow_players_bomb();
    }

    /// A page with no bomb of its own shows the player's, whichever that now is.
    pub(super) fn follow_players_bomb(&mut self) {
        let stored = self.store.get(PLAYERS_BOMB_KEY);
        if let Some(players) = stored.and_then(|text| parse::<PlayersBomb>(&text).ok()) {
            let before = std::mem::replace(&mut self.players, players);
            let are_first = before.is_first && players.is_first;
            // Each tab began with a blank bomb under its own id, and another has stored its one
            // first.
            if are_first && players.id != before.id && self.stored_bomb(before.id).is_none() {
                self.join_players_bomb(before.id);
            }
        }
        if !self.is_on_module() && !matches!(self.page, Route::Bomb(_)) {
            self.show_bomb(self.players.id);
        }
        // A bomb that is no longer the player's must have its edgework in the address.
        if self.ownership() == Ownership::Past {
            self.address = Address::Work;
        }
    }

    /// Moves all that this tab has on a bomb that was never stored onto the player's.
    fn join_players_bomb(&mut self, unstored: BombId) {
        let id = self.players.id;
        if let Some(visit) = &mut self.visit_seed
            && visit.bomb == unstored
        {
            visit.bomb = id;
        }
        let modules = self.unsaved_modules.iter_mut().chain(&mut self.aside);
        for tracked in modules.chain([&mut self.open]) {
            tracked.session.rename_bomb(unstored, id);
        }
        if self.bomb.id == unstored {
            self.show_bomb(id);
        }
    }
}

/// For a row that counts the saved modules, which would seem to disagree with the edgework's count.
fn summary_without_modules(mut known: Edgework) -> String {
    known.modules = None;
    edgework::summary(&known)
}
