//! The generated puzzles that count towards something: a ladder's rungs, and daily puzzles.

use serde::{Deserialize, Serialize};

use super::day::Day;
use super::rung::Rung;
use crate::puzzle::kind::Kinds;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Exercise {
    /// A rung, as it is written in links.
    Rung(String),
    Daily {
        day: Day,
        /// The day on which the player opened it.
        begun: Day,
    },
}

impl Exercise {
    pub(crate) fn rung(&self, kinds: Kinds) -> Option<Rung> {
        match self {
            Self::Rung(name) => Rung::named(name, kinds),
            Self::Daily { .. } => None,
        }
    }

    pub(crate) fn day(&self) -> Option<Day> {
        match *self {
            Self::Rung(_) => None,
            Self::Daily { day, .. } => Some(day),
        }
    }
}
