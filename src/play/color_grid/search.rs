//! The search for a grid, as a worker runs it: a slice at a time.

use serde::{Deserialize, Serialize};

use super::Setup;
use super::grid_text::GridText;
use crate::solver::color_grid::{CompleteSearch, FastSearch, Outcome};

/// A slice is so much work, or so many sweeps of a small grid: some tens of milliseconds.
const SLICE: u64 = 6_000_000;
const SLICE_SWEEPS: u64 = 10_000;
/// After so many slices the fast search has stalled, and the complete one joins it.
const PATIENCE: u64 = 2;
const COMPLETE_SLICE: u64 = 700_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Report {
    Settling { grid: GridText, violations: usize },
    Found(GridText),
    Impossible,
}

/// Every budget is fixed, so a seed gives one grid on any machine.
pub(super) struct Search {
    setup: Setup,
    seed: u64,
    slices: u64,
    fast: FastSearch,
    complete: Option<CompleteSearch>,
}

impl Search {
    pub(super) fn new(setup: Setup, seed: u64) -> Self {
        let fast = FastSearch::new(&setup.rules, &setup.pins, seed);
        Self {
            setup,
            seed,
            slices: 0,
            fast,
            complete: None,
        }
    }

    pub(super) fn advance(&mut self) -> Report {
        let Setup { rules, pins, .. } = &self.setup;
        self.slices += 1;
        if self
            .fast
            .step(SLICE.min(SLICE_SWEEPS * rules.size().area() as u64))
        {
            return Report::Found(GridText::of(&self.fast.grid(), rules));
        }
        if self.slices > PATIENCE {
            let start = || CompleteSearch::new(rules, pins, self.seed);
            match self.complete.get_or_insert_with(start).step(COMPLETE_SLICE) {
                Outcome::Found(grid) => return Report::Found(GridText::of(&grid, rules)),
                Outcome::Exhausted => return Report::Impossible,
                Outcome::Searching => {}
            }
        }
        Report::Settling {
            grid: GridText::of(&self.fast.grid(), rules),
            violations: self.fast.violations(),
        }
    }
}
