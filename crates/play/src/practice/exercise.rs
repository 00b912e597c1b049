//! The generated puzzles that count towards something: a ladder's rungs, and daily puzzles.

use serde::{Deserialize, Serialize};

use super::day::Day;
use super::rung::Rung;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Exercise {
    Rung(Rung),
    Daily {
        day: Day,
        /// The day on which the player opened it.
        begun: Day,
    },
}

impl Exercise {
    pub(crate) fn rung(self) -> Option<Rung> {
        match self {
            Self::Rung(rung) => Some(rung),
            Self::Daily { .. } => None,
        }
    }

    pub(crate) fn day(self) -> Option<Day> {
        match self {
            Self::Rung(_) => None,
            Self::Daily { day, .. } => Some(day),
        }
    }
}
