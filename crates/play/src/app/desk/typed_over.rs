//! A readout that is typed over a module's: another module, or a correction after all.

use super::Desk;
use super::notice::Offer;
use super::tracked::Tracked;
use crate::app::session::Successor;

impl Desk {
    /// Starts a module with the typed text. It goes on the player's bomb, even if the open one is
    /// not.
    pub(super) fn start_successor(&mut self, typed: Successor) {
        self.keep();
        let typed_over = self.open.key.clone();
        let openings = self.openings;
        let successor = self.new_of_open_kind(false);
        self.start_new(successor);
        self.open.session.start_as(typed);
        self.offer = Some(Offer::Correct(typed_over));
        // The typing goes on, so the board and the fields must not start afresh.
        self.openings = openings;
    }

    /// Goes back to the module whose own readout has been typed again, key by key.
    pub(super) fn rejoin_typed_over(&mut self) {
        let openings = self.openings;
        if let Some(Offer::Correct(key)) = self.offer.clone()
            && let Some(successor) = self.hand_back(&key)
        {
            self.discard(&successor);
            self.openings = openings;
        }
    }

    /// Makes the open module's readout a correction of the one that it was typed over. The open
    /// module may have work on it, so it goes to the bin and is not deleted.
    pub(super) fn correct_instead(&mut self, key: &str) {
        if let Some(successor) = self.hand_back(key) {
            self.put_in_bin(vec![successor.key]);
        }
    }

    /// Deletes a module that the player never meant to start.
    pub(super) fn discard(&mut self, module: &Tracked) {
        self.store.remove(&module.key);
        self.library.reread(&self.store, &module.key);
    }

    /// Opens the module that was typed over, with the open one's readout, and returns that one.
    fn hand_back(&mut self, key: &str) -> Option<Tracked> {
        let typed_over = self.load(key)?;
        let successor = self.open_session(typed_over);
        self.act(|session| session.rewrite_so_far(&successor.session.game().text()));
        Some(successor)
    }
}
