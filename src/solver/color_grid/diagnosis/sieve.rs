//! Takes out, or puts in, as many terms as a test allows, in few tests.

use std::collections::VecDeque;
use std::ops::Range;

use super::terms::Terms;

/// Tries a whole run of terms at once, and halves a run that fails. Whenever it is stopped, its
/// choice of terms is the first one, or has passed the test.
pub(super) struct Sieve {
    pub(super) is_in: Vec<bool>,
    /// The kinds of term still to come. The last is next.
    kinds: Vec<Range<usize>>,
    /// The runs of the present kind, longest first.
    runs: VecDeque<Range<usize>>,
}

impl Sieve {
    /// Starts with every term, and takes the cheapest out first.
    pub(super) fn shrinking(terms: &Terms) -> Self {
        Self {
            is_in: vec![true; terms.len()],
            kinds: terms.kinds.to_vec(),
            runs: VecDeque::new(),
        }
    }

    /// Starts with no term, and puts the dearest in first.
    pub(super) fn growing(terms: &Terms) -> Self {
        let mut sieve = Self::shrinking(terms);
        sieve.is_in.fill(false);
        sieve.kinds.reverse();
        sieve
    }

    /// The terms to test next, or `None` when all have been tried.
    pub(super) fn trial(&mut self) -> Option<Vec<bool>> {
        while self.runs.is_empty() {
            let kind = self.kinds.pop()?;
            if !kind.is_empty() {
                self.runs.push_back(kind);
            }
        }
        let mut trial = self.is_in.clone();
        flip(&mut trial[self.runs[0].clone()]);
        Some(trial)
    }

    /// Takes the result of the last trial.
    pub(super) fn settle(&mut self, has_passed: bool) {
        let Some(run) = self.runs.pop_front() else {
            return;
        };
        if has_passed {
            flip(&mut self.is_in[run]);
        } else if run.len() > 1 {
            let middle = run.start.midpoint(run.end);
            self.runs.extend([run.start..middle, middle..run.end]);
        }
    }
}

fn flip(marks: &mut [bool]) {
    for mark in marks {
        *mark = !*mark;
    }
}
