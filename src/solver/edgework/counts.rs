//! The pieces that change while a bomb is played.

use serde::{Deserialize, Serialize};

use super::known::Edgework;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counts {
    pub(crate) strikes: Option<u32>,
    pub(crate) solved: Option<u32>,
    pub(crate) seconds_left: Option<u32>,
}

impl Counts {
    /// Each count that is known here, and the other's for the rest.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            strikes: self.strikes.or(other.strikes),
            solved: self.solved.or(other.solved),
            seconds_left: self.seconds_left.or(other.seconds_left),
        }
    }
}

impl Edgework {
    pub(crate) fn counts(&self) -> Counts {
        Counts {
            strikes: self.strikes,
            solved: self.solved,
            seconds_left: self.seconds_left,
        }
    }

    /// With those of the counts that are known in place of its own.
    pub(crate) fn with_counts(&self, counts: Counts) -> Self {
        let counts = counts.or(self.counts());
        Self {
            strikes: counts.strikes,
            solved: counts.solved,
            seconds_left: counts.seconds_left,
            ..self.clone()
        }
    }
}
