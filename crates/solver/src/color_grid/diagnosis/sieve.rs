//! Takes out, or puts in, as many terms as a test allows, in few tests.

use std::collections::VecDeque;
use std::ops::Range;

use super::terms::Terms;

/// The work that one kind of term may take, after which the rest of it is left as it is.
const KIND_WORK: u64 = 300_000_000;

/// Tries a whole kind of term at once, and halves a run that fails. Its choice of terms is always
/// the one that it began with, or has passed the test.
pub(super) struct Sieve {
    pub(super) is_in: Vec<bool>,
    is_growing: bool,
    /// The kinds still to come. The last is next.
    kinds: Vec<Range<usize>>,
    /// What is left of the present kind, longest first.
    runs: VecDeque<Range<usize>>,
    /// The work that the present kind has taken.
    spent: u64,
}

impl Sieve {
    /// Starts with the terms marked, and takes out first those that matter least to the player.
    pub(super) fn shrinking(terms: &Terms, is_in: Vec<bool>) -> Self {
        Self {
            is_in,
            is_growing: false,
            kinds: vec![
                terms.stock.clone(),
                terms.sets.clone(),
                terms.all_bans(),
                terms.spacing.clone(),
                terms.pins.clone(),
                terms.paint.clone(),
            ],
            runs: VecDeque::new(),
            spent: 0,
        }
    }

    /// Starts with no term, and puts in first those that matter most to the player.
    pub(super) fn growing(terms: &Terms) -> Self {
        let mut kinds = vec![
            terms.paint.clone(),
            terms.pins.clone(),
            terms.spacing.clone(),
        ];
        kinds.extend(terms.bans.iter().rev().cloned());
        kinds.extend([terms.sets.clone(), terms.stock.clone()]);
        let all_rules = 0..terms.pins.start;
        Self {
            is_in: vec![false; terms.len()],
            is_growing: true,
            kinds,
            // Often only cells are at fault, so the rules get one test together.
            runs: VecDeque::from([all_rules]),
            // If that one fails it is not halved: the kinds divide it better.
            spent: KIND_WORK,
        }
    }

    /// The terms to test next, or `None` when all have been tried.
    pub(super) fn trial(&mut self) -> Option<Vec<bool>> {
        while self.runs.is_empty() {
            let kind = self.kinds.pop()?;
            if self.is_in[kind.clone()].contains(&!self.is_growing) {
                self.runs.push_back(kind);
                self.spent = 0;
            }
        }
        let mut trial = self.is_in.clone();
        trial[self.runs[0].clone()].fill(self.is_growing);
        Some(trial)
    }

    /// Takes the result of the last trial, and the work that it took.
    pub(super) fn settle(&mut self, has_passed: bool, work: u64) {
        let run = self.runs.pop_front().expect("there was a trial");
        if has_passed {
            self.is_in[run].fill(self.is_growing);
        } else if run.len() > 1 {
            let middle = run.start.midpoint(run.end);
            // This order tends to keep the earlier terms, which a proof by counting also names.
            let mut halves = [run.start..middle, middle..run.end];
            if !self.is_growing {
                halves.reverse();
            }
            self.runs.extend(halves);
        }
        self.spent += work;
        if self.spent >= KIND_WORK {
            self.runs.clear();
        }
    }
}
