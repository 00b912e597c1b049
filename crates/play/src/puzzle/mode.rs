//! How the player is working a puzzle.

use crate::puzzle::lesson::Lesson;
use serde::{Deserialize, Serialize};
use solver::text::link::Link;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Read,
    Solve,
    Generated,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Read, Self::Solve, Self::Generated];

    /// The mode that a link asks for.
    pub(crate) fn of(link: &Link) -> Option<Self> {
        let name = link.get("mode")?;
        let mut modes = Self::ALL.into_iter();
        modes.find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn is_generated(self) -> bool {
        self == Self::Generated
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Solve => "solve",
            Self::Generated => "generated",
        }
    }
}

/// The mode, and all else that decides which tools and which help a puzzle offers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayOptions {
    pub(crate) mode: Mode,
    /// Whether the module's own controls stand in for the tools.
    pub on_module: bool,
    /// Whether the page works out no part of the solution.
    pub is_manual_only: bool,
    /// The guided lesson that is being taken.
    pub(crate) lesson: Option<&'static Lesson>,
}
