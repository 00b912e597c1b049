//! An answer that is not at hand, and has to come from a search.

use super::{Session, downcast};
use crate::puzzle::Puzzle;
use crate::puzzle::mode::Mode;
use solver::text::link::Link;

impl Session {
    /// Whether the answer has been asked for, and has to come from a search.
    pub(crate) fn awaits_answer(&self) -> bool {
        self.is_answering() && self.game.answer().is_none()
    }

    /// Whether the answer that is on its way is to replace any earlier one.
    pub fn awaits_new_answer(&self) -> bool {
        self.wants_new_answer && self.is_revealed()
    }

    pub fn search_seed(&self) -> u64 {
        self.search_seed.unwrap_or_default()
    }

    /// Asks for the answer that a seed gives.
    pub(crate) fn search(&mut self, seed: u64) {
        self.search_seed = Some(seed);
        self.wants_new_answer = true;
        self.refused = None;
        self.reveal();
        // The answer still comes once the player has put right what stands in its way.
        self.revealed_from = Some(self.mode());
    }

    /// Adds what a search has found to the present state, with no move of its own.
    pub(crate) fn add_to_present<P: Puzzle>(&mut self, edit: P::Edit) {
        if let Some(game) = downcast::<P>(&mut *self.game) {
            game.add_to_present(edit);
            self.revision += 1;
        }
    }

    pub fn stop_search(&mut self) {
        let mode = self.mode();
        self.is_asked = false;
        self.wants_new_answer = false;
        self.hide();
        self.switch(mode);
    }

    /// One seed gives one answer, so the seed is all that a reload needs to go on searching.
    pub(super) fn with_search(&self, link: Link) -> Link {
        let link = link.with("watch", self.shows_program.then_some("program"));
        if !self.awaits_answer() {
            return link;
        }
        let lacks_mode = self.mode() == Mode::Read && Mode::of(&link).is_none();
        let seed = self
            .wants_new_answer
            .then(|| self.search_seed().to_string());
        link.with("mode", lacks_mode.then_some(Mode::Read.name()))
            .with("seed", seed)
            .with("show", Some("answer"))
    }
}
