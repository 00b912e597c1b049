//! An answer that is not at hand, and has to come from a search.

use super::Session;
use crate::play::link::Link;
use crate::play::puzzle::Mode;

impl Session {
    /// Whether the answer has been asked for, and has to come from a search.
    pub(crate) fn awaits_answer(&self) -> bool {
        self.is_answering() && self.game.answer().is_none()
    }

    /// Whether the answer has been asked for, and the puzzle as it was read has none.
    pub(crate) fn awaits_diagnosis(&self) -> bool {
        let is_read = self.refused.is_none() && self.game.readout().is_some();
        is_read && self.problem().is_some() && (self.is_asked || self.is_revealed())
    }

    pub(crate) fn search_seed(&self) -> u64 {
        self.search_seed.unwrap_or_default()
    }

    /// Asks for the answer that a seed gives. In Read the player goes on editing, and it follows.
    pub(in crate::play) fn search(&mut self, seed: u64) {
        let mode = self.mode();
        self.search_seed = Some(seed);
        self.reveal();
        self.switch(mode);
    }

    pub(crate) fn stop_search(&mut self) {
        let mode = self.mode();
        self.is_asked = false;
        self.hide();
        self.switch(mode);
    }

    /// One seed gives one answer, so the seed is all that a reload needs to bring it back.
    pub(super) fn with_search(&self, link: Link) -> Link {
        if !self.awaits_answer() {
            return link;
        }
        link.with(
            "mode",
            (self.mode() == Mode::Read).then_some(Mode::Read.name()),
        )
        .with("seed", Some(self.search_seed().to_string()))
        .with("show", Some("answer"))
    }
}
