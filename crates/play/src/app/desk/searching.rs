//! Answers that come from a search, and that become part of the saved work.

use super::Desk;
use super::bookmark::Address;
use crate::puzzle::Puzzle;

impl Desk {
    /// Asks for the answer that a seed gives. The address bar follows, for a reload to find it.
    pub fn search(&mut self, seed: u64) {
        self.act(|session| session.search(seed));
        self.keep();
    }

    /// Takes what a search has found as part of the present state. That is no move of the player's,
    /// so a puzzle that is not stored stays so.
    pub(crate) fn add_to_present<P: Puzzle>(&mut self, edit: P::Edit) {
        if self.is_stored() {
            self.act(|session| session.add_to_present::<P>(edit));
        } else {
            self.open.session.add_to_present::<P>(edit);
            self.open.mark_as_current();
        }
    }

    pub(crate) fn show_program(&mut self, is_watching: bool) {
        if self.session().shows_program != is_watching {
            self.open.session.shows_program = is_watching;
            self.address = Address::Work;
        }
    }

    /// Whether the open puzzle has a save.
    pub fn is_stored(&self) -> bool {
        self.open.is_stored()
    }
}
