//! The studio's tabs: the three modes, and The Program.

use super::program;
use super::state::StudioState;
use crate::puzzle::mode::Mode;
use crate::storage::Store;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Design,
    Solve,
    Generated,
    /// The Program, which works on the design's rules and pins, and so is in the Read mode too.
    Program,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Design, Self::Solve, Self::Generated, Self::Program];

    pub fn of(studio: &StudioState) -> Self {
        match studio.workspace.mode() {
            Mode::Read if studio.shows_program => Self::Program,
            Mode::Read => Self::Design,
            Mode::Solve => Self::Solve,
            Mode::Generated => Self::Generated,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Design => "Design",
            Self::Solve => "Solve",
            Self::Generated => "Generated",
            Self::Program => "The Program",
        }
    }

    pub(crate) fn mode(self) -> Mode {
        match self {
            Self::Design | Self::Program => Mode::Read,
            Self::Solve => Mode::Solve,
            Self::Generated => Mode::Generated,
        }
    }

    /// Opens the tab on a studio that is in its mode.
    pub(crate) fn enter(self, studio: &mut StudioState, store: &Store) {
        studio.shows_program = self == Self::Program;
        if self == Self::Program {
            program::shrink_for_a_newcomer(studio, store);
        }
    }
}
