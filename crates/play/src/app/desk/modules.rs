//! The modules of the bomb that is shown: adding them, switching between them, and their outcomes.

use std::sync::Arc;

use super::Desk;
use super::tracked::Tracked;
use super::undoable::Undoable;
use crate::app::session::Session;
use crate::bomb::Bomb;
use crate::bomb::rail::{self, Row};
use crate::puzzle::kind::Kind;
use crate::storage::Entry;
use solver::edgework::Piece;
use solver::text::link::Link;

impl Desk {
    /// In the order in which they were added.
    pub(crate) fn modules(&self) -> Vec<Arc<Entry>> {
        let stored = self.library.modules_of(self.bomb.id);
        let mut modules: Vec<_> = stored
            .filter(|entry| Some(&*entry.key) != self.open_key())
            .cloned()
            .collect();
        let open = self.is_on_puzzle().then_some(&self.open);
        let in_memory = self.unsaved_modules.iter().chain(open);
        let entries = in_memory.map(|tracked| Arc::new(tracked.entry(0)));
        modules.extend(entries.filter(|entry| entry.bomb() == Some(self.bomb.id)));
        modules.sort_by_key(|entry| entry.summary.module.as_ref().map(|module| module.added));
        modules
    }

    pub fn rail(&self) -> Vec<Row> {
        rail::rows(&self.modules(), self.open_key())
    }

    /// The module that is some places along the rail from the open one, going round at the ends.
    pub fn module_along(&self, by: isize) -> Option<String> {
        let rows = self.rail();
        let start = if by < 0 { 0 } else { -1 };
        let open = rows.iter().position(|row| row.is_open);
        let place = open.map_or(start, |place| place as isize) + by;
        let place = place.checked_rem_euclid(rows.len() as isize)?;
        Some(rows[place as usize].entry.key.clone())
    }

    pub fn open_module(&mut self, key: &str) {
        if self.open_key() == Some(key) {
            return;
        }
        self.aside = None;
        self.forget_undoable();
        let is_wanted = |unsaved: &Tracked| unsaved.key == key;
        if let Some(place) = self.unsaved_modules.iter().position(is_wanted) {
            let address = self.address;
            let wanted = self.unsaved_modules.remove(place);
            let left = self.open_session(wanted);
            self.unsaved_modules.push(left);
            self.address = address;
        } else if let Some(wanted) = self.load(key) {
            self.keep_unless_blank();
            self.open_session(wanted);
        }
    }

    /// Opens the module of the shown bomb that was last worked on, if it has any.
    pub fn open_latest_module(&mut self) {
        let modules = self.modules();
        if let Some(latest) = modules.iter().max_by_key(|entry| entry.summary.updated) {
            self.open_module(&latest.key);
        }
    }

    /// Adds a blank module to the bomb that is shown, and opens it.
    pub fn add_module(&mut self, kind: &'static Kind) {
        self.keep_unless_blank();
        self.aside = None;
        self.forget_undoable();
        self.open_session(self.new_module(Session::blank(kind), &self.bomb));
        self.keep();
    }

    /// An example comes on a bomb of its own, so that it never passes for one of the player's.
    pub fn try_example(&mut self) {
        let kind = self.session().kind;
        let bomb = self.new_linked_bomb(kind.example_bomb.unwrap_or_default());
        let link = Link::to(kind.slug()).with("read", Some(kind.descriptor.example));
        let session = Session::linked(kind, &link, &bomb, 0);
        self.start_new(self.new_module(session, &bomb));
    }

    /// Counts a strike on the module whose answer shows.
    pub fn strike(&mut self) {
        if !self.is_on_module() || self.session().answer().is_none() {
            return;
        }
        let before = self.act(Session::record_strike);
        self.count(Piece::Strikes, 1);
        self.undoable.push(Undoable::Strike { before });
    }

    /// Counts a chat message of the open module's command as sent.
    pub fn send(&mut self, place: usize) {
        if let Some(before) = self.act(|session| session.send(place)) {
            self.undoable.push(Undoable::Sent { before });
        }
    }

    /// Marks the open module as solved, or as not solved after all.
    pub fn set_done(&mut self, is_done: bool) {
        if self.mark_done(is_done) {
            let was_done = !is_done;
            self.undoable.push(Undoable::Solved { was_done });
        }
    }

    /// Tells whether that changed anything.
    pub(super) fn mark_done(&mut self, is_done: bool) -> bool {
        self.catch_up();
        let module = self.session().module();
        let differs = module.is_some_and(|module| module.is_done != is_done);
        if differs {
            self.act(|session| session.set_done(is_done));
            // One solve that was seen here says nothing of how many there were elsewhere.
            if self.bomb.edgework().solved.is_some() {
                self.count(Piece::Solved, if is_done { 1 } else { -1 });
            }
        }
        differs
    }

    /// Puts a session last among a bomb's modules. One that can't be a module is left on no bomb.
    pub(super) fn new_module(&self, session: Session, bomb: &Bomb) -> Tracked {
        // Modules that come in one link, or in one millisecond, still keep their order.
        let stored = self.library.modules_of(bomb.id);
        let stored = stored.filter_map(|entry| entry.summary.module.as_ref());
        let unsaved = self.unsaved_modules.iter();
        let unsaved = unsaved.filter_map(|tracked| tracked.session.module());
        let last = stored.chain(unsaved).map(|module| module.added).max();
        let added = self
            .now()
            .max(last.map_or(0, |last| last.saturating_add(1)));
        Tracked::new(session.on_bomb(bomb, added), &self.store)
    }

    /// Stores a module before the player leaves it, and gives its key. A blank one is not stored.
    pub(super) fn keep_unless_blank(&mut self) -> Option<String> {
        if !self.is_on_module() {
            return None;
        }
        if !self.open.is_stored() {
            if self.session().is_blank() && self.unsaved_modules.is_empty() {
                return None;
            }
            self.keep();
        }
        Some(self.open.key.clone())
    }
}
