//! What becomes of New grid when the search gives the grid that is on show already.

use solver::color_grid::{CompleteSearch, Grid, Outcome, Rules};

/// A repeat is likely only where few cells are free, and this much work settles that in a moment.
const BUDGET: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Repeat {
    /// Another grid has been found in its place, which no seed gives.
    Replaced,
    Only,
    /// No other turned up, and there is no proof that there is none.
    Undecided,
}

impl Repeat {
    /// Puts another grid in this one's place, if one can be found.
    pub(super) fn avoid(grid: &mut Grid, rules: &Rules, pins: &Grid, seed: u64) -> Self {
        let mut search = CompleteSearch::new(rules, pins, seed);
        loop {
            match search.step(BUDGET) {
                Outcome::Found(same) if same == *grid => {}
                Outcome::Found(other) => {
                    *grid = other;
                    return Self::Replaced;
                }
                Outcome::Exhausted => return Self::Only,
                Outcome::Searching => return Self::Undecided,
            }
        }
    }

    pub(super) fn sentence(self, pins: &Grid) -> Option<&'static str> {
        match self {
            Self::Replaced => None,
            Self::Only if pins.is_blank() => Some("This is the only grid that follows your rules."),
            Self::Only => Some("Your pins leave only this grid. Unpin some to get another."),
            Self::Undecided => Some("That gave the same grid again. There may be no other."),
        }
    }
}
