//! Every answer that the module may want, and whether its manual would agree.

use std::fmt;

use super::answer::Answer;
use super::push::{Departure, PushRule};
use super::puzzle::{MAX_ANTS, Puzzle, PuzzleError};
use super::trace::Trace;

/// A solved puzzle. It is written as its answers, joined by ` or `.
#[derive(Clone, Debug)]
pub struct Solution {
    /// One trace for each answer.
    pub(crate) traces: Vec<Trace>,
    /// The way by the manual, where that is not the module's.
    pub manual: Option<Trace>,
    answers: Vec<Answer>,
    departures: Vec<Departure>,
}

impl Puzzle {
    /// Solves the puzzle as the module does.
    pub fn solve(&self) -> Result<Solution, PuzzleError> {
        let trace = Trace::run(self, &PushRule::MODULE);
        let answer = trace.answer().ok_or(PuzzleError::Endless)?;
        let departs = trace.departures().next().is_some();
        let order_matters = trace
            .departures()
            .any(|found| found == Departure::HiddenOrder);
        let mut solution = Solution {
            traces: vec![trace],
            manual: departs.then(|| Trace::run(self, &PushRule::MANUAL)),
            answers: vec![answer],
            departures: Vec::new(),
        };
        if order_matters {
            for ranks in all_ranks() {
                solution.include(Trace::run(
                    self,
                    &PushRule {
                        ranks,
                        ..PushRule::MODULE
                    },
                ));
            }
        }
        solution.departures = solution.deciding_departures(self);
        Ok(solution)
    }
}

impl Solution {
    /// The answer, or each possible one where the module's hidden order of the ants decides.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// The way to each of those answers.
    pub fn traces(&self) -> &[Trace] {
        &self.traces
    }

    /// The departures from the manual that decided the answer.
    pub fn departures(&self) -> &[Departure] {
        &self.departures
    }

    /// How many times the ants step forward, pushes aside.
    pub fn rounds(&self) -> usize {
        self.traces[0].last().round
    }

    fn include(&mut self, trace: Trace) {
        let Some(answer) = trace.answer() else { return };
        if let Err(index) = self
            .answers
            .binary_search_by_key(&answer.to_string(), Answer::to_string)
        {
            self.answers.insert(index, answer);
            self.traces.insert(index, trace);
        }
    }

    fn deciding_departures(&self, puzzle: &Puzzle) -> Vec<Departure> {
        if self.answers.len() > 1 {
            return vec![Departure::BeyondEdge, Departure::HiddenOrder];
        }
        let differs = |trace: &Trace| trace.answer().as_ref() != self.answers.first();
        if !self.manual.as_ref().is_some_and(differs) {
            return Vec::new();
        }
        let decides = |without: PushRule| differs(&Trace::run(puzzle, &without));
        let pairs = decides(PushRule {
            splits_pairs: false,
            ..PushRule::MODULE
        });
        let places = decides(PushRule {
            wraps_places: false,
            ..PushRule::MODULE
        });
        match (pairs, places) {
            (true, false) => vec![Departure::MixedGroup],
            (false, true) => vec![Departure::BeyondEdge],
            _ => vec![Departure::MixedGroup, Departure::BeyondEdge],
        }
    }
}

/// Every order in which the module may hold its ants.
fn all_ranks() -> impl Iterator<Item = [u8; MAX_ANTS]> {
    (0..(1..=MAX_ANTS).product()).map(|mut code: usize| {
        let mut ranks = PushRule::MODULE.ranks;
        for length in 2..=MAX_ANTS {
            ranks.swap(length - 1, code % length);
            code /= length;
        }
        ranks
    })
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answers: Vec<_> = self.answers.iter().map(Answer::to_string).collect();
        f.write_str(&answers.join(" or "))
    }
}
