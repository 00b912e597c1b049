//! Keeps the open puzzle and storage in step, whichever tab has changed it.

use super::{Address, Desk};
use crate::play::session::{Attempt, Place, Session, Sitting};
use crate::play::storage::{
    Entry, Library, PLAYERS_BOMB_KEY, Record, Save, Store, Unreadable, bomb_key, parse,
};

/// A session, and what storage has of it.
pub(super) struct Tracked {
    pub(super) session: Session,
    /// `<slug>:<id>`. Each puzzle has its own, so that tabs on two puzzles share no write.
    pub(super) key: String,
    /// The text under that key as this tab last saw it. None until the puzzle is stored.
    stored: Option<String>,
    revision: u32,
    place: Place,
    attempt: Attempt,
}

impl Tracked {
    pub(super) fn new(session: Session, store: &Store) -> Self {
        let key = new_key(&session, store);
        Self::under(key, None, session)
    }

    pub(super) fn under(key: String, stored: Option<String>, session: Session) -> Self {
        Self {
            key,
            stored,
            revision: session.revision(),
            place: session.place(),
            attempt: session.attempt(),
            session,
        }
    }

    /// Goes to the place that a history entry remembers, if there is one.
    pub(super) fn returned_to(mut self, place: Option<&Place>) -> Self {
        if let Some(place) = place {
            self.session.return_to(place);
            self.mark_as_current();
        }
        self
    }

    /// Goes on with the clock that a history entry remembers, if there is one.
    pub(super) fn resumed(mut self, sitting: Option<&Sitting>) -> Self {
        match sitting {
            Some(sitting) if self.is_stored() => self.session.count_in(sitting),
            Some(sitting) => self.session.resume(sitting),
            None => {}
        }
        if !self.is_stored() {
            self.mark_as_current();
        }
        self
    }

    pub(super) fn is_stored(&self) -> bool {
        self.stored.is_some()
    }

    pub(super) fn has_changed(&self) -> bool {
        self.revision != self.session.revision()
    }

    /// Such help is worth a save, or the day's link would offer a fresh go with the answer known.
    pub(super) fn has_first_help_with_daily(&self) -> bool {
        !self.is_stored()
            && self.session.day().is_some()
            && self.session.attempt().helps > self.attempt.helps
    }

    /// Whether the attempt has changed in more than its time.
    fn has_new_attempt(&self) -> bool {
        let mut attempt = self.session.attempt();
        attempt.seconds = self.attempt.seconds;
        attempt != self.attempt
    }

    pub(super) fn entry(&self, now: u64) -> Entry {
        Entry {
            key: self.key.clone(),
            kind: self.session.kind,
            summary: self.session.summary(now),
        }
    }

    pub(super) fn mark_as_current(&mut self) {
        self.revision = self.session.revision();
        self.place = self.session.place();
        self.attempt = self.session.attempt();
    }

    fn write(&mut self, store: &mut Store, library: &mut Library) {
        let entry = self.entry(store.host.now());
        let save = Save::new(entry.summary.clone(), self.session.game().save());
        self.stored = Some(store.set_json(&self.key, &save));
        self.mark_as_current();
        library.relist(entry);
    }
}

fn new_key(session: &Session, store: &Store) -> String {
    format!("{}:{:016x}", session.kind.slug, store.host.entropy())
}

impl Desk {
    /// Catches up with a key that another tab has written, by the browser's name for it.
    pub(crate) fn hear_of(&mut self, name: &str) {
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
    pub(crate) fn refresh(&mut self) {
        (self.library, _) = Library::open(&mut self.store);
        self.follow_players_bomb();
        self.show_bomb(self.bomb.id);
        self.catch_up();
    }

    /// Stores all that is open: the puzzle, its bomb, and the modules that came in the same link.
    pub(crate) fn keep(&mut self) {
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
    pub(crate) fn keep_clock(&mut self) {
        if !self.open.is_stored() {
            self.remember_unsaved_daily();
        } else if self.open.session.attempt() != self.open.attempt {
            self.catch_up();
            if self.open.is_stored() {
                self.open.write(&mut self.store, &mut self.library);
            }
        }
    }

    /// Taking help or looking in another way updates a puzzle's save, but is not worth starting one.
    pub(super) fn note_place(&mut self) {
        let open = &mut self.open;
        let place = open.session.place();
        if place == open.place && !open.has_new_attempt() {
            return;
        }
        // The address has the mode, unless it is the link to a whole bomb.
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
        // Only a daily puzzle can be stored by another tab first.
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
                open.key = new_key(&open.session, &self.store);
                open.stored = None;
                self.tell(unreadable.notice());
            }
        }
    }

    /// None if there is no such save, or if it can't be read.
    pub(super) fn load(&mut self, key: &str) -> Option<Tracked> {
        let text = self.store.get(key)?;
        match self.session_from(key, &text) {
            Ok(session) => Some(Tracked::under(key.to_owned(), Some(text), session)),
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
