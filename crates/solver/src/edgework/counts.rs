//! The pieces that change while a bomb is played.

use serde::{Deserialize, Serialize};

use super::known::Edgework;

/// The pieces of edgework that change while a bomb runs. One that is `None` is unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// The strikes so far.
    pub strikes: Option<u32>,
    /// How many modules are solved so far.
    pub solved: Option<u32>,
    /// The seconds on the timer now.
    pub seconds_left: Option<u32>,
}

impl Counts {
    /// Each count that is known here, and the other's for the rest.
    pub fn or(self, other: Self) -> Self {
        Self {
            strikes: self.strikes.or(other.strikes),
            solved: self.solved.or(other.solved),
            seconds_left: self.seconds_left.or(other.seconds_left),
        }
    }
}

impl Edgework {
    /// The pieces that change while the bomb runs.
    pub fn counts(&self) -> Counts {
        Counts {
            strikes: self.strikes,
            solved: self.solved,
            seconds_left: self.seconds_left,
        }
    }

    /// This edgework, with the counts that are known in place of its own.
    pub fn with_counts(&self, counts: Counts) -> Self {
        let counts = counts.or(self.counts());
        Self {
            strikes: counts.strikes,
            solved: counts.solved,
            seconds_left: counts.seconds_left,
            ..self.clone()
        }
    }

    /// This edgework with one strike fewer, if it has any.
    pub fn before_last_strike(&self) -> Self {
        Self {
            strikes: self.strikes.map(|strikes| strikes.saturating_sub(1)),
            ..self.clone()
        }
    }
}
