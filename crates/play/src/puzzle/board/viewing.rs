//! How a board is being looked at, which decides what is drawn on it.

use crate::puzzle::help::Spot;
use crate::puzzle::mode::{Mode, PlayOptions};

#[derive(Clone, Copy)]
pub(crate) struct Viewing {
    pub(crate) options: PlayOptions,
    pub(crate) showing: Showing,
    pub(crate) cursor: Spot,
}

impl Viewing {
    /// The view of a board outside any game, such as a drill's, with no cursor.
    pub(crate) fn still(mode: Mode) -> Self {
        Self {
            options: PlayOptions {
                mode,
                ..PlayOptions::default()
            },
            showing: Showing::Work,
            cursor: Spot::MAX,
        }
    }
}

/// What is on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Showing {
    /// The puzzle in Read, and the player's work in the other modes.
    Work,
    Answer,
    /// The way to the answer, frame by frame.
    Timeline,
}
