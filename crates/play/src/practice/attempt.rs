//! What is counted of an attempt at a generated puzzle.

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::score::Score;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub seconds: u32,
    pub strikes: u32,
    pub(crate) helps: u32,
    pub on_module: bool,
    /// Whether any move was made with the tools. The time then does not count as on the module.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_used_tools: bool,
    /// Whether the module has accepted the work as it stands.
    pub(crate) passed: bool,
    /// Whether it has been won. From then on nothing more is counted.
    pub(crate) scored: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) exercise: Option<Exercise>,
}

impl Attempt {
    pub(crate) fn is_untouched(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn score(&self) -> Score {
        Score {
            seconds: self.seconds,
            strikes: self.strikes,
            helps: self.helps,
        }
    }

    /// Takes in another browser's copy of the same attempt. A win in either stands.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.scored && !self.scored {
            *self = Self {
                passed: self.passed,
                ..other.clone()
            };
        }
        self.merge_counts(other);
    }

    /// Takes the higher of each count, from another tab or history entry on the same attempt.
    pub(crate) fn merge_counts(&mut self, other: &Self) {
        if !self.scored {
            self.seconds = self.seconds.max(other.seconds);
            self.strikes = self.strikes.max(other.strikes);
            self.helps = self.helps.max(other.helps);
        }
    }
}
