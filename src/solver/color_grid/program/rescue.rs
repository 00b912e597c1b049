//! Hands an attempt to the fast search, keeping as many of its early cells as can be finished.

use super::Record;
use crate::solver::color_grid::{FastSearch, Rules};

const SWEEPS_PER_TRY: u64 = 8_000;

/// An unfinished attempt nearly always holds a mistake, so pinning all of it would leave no grid.
/// Each try that stalls gives up the latest quarter of the attempt's cells, but never a pin.
#[derive(Clone, Debug)]
pub(crate) struct Rescue {
    rules: Rules,
    record: Record,
    seed: u64,
    kept: usize,
    search: FastSearch,
}

impl Rescue {
    pub(crate) fn new(rules: &Rules, record: &Record, seed: u64) -> Self {
        Self {
            rules: rules.clone(),
            record: record.clone(),
            seed,
            kept: record.reached(),
            search: FastSearch::new(rules, &record.grid(rules), seed),
        }
    }

    /// Like [`FastSearch::step`], but it also returns early when it gives up cells.
    pub(crate) fn step(&mut self, budget: u64) -> bool {
        let pins = self.record.attempt.pins;
        if self.kept == pins {
            return self.search.step(budget);
        }
        let allowed = SWEEPS_PER_TRY * self.rules.size().area() as u64;
        let is_solved = self.search.step(budget.min(allowed - self.search.work()));
        if !is_solved && self.search.work() == allowed {
            self.kept = pins + (self.kept - pins) * 3 / 4;
            let head = self.record.first_cells(&self.rules, self.kept);
            self.search = FastSearch::new(&self.rules, &head, self.seed);
        }
        is_solved
    }

    /// How many of the attempt's cells, pins included, the present search keeps.
    pub(crate) fn kept(&self) -> usize {
        self.kept
    }

    pub(crate) fn search(&self) -> &FastSearch {
        &self.search
    }
}
