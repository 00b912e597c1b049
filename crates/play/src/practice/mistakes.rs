//! The mistakes that a player has made, and how their reviews have gone.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::day::Day;
use super::habit::{GAPS, Habit, sort_into_kinds};
use crate::puzzle::kind::Kinds;
use crate::puzzle::training::Mistake;

/// How many of the latest mistakes are kept.
const KEPT: usize = 200;
/// One bad puzzle must not crowd out all the others.
pub(crate) const KEPT_OF_A_PUZZLE: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mistakes {
    /// The latest first.
    made: Vec<Made>,
    /// The last one of each kind.
    reviews: Vec<LastReview>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct When {
    /// Milliseconds since 1970.
    pub(crate) at: u64,
    /// The player's own day.
    pub(crate) day: Day,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Made {
    #[serde(flatten)]
    when: When,
    mistake: Mistake,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct LastReview {
    #[serde(flatten)]
    when: When,
    puzzle: String,
    kind: String,
    /// How many reviews in a row have been right, with this one.
    passed: usize,
}

impl Mistakes {
    pub fn is_empty(&self) -> bool {
        self.made.is_empty()
    }

    /// Adds a mistake, unless that very one is known.
    pub(crate) fn add(&mut self, mistake: Mistake, when: When) {
        if !self.has(&mistake) {
            self.made.push(Made { when, mistake });
            self.tidy();
        }
    }

    pub(crate) fn has(&self, mistake: &Mistake) -> bool {
        self.made
            .iter()
            .any(|made| made.mistake.is_at_same_point(mistake))
    }

    pub(crate) fn remove(&mut self, mistakes: &[Mistake]) {
        self.made.retain(|made| !mistakes.contains(&made.mistake));
    }

    /// Notes how the questions on a habit went. Right answers count only once it is due.
    pub(crate) fn review(&mut self, habit: &Habit, is_right: bool, when: When) {
        if is_right && !habit.is_due(when.day) {
            return;
        }
        self.add_review(LastReview {
            when,
            puzzle: habit.puzzle.slug().into(),
            kind: habit.kind.slug.into(),
            passed: if is_right { habit.passed + 1 } else { 0 },
        });
    }

    /// Takes in another browser's.
    pub(crate) fn merge(&mut self, other: Self) {
        self.made.extend(other.made);
        self.tidy();
        for review in other.reviews {
            self.add_review(review);
        }
    }

    /// Whether any was made in this puzzle.
    pub(crate) fn has_any_in(&self, puzzle: &str, readout: &str, bomb: &str) -> bool {
        let mut mistakes = self.made.iter().map(|made| &made.mistake);
        mistakes.any(|made| (&*made.puzzle, &*made.readout, &*made.bomb) == (puzzle, readout, bomb))
    }

    /// The commonest first, and those that have been learnt last.
    pub fn habits(&self, kinds: Kinds) -> Vec<Habit> {
        let mut habits = Vec::new();
        for &puzzle in kinds {
            let mut own: Vec<_> = self.made.iter().collect();
            own.retain(|made| made.mistake.puzzle == puzzle.slug());
            for (kind, made) in sort_into_kinds(puzzle, own, |made| &made.mistake) {
                let is_own = |review: &&LastReview| {
                    review.puzzle == puzzle.slug() && review.kind == kind.slug
                };
                // A new mistake starts the reviews over.
                let (when, passed) = match self.reviews.iter().find(is_own) {
                    Some(review) if review.when >= made[0].when => (review.when, review.passed),
                    _ => (made[0].when, 0),
                };
                habits.push(Habit {
                    puzzle,
                    kind,
                    mistakes: made.iter().map(|made| made.mistake.clone()).collect(),
                    passed,
                    due: GAPS.get(passed).map(|&days| when.day.plus(days)),
                });
            }
        }
        habits.sort_by_key(|habit| (habit.due.is_none(), Reverse(habit.mistakes.len())));
        habits
    }

    /// Keeps the latest mistakes that there is room for, each once.
    fn tidy(&mut self) {
        let mut all = std::mem::take(&mut self.made);
        all.sort_unstable();
        while let Some(made) = all.pop() {
            let is_repeat = self.has(&made.mistake);
            let later = self
                .made
                .iter()
                .filter(|later| later.mistake.is_in_same_puzzle(&made.mistake));
            if !is_repeat && later.count() < KEPT_OF_A_PUZZLE && self.made.len() < KEPT {
                self.made.push(made);
            }
        }
    }

    fn add_review(&mut self, review: LastReview) {
        let is_same =
            |other: &&mut LastReview| other.puzzle == review.puzzle && other.kind == review.kind;
        match self.reviews.iter_mut().find(is_same) {
            Some(last) if last.when < review.when => *last = review,
            Some(_) => {}
            None => self.reviews.push(review),
        }
    }
}
