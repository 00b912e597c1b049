//! The time that a solve has spent in each of its stages.

use serde::{Deserialize, Serialize};

use solver::text::prose::clock;

/// Each stage's name and seconds, in the order in which they were begun.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Laps(Vec<(String, u32)>);

/// A stage's time, beside that of the player's best solve.
#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    pub stage: String,
    pub time: String,
    /// The best solve's time, and the gap to it as in "−0:04".
    pub best: Option<(String, String)>,
    pub is_faster: bool,
}

impl Laps {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn add_second(&mut self, stage: String) {
        match self.0.iter_mut().find(|(other, _)| *other == stage) {
            Some((_, seconds)) => *seconds = seconds.saturating_add(1),
            None => self.0.push((stage, 1)),
        }
    }

    /// None where there is just one stage, whose time would only repeat the score.
    pub(crate) fn against(&self, best: Option<&Self>) -> Vec<Split> {
        let split = |(stage, seconds): &(String, u32)| {
            // A stage that the best solve lacks took it no time.
            let best = best.map(|best| best.seconds_in(stage));
            let gap = |best: u32| match seconds.cmp(&best) {
                std::cmp::Ordering::Less => format!("−{}", clock(best - seconds)),
                std::cmp::Ordering::Equal => "=".into(),
                std::cmp::Ordering::Greater => format!("+{}", clock(seconds - best)),
            };
            Split {
                stage: stage.clone(),
                time: clock(*seconds),
                best: best.map(|best| (clock(best), gap(best))),
                is_faster: best.is_some_and(|best| *seconds < best),
            }
        };
        self.0
            .iter()
            .filter(|_| self.0.len() > 1)
            .map(split)
            .collect()
    }

    fn seconds_in(&self, stage: &str) -> u32 {
        let lap = self.0.iter().find(|(other, _)| other == stage);
        lap.map_or(0, |&(_, seconds)| seconds)
    }
}
