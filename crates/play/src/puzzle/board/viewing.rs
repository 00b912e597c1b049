//! How a board is being looked at, which decides what is drawn on it.

use crate::puzzle::help::Spot;
use crate::puzzle::mode::{Mode, PlayOptions};

#[derive(Clone, Copy)]
pub(crate) struct Viewing {
    pub(crate) options: PlayOptions,
    pub(crate) showing: Showing,
    pub(crate) cursor: Spot,
    pub(crate) room: Room,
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
            room: Room::default(),
        }
    }
}

/// The shape of the space that a board has on the page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Room {
    #[default]
    Wide,
    /// A narrow window, beside the manual.
    Tall,
    /// A phone.
    Small,
}

/// What is on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Showing {
    /// The puzzle in Read, and the player's work in the other modes.
    Work,
    Answer,
    /// The player's work, while it is read back.
    OwnWork,
    /// The film of the solution, which takes the place of the board.
    Film,
}

impl Showing {
    /// Whether the board goes with lines to say, and so is drawn as the defuser sees it.
    pub fn is_read_back(self) -> bool {
        matches!(self, Self::Answer | Self::OwnWork)
    }
}
