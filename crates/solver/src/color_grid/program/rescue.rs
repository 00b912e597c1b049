//! Hands an attempt to the fast search, keeping as many of its early cells as can be finished.

use super::attempt::{Attempt, Record};
use crate::color_grid::fast::FastSearch;
use crate::color_grid::rules::Rules;
use crate::color_grid::solve::{Decision, Method, Solver, solve};

const SWEEPS_PER_TRY: u64 = 8_000;

/// An unfinished attempt nearly always holds a mistake, so pinning all of it would leave no grid.
/// Each try that stalls gives up the latest quarter of the attempt's cells, but never a pin.
#[derive(Debug)]
pub struct Rescue {
    rules: Rules,
    record: Record,
    seed: u64,
    kept: usize,
    search: FastSearch,
    /// Takes over once only the pins are left, as the rules themselves may have no grid.
    solver: Option<Solver>,
    /// What the search has come to so far.
    pub decision: Decision,
}

impl Rescue {
    /// Starts from the grid that an attempt reached.
    pub fn new(rules: &Rules, record: &Record, seed: u64) -> Self {
        Self {
            rules: rules.clone(),
            record: record.clone(),
            seed,
            kept: record.reached(),
            search: FastSearch::new(rules, &record.grid(rules), seed),
            solver: None,
            decision: Decision::Undecided,
        }
    }

    /// Does about `budget` more work, or less if it gives up cells.
    pub fn step(&mut self, budget: u64) {
        let pins = self.record.attempt.pins;
        if self.kept == pins {
            let start = || {
                solve(
                    &self.rules,
                    &self.record.first_cells(&self.rules, pins),
                    self.seed,
                )
            };
            self.decision = self.solver.get_or_insert_with(start).step(budget);
            return;
        }
        let allowed = SWEEPS_PER_TRY * self.rules.size().area() as u64;
        if self.search.step(budget.min(allowed - self.search.work())) {
            self.decision = Decision::Found {
                grid: self.search.grid(),
                method: Method::Fast,
            };
        } else if self.search.work() == allowed {
            self.kept = pins + (self.kept - pins) * 3 / 4;
            let head = self.record.first_cells(&self.rules, self.kept);
            self.search = FastSearch::new(&self.rules, &head, self.seed);
        }
    }

    /// The way by which The Program would come to the grid that was found.
    pub fn finished_attempt(&self) -> Option<Attempt> {
        match &self.decision {
            Decision::Found { grid, .. } => Some(
                self.record
                    .retry(self.kept + 1, self.seed, u64::MAX)
                    .guided_to(grid.clone()),
            ),
            _ => None,
        }
    }

    /// How many of the attempt's cells, pins included, the present search keeps.
    pub fn kept(&self) -> usize {
        self.kept
    }

    /// The search that is running.
    pub fn search(&self) -> &FastSearch {
        self.solver
            .as_ref()
            .and_then(Solver::fast_search)
            .unwrap_or(&self.search)
    }
}
