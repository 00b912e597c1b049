//! What is counted of an attempt at a generated puzzle.

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::laps::Laps;
use super::score::Score;
use crate::puzzle::training::Mistake;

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
    #[serde(default, skip_serializing_if = "Laps::is_empty")]
    pub(crate) laps: Laps,
    /// The mistakes that the player has not been told of. They are stored at the win, or with help.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) slips: Vec<Mistake>,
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
            if other.seconds > self.seconds {
                (self.seconds, self.laps) = (other.seconds, other.laps.clone());
            }
            self.strikes = self.strikes.max(other.strikes);
            self.helps = self.helps.max(other.helps);
        }
    }
}
