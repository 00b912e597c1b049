//! What is worked out from a setup when it is first needed, and kept until the setup changes.

use std::cell::OnceCell;

use super::design::DesignStatus;
use super::setup::Setup;
use solver::color_grid::{CompleteSearch, Grid, MAX_PUZZLE_CELLS, Outcome};

const SEARCH_BUDGET: u64 = 2_000_000;

#[derive(Default)]
pub struct Solution {
    only: OnceCell<Option<Grid>>,
    status: OnceCell<DesignStatus>,
}

impl Solution {
    /// The grid of a small puzzle that has just one. Most rules have many, which the worker finds.
    pub(super) fn only(&self, setup: &Setup) -> Option<&Grid> {
        self.only.get_or_init(|| only_grid(setup)).as_ref()
    }

    pub(super) fn status(&self, setup: &Setup) -> &DesignStatus {
        self.status.get_or_init(|| setup.status())
    }
}

fn only_grid(setup: &Setup) -> Option<Grid> {
    if setup.rules.size().area() > MAX_PUZZLE_CELLS || setup.rules.is_layout() {
        return None;
    }
    let mut search = CompleteSearch::new(&setup.rules, &setup.pins, 0);
    let Outcome::Found(grid) = search.step(SEARCH_BUDGET) else {
        return None;
    };
    matches!(search.step(SEARCH_BUDGET), Outcome::Exhausted).then_some(grid)
}
