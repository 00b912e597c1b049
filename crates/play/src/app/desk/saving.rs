//! Keeps the open puzzle and storage in step, whichever tab has changed it.

use super::Desk;
use super::bookmark::Address;
use super::tracked::Tracked;
use crate::app::session::Session;
use crate::storage::{Library, PLAYERS_BOMB_KEY, Record, Save, Store, Unreadable, bomb_key, parse};

impl Desk {
    /// Catches up with a key that another tab has written, by the browser's name for it.
    pub fn hear_of(&mut self, name: &str) {
        let Some(key) = Store::key_of(name) else {
            return;
        };
        self.library.reread(&self.store, key);
        if key == PLAYERS_BOMB_KEY {
            self.follow_players_bomb();
        } else if key == bomb_key(self.bomb.id) {
            self.show_bomb(self.bomb.id);
        } else if key == self.open.key {
            self.catch_up();
        }
        self.answer_at_once();
    }

    /// Reads all of storage again, when there is no telling what has changed.
    pub fn refresh(&mut self) {
        let (library, _) = Library::open(&mut self.store);
        self.library = library;
        self.follow_players_bomb();
        self.show_bomb(self.bomb.id);
        self.catch_up();
    }

    /// Stores all that is open: the puzzle, its bomb, and the modules that came in the same link.
    pub fn keep(&mut self) {
        if !self.is_on_puzzle() {
            return;
        }
        self.address = Address::Work;
        // Word of another tab's changes may still be on its way.
        self.catch_up();
        if self.is_on_module() {
            self.show_bomb(self.bomb.id);
            self.keep_bomb();
            let is_on_it = |other: &mut Tracked| {
                other.session.module().map(|module| module.bomb) == Some(self.bomb.id)
            };
            for mut other in self.unsaved_modules.extract_if(.., is_on_it) {
                other.write(&mut self.store, &mut self.library);
            }
        }
        self.open.write(&mut self.store, &mut self.library);
        self.library.release(&mut self.store, &self.open.key);
    }

    /// Saves the time that has passed since the last move, as the puzzle or the tab is left.
    pub fn keep_clock(&mut self) {
        if !self.open.is_stored() {
            self.remember_unsaved_daily();
        } else if self.open.session.attempt() != self.open.attempt {
            self.catch_up();
            if self.open.is_stored() {
                self.open.write(&mut self.store, &mut self.library);
            }
        }
    }

    /// Saves help that was taken, or a change of view. Neither stores a puzzle that is not stored
    /// yet.
    pub(super) fn save_place(&mut self) {
        let open = &mut self.open;
        let place = open.session.place();
        if place == open.place && !open.has_new_attempt() {
            return;
        }
        // A puzzle's link names its mode, so it is out of date after a switch. A bomb's is not.
        let has_switched = place.resting_mode() != open.place.resting_mode();
        if has_switched && self.address == Address::Link {
            self.address = Address::Work;
        }
        if open.is_stored() {
            open.write(&mut self.store, &mut self.library);
        } else {
            open.mark_as_current();
        }
    }

    /// Takes what another tab has saved of the open puzzle. Each move starts with this, so two tabs
    /// on one puzzle build on each other's work.
    pub(super) fn catch_up(&mut self) {
        let open = &mut self.open;
        // Only a daily puzzle has the same key in every tab, so that another can store it first.
        if !open.is_stored() && open.session.day().is_none() {
            return;
        }
        let Some(text) = self.store.get(&open.key) else {
            // The bin has been emptied of it.
            open.stored = None;
            return;
        };
        if open.stored.as_ref() == Some(&text) {
            return;
        }
        match parse(&text).and_then(|save| open.session.catch_up(&save)) {
            Ok(()) => {
                open.stored = Some(text);
                open.mark_as_current();
            }
            Err(unreadable) => {
                // What can't be read is never written over.
                open.take_new_key(&self.store);
                self.tell(unreadable.notice());
            }
        }
    }

    /// None if there is no such save, or if it can't be read.
    pub(super) fn load(&mut self, key: &str) -> Option<Tracked> {
        let text = self.store.get(key)?;
        match self.session_from(key, &text) {
            Ok(session) => Some(Tracked::with_key(key.to_owned(), Some(text), session)),
            Err(unreadable) => {
                self.tell(unreadable.notice());
                None
            }
        }
    }

    fn session_from(&self, key: &str, text: &str) -> Result<Session, Unreadable> {
        let Record::Puzzle(kind) = Record::under(key) else {
            return Err(Unreadable::Damaged);
        };
        let save: Save = parse(text)?;
        let mut session = Session::loaded(kind, &save)?;
        if let Some(module) = &save.summary.module {
            session.follow(&self.find_bomb(module.bomb));
            session.return_to(&save.summary.place);
        }
        Ok(session)
    }
}
