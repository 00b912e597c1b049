//! Whether a puzzle's answer shows.

use crate::puzzle::board::Showing;
use crate::puzzle::mode::Mode;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reveal {
    Hidden,
    /// The player has hidden it, so it no longer shows by itself.
    Dismissed,
    /// The player's own work is read back in its place.
    OwnWork,
    /// It shows whenever there is one.
    Shown {
        /// The mode that hiding it goes back to.
        from: Mode,
        /// What the board has of it, outside Read.
        showing: Showing,
        /// Whether it has shown by itself, and the player has yet to turn to it.
        is_unasked: bool,
    },
}

impl Reveal {
    pub(super) const UNASKED: Self = Self::Shown {
        from: Mode::Read,
        showing: Showing::Answer,
        is_unasked: true,
    };

    pub(super) fn asked(from: Mode) -> Self {
        Self::Shown {
            from,
            showing: Showing::Answer,
            is_unasked: false,
        }
    }

    pub(super) fn shown_from(self) -> Option<Mode> {
        match self {
            Self::Shown { from, .. } => Some(from),
            _ => None,
        }
    }

    pub(super) fn watch(&mut self, is_watching: bool) {
        if let Self::Shown {
            showing,
            is_unasked,
            ..
        } = self
        {
            *showing = if is_watching {
                Showing::Timeline
            } else {
                Showing::Answer
            };
            *is_unasked = false;
        }
    }
}
