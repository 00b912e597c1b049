//! A session, and what storage has of it.

use crate::app::session::{Attempt, AttemptState, Session, ViewState};
use crate::storage::{Entry, Library, Save, Store};

pub(super) struct Tracked {
    pub(super) session: Session,
    /// `<slug>:<id>`. Each puzzle has its own, so tabs on two puzzles never write the same key.
    pub(super) key: String,
    /// The text under that key as this tab last saw it. None until the puzzle is stored.
    pub(super) stored: Option<String>,
    /// These three are as they were at the last save, to tell what has changed since.
    revision: u32,
    pub(super) place: ViewState,
    pub(super) attempt: Attempt,
}

impl Tracked {
    pub(super) fn new(session: Session, store: &Store) -> Self {
        let key = new_key(&session, store);
        Self::with_key(key, None, session)
    }

    pub(super) fn with_key(key: String, stored: Option<String>, session: Session) -> Self {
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
    pub(super) fn returned_to(mut self, place: Option<&ViewState>) -> Self {
        if let Some(place) = place {
            self.session.return_to(place);
            self.mark_as_current();
        }
        self
    }

    /// Goes on with the clock that a history entry remembers, if there is one.
    pub(super) fn resumed(mut self, sitting: Option<&AttemptState>) -> Self {
        match sitting {
            Some(sitting) if self.is_stored() => self.session.merge_counts(sitting),
            Some(sitting) => self.session.resume(sitting),
            None => {}
        }
        if !self.is_stored() {
            self.mark_as_current();
        }
        self
    }

    /// Leaves whatever is under its key as it is, and goes on as a puzzle that is not stored.
    pub(super) fn take_new_key(&mut self, store: &Store) {
        self.key = new_key(&self.session, store);
        self.stored = None;
    }

    pub(super) fn is_stored(&self) -> bool {
        self.stored.is_some()
    }

    pub(super) fn has_changed(&self) -> bool {
        self.revision != self.session.revision()
    }

    /// Help with a daily puzzle is saved at once, or its link would offer a fresh attempt to
    /// someone who knows the answer.
    pub(super) fn has_first_help_with_daily(&self) -> bool {
        !self.is_stored()
            && self.session.day().is_some()
            && self.session.attempt().helps > self.attempt.helps
    }

    /// Whether the attempt has changed in more than its time.
    pub(super) fn has_new_attempt(&self) -> bool {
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

    pub(super) fn write(&mut self, store: &mut Store, library: &mut Library) {
        let entry = self.entry(store.host.now());
        let save = Save::new(entry.summary.clone(), self.session.game().save());
        self.stored = Some(store.set_json(&self.key, &save));
        self.mark_as_current();
        library.relist(entry);
    }
}

fn new_key(session: &Session, store: &Store) -> String {
    format!("{}:{:016x}", session.kind.slug(), store.host.entropy())
}
