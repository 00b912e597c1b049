//! The links that lead to a session: one to share, and one for the address bar.

use super::Session;
use crate::bomb::LOGGED;
use crate::puzzle::mode::Mode;
use solver::edgework::Edgework;
use solver::text::link::Link;

impl Session {
    /// The puzzle in full, for someone with another bomb and another release.
    pub(crate) fn share(&self) -> Link {
        self.share_on(self.game.edgework().to_string())
    }

    pub(crate) fn share_on(&self, edgework: String) -> Link {
        self.link(
            Some(edgework)
                .filter(|text| !text.is_empty() && !self.kind.descriptor.needs.is_empty()),
        )
    }

    /// The puzzle as this player has it. `bomb` is the edgework of a bomb that is not theirs.
    pub(crate) fn address(&self, bomb: Option<String>) -> Link {
        if let Some(route) = self.exercise_route() {
            return route.link();
        }
        let drawn = self.drawn_edgework().map(Edgework::to_string);
        self.with_search(self.link(bomb.or(drawn.filter(|text| !text.is_empty()))))
    }

    fn link(&self, bomb: Option<String>) -> Link {
        let link = self.game.custom_link().unwrap_or_else(|| {
            let read = self.kind.has_readout().then(|| self.best_text());
            self.game
                .extend_link(Link::to(self.kind.slug()).with("read", read))
        });
        let mode = (self.resting_mode() != Mode::Read).then(|| self.mode().name());
        link.with("bomb", bomb)
            .with(LOGGED, self.disputed_answer())
            .with("mode", mode)
    }
}
