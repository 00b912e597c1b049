//! The times of one kind of puzzle, level by level.

use serde::{Deserialize, Serialize};

use super::laps::Laps;
use super::score::Score;
use crate::puzzle::kind::Kind;
use crate::puzzle::level::Level;

/// How many of a level's latest times are kept, beside its best.
const KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Time {
    /// The key of the puzzle, which no two times share.
    pub(crate) puzzle: String,
    /// Milliseconds since 1970.
    pub(crate) at: u64,
    pub(crate) level: Level,
    pub(crate) on_module: bool,
    pub(crate) score: Score,
    #[serde(default, skip_serializing_if = "Laps::is_empty")]
    pub(crate) laps: Laps,
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Times(Vec<Time>);

/// The scores that can be compared with each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub title: String,
    /// The latest first.
    pub scores: Vec<Score>,
}

impl Time {
    fn is_like(&self, other: &Self) -> bool {
        self.level == other.level && self.on_module == other.on_module
    }
}

impl Times {
    /// Adds a time, unless its puzzle has one already.
    pub(crate) fn add(&mut self, time: Time) {
        if self.of(&time.puzzle).is_some() {
            return;
        }
        // The best so far is kept even if this time beats it, so that the ending can compare them.
        let best = Score::best_of(self.scores_like(&time));
        let place = self.0.partition_point(|other| other.at > time.at);
        self.0.insert(place, time.clone());
        let mut seen = 0;
        self.0.retain(|other| {
            if !other.is_like(&time) {
                return true;
            }
            seen += 1;
            seen <= KEPT || Some(other.score) == best || *other == time
        });
    }

    /// Adds those of the other's times that would be kept, so that a second merge adds none.
    pub(crate) fn merge(&mut self, other: Self) {
        for time in other.0 {
            let later = self
                .0
                .iter()
                .filter(|other| other.is_like(&time) && other.at >= time.at);
            let best = Score::best_of(self.scores_like(&time));
            let is_best = time.score.is_unaided() && best.is_none_or(|best| time.score < best);
            if later.count() < KEPT || is_best {
                self.add(time);
            }
        }
    }

    /// How a puzzle's time compares with those before it.
    pub(crate) fn comparison(&self, puzzle: &str) -> Option<String> {
        let time = self.of(puzzle)?;
        let scores = self.before(time).map(|other| other.score);
        Some(time.score.against(Score::best_of(scores)))
    }

    /// The stages of the best unaided solve before a puzzle's, among those whose stages were timed.
    pub(crate) fn best_laps_before(&self, puzzle: &str) -> Option<&Laps> {
        let earlier = self.before(self.of(puzzle)?);
        let timed = earlier.filter(|time| time.score.is_unaided() && !time.laps.is_empty());
        Some(&timed.min_by_key(|time| time.score)?.laps)
    }

    /// The level that was last played comes first.
    pub(crate) fn standings(&self, kind: &Kind) -> Vec<Standing> {
        let mut standings = Vec::new();
        for (place, time) in self.0.iter().enumerate() {
            if !self.0[..place].iter().any(|later| later.is_like(time)) {
                standings.push(Standing {
                    title: time.level.describe(kind, time.on_module),
                    scores: self.scores_like(time),
                });
            }
        }
        standings
    }

    fn of(&self, puzzle: &str) -> Option<&Time> {
        self.0.iter().find(|time| time.puzzle == puzzle)
    }

    fn before<'a>(&'a self, time: &'a Time) -> impl Iterator<Item = &'a Time> {
        let earlier = self
            .0
            .iter()
            .skip_while(move |&other| other != time)
            .skip(1);
        earlier.filter(|other| other.is_like(time))
    }

    fn scores_like(&self, time: &Time) -> Vec<Score> {
        let alike = self.0.iter().filter(|other| other.is_like(time));
        alike.map(|other| other.score).collect()
    }
}

impl Standing {
    pub fn best(&self) -> Option<Score> {
        Score::best_of(self.scores.iter().copied())
    }
}
