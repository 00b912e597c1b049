//! How a generated puzzle was won.

use std::fmt;

use serde::{Deserialize, Serialize};

use solver::text::prose::{clock, count};

/// The lesser of two is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub seconds: u32,
    pub(crate) strikes: u32,
    pub(crate) helps: u32,
}

impl Score {
    /// The fastest with no help and no strike.
    pub(crate) fn best_of(scores: impl IntoIterator<Item = Self>) -> Option<Self> {
        scores.into_iter().filter(|score| score.is_unaided()).min()
    }

    /// Appends those of the others that the scores lack.
    pub(crate) fn merge(scores: &mut Vec<Self>, mut others: Vec<Self>) {
        for score in scores.iter() {
            if let Some(place) = others.iter().position(|other| other == score) {
                others.remove(place);
            }
        }
        scores.extend(others);
    }

    pub(crate) fn is_unaided(self) -> bool {
        self.helps == 0 && self.strikes == 0
    }

    /// How it compares with the best before it.
    pub(crate) fn against(self, best: Option<Self>) -> String {
        let Some(best) = best else {
            return if self.is_unaided() {
                "Your first time at this level with no hints or strikes.".into()
            } else {
                "Finish one with no hints or strikes to set a best time.".into()
            };
        };
        let time = clock(best.seconds);
        let gap = clock(self.seconds.abs_diff(best.seconds));
        if !self.is_unaided() {
            format!("Your best with no hints or strikes is {time}.")
        } else if self.seconds < best.seconds {
            format!("A new best, {gap} faster than {time}.")
        } else if self.seconds == best.seconds {
            "That ties your best.".into()
        } else {
            format!("That's {gap} slower than your best, {time}.")
        }
    }
}

/// "1:05, no hints", or "1:05, 1 strike, 2 hints". Help of any kind counts as a hint.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, ", clock(self.seconds))?;
        if self.strikes > 0 {
            write!(f, "{}, ", count(self.strikes as usize, "strike"))?;
        }
        write!(f, "{}", count(self.helps as usize, "hint"))
    }
}
