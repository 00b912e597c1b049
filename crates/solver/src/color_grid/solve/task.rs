//! What all the methods share: the task, and how one takes its turn at it.

use rand::RngExt;

use super::decision::Decision;
use crate::color_grid::fast::FastSearch;
use crate::color_grid::grid::Grid;
use crate::color_grid::rules::Rules;
use crate::random::Random;

/// About the work of one turn: a millisecond or two.
pub(super) const TURN: u64 = 500_000;
/// What laying out the groups and starting a search take for each cell.
const SETUP_WORK: u64 = 100;

pub(super) struct Task {
    pub(super) rules: Rules,
    pub(super) pins: Grid,
    pub(super) random: Random,
    pub(super) work: u64,
}

/// One method, with its progress.
pub(super) trait Searcher: Send {
    /// Does about a [`TURN`] of work and adds it to the task's. `None` if there is no more to try.
    fn turn(&mut self, task: &mut Task) -> Option<Decision>;
}

impl Task {
    /// Gives the seed for a new search, and counts the work of starting it.
    pub(super) fn start_search(&mut self) -> u64 {
        self.work += SETUP_WORK * self.cells();
        self.random.random()
    }

    /// Gives a fast search a turn, and returns its grid if that is then solved.
    pub(super) fn sweep(&mut self, search: &mut FastSearch) -> Option<Grid> {
        let before = search.effort();
        let is_solved = search.step((TURN / 2).min(500 * self.cells()));
        self.work += search.effort() - before;
        is_solved.then(|| search.grid())
    }

    pub(super) fn cells(&self) -> u64 {
        self.rules.size().area() as u64
    }
}
