//! The search by SAT, of the whole grid or of something easier. The solver is `batsat`.

mod clauses;
mod formula;
mod frame;
mod quota;

pub(super) use self::frame::Frame;

use self::formula::Formula;
use self::quota::Balance;
use super::complete::Outcome;
use super::grid::Grid;
use super::rules::Rules;

/// Learnt clauses may take this many literals for each clause of the limit.
const LEARNT_LITERALS: u64 = 5;

pub(super) struct SatSearch {
    formula: Formula,
    /// Writing these can take seconds, so it is done in steps too.
    unwritten: Vec<Balance>,
    clause_limit: u64,
}

impl SatSearch {
    /// `None` if the formula would have more clauses than the limit.
    pub(super) fn new(
        rules: &Rules,
        pins: &Grid,
        frame: Frame,
        seed: u64,
        clause_limit: u64,
    ) -> Option<Self> {
        let unwritten = Balance::all(rules, frame);
        let clauses = unwritten.iter().map(Balance::clauses).sum::<u64>();
        if Formula::most_clauses(rules, frame) + clauses > clause_limit {
            return None;
        }
        Some(Self {
            formula: Formula::new(rules, pins, frame, seed),
            unwritten,
            clause_limit,
        })
    }

    /// Does about `budget` more work. A grid that is found has only the frame's cells and colours.
    pub(super) fn step(&mut self, budget: u64) -> Outcome {
        let stop = self.work() + budget;
        while self.work() < stop {
            if let Some(balance) = self.unwritten.pop() {
                self.formula.add_balance(&balance);
                continue;
            }
            match self.formula.clauses.run() {
                Some(true) => return Outcome::Found(self.formula.model()),
                Some(false) => return Outcome::Exhausted,
                None => {}
            }
        }
        Outcome::Searching
    }

    pub(super) fn work(&self) -> u64 {
        self.formula.clauses.work()
    }

    /// The work, less that of writing the formula.
    pub(super) fn search_work(&self) -> u64 {
        self.formula.clauses.search_work()
    }

    /// Whether it has learnt more than its share of memory holds, and must start again.
    pub(super) fn is_overgrown(&self) -> bool {
        self.formula
            .clauses
            .has_learnt_too_much(LEARNT_LITERALS * self.clause_limit)
    }
}
