//! How the player is working a puzzle.

use serde::{Deserialize, Serialize};

use super::practice::Lesson;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mode {
    #[default]
    Read,
    Solve,
    Generated,
}

impl Mode {
    pub(crate) const ALL: [Self; 3] = [Self::Read, Self::Solve, Self::Generated];

    pub(crate) fn is_generated(self) -> bool {
        self == Self::Generated
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Solve => "solve",
            Self::Generated => "generated",
        }
    }
}

/// The mode, and all else that decides which tools and which help a puzzle offers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stance {
    pub(crate) mode: Mode,
    /// Whether the module's own controls stand in for the tools.
    pub(crate) on_module: bool,
    /// The guided lesson that is being taken.
    pub(crate) lesson: Option<&'static Lesson>,
}
