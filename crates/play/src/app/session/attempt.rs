//! What is counted and remembered of an attempt at a generated puzzle.

use serde::{Deserialize, Serialize};

use crate::practice::{Exercise, Level, Score};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub seconds: u32,
    pub strikes: u32,
    pub(crate) helps: u32,
    pub on_module: bool,
    /// Whether any move was made with the tools. The time then does not count as on the module.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_used_tools: bool,
    /// Whether the module has accepted the work as it stands.
    pub(super) passed: bool,
    /// Whether it has been won. From then on nothing more is counted.
    pub(super) scored: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exercise: Option<Exercise>,
}

/// What a history entry remembers of a generated puzzle, which may not be stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct AttemptState {
    pub(crate) attempt: Attempt,
    pub(super) level: Level,
    /// What the puzzle was drawn with, if its link has no seed.
    pub(crate) entropy: u64,
}

impl Attempt {
    pub(crate) fn is_untouched(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn is_scored(self) -> bool {
        self.scored
    }

    pub(crate) fn score(self) -> Score {
        Score {
            seconds: self.seconds,
            strikes: self.strikes,
            helps: self.helps,
        }
    }

    /// Takes the higher of each count, from another tab or history entry on the same attempt.
    pub(super) fn merge_counts(&mut self, other: Self) {
        if !self.scored {
            self.seconds = self.seconds.max(other.seconds);
            self.strikes = self.strikes.max(other.strikes);
            self.helps = self.helps.max(other.helps);
        }
    }
}
