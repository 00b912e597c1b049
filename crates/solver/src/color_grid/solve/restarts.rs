//! The fast search with seed after seed. Around pins it stalls on some seeds and not on others.

use super::decision::{Decision, Method};
use super::task::{Searcher, Task};
use crate::color_grid::fast::FastSearch;

const SHORTEST_RUN_SWEEPS: u64 = 2_000;

#[derive(Default)]
pub(super) struct Restarts {
    search: Option<FastSearch>,
    runs: u64,
}

impl Searcher for Restarts {
    fn turn(&mut self, task: &mut Task) -> Option<Decision> {
        let search = self.search.get_or_insert_with(|| {
            self.runs += 1;
            let seed = task.start_search();
            FastSearch::new(&task.rules, &task.pins, seed)
        });
        if let Some(grid) = task.sweep(search) {
            return Some(Decision::Found {
                grid,
                method: Method::Restarts,
            });
        }
        // The best length is unknown. Runs of 1, 2, 1, 4, 1, 2, 1, 8… give each the same work.
        let sweeps = SHORTEST_RUN_SWEEPS << self.runs.trailing_zeros();
        if search.work() >= sweeps * task.cells() {
            self.search = None;
        }
        Some(Decision::Undecided)
    }
}
