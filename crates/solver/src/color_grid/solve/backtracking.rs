//! The complete search as a method. It starts at once, and no grid is too large for it.

use super::decision::{Decision, Method, Proof};
use super::task::{Searcher, TURN, Task};
use crate::color_grid::complete::{CompleteSearch, Outcome};

/// What one unit of the complete search's work takes.
const UNIT: u64 = 4;

#[derive(Default)]
pub(super) struct Backtracking(Option<CompleteSearch>);

impl Searcher for Backtracking {
    fn turn(&mut self, task: &mut Task) -> Option<Decision> {
        let search = self.0.get_or_insert_with(|| {
            let seed = task.start_search();
            CompleteSearch::new(&task.rules, &task.pins, seed)
        });
        let before = search.work();
        let outcome = search.step(TURN / UNIT);
        task.work += UNIT * (search.work() - before);
        Some(match outcome {
            Outcome::Searching => Decision::Undecided,
            Outcome::Found(grid) => Decision::Found {
                grid,
                method: Method::Backtracking,
            },
            Outcome::Exhausted => Decision::Impossible(Proof::Search),
        })
    }
}
