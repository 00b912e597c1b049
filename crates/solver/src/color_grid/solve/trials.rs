//! Methods that put frames to the SAT solver, one after another.

use std::collections::VecDeque;

use super::decision::{Decision, Method, Proof};
use super::frames;
use super::task::{Searcher, TURN, Task};
use crate::color_grid::color::Color;
use crate::color_grid::complete::Outcome;
use crate::color_grid::grid::Grid;
use crate::color_grid::rules::Rules;
use crate::color_grid::sat::{Frame, SatSearch};

/// No formula for the whole grid has more clauses, and none of the others has more than its part
/// of this. Together they then keep a worker well under 512 MB.
const MAX_CLAUSES: u64 = 2_000_000;
/// The search that a part or a tile gets at first. Each later try gets four times the last.
const FIRST_ALLOWANCE: u64 = 8_000_000;

#[derive(Clone, Copy)]
struct Trial {
    frame: Frame,
    allowance: u64,
}

/// A frame that is not decided within its allowance goes to the back of the queue.
pub(super) struct Trials {
    queue: VecDeque<Trial>,
    /// The search of the trial at the front of the queue.
    search: Option<SatSearch>,
    clause_limit: u64,
}

impl Trials {
    pub(super) fn whole() -> Self {
        Self::new(&[Frame::Whole], u64::MAX, MAX_CLAUSES)
    }

    pub(super) fn color(color: Color) -> Self {
        Self::new(&[Frame::Color(color)], u64::MAX, MAX_CLAUSES / 2)
    }

    pub(super) fn parts(rules: &Rules, pins: &Grid) -> Self {
        Self::new(
            &frames::parts(rules, pins),
            FIRST_ALLOWANCE,
            MAX_CLAUSES / 4,
        )
    }

    pub(super) fn tiles(rules: &Rules) -> Self {
        Self::new(&frames::tiles(rules), FIRST_ALLOWANCE, MAX_CLAUSES / 2)
    }

    fn new(frames: &[Frame], allowance: u64, clause_limit: u64) -> Self {
        Self {
            queue: frames
                .iter()
                .map(|&frame| Trial { frame, allowance })
                .collect(),
            search: None,
            clause_limit,
        }
    }

    /// Gives the first frame a turn. `None` once all are decided, or too large.
    pub(super) fn step(&mut self, task: &mut Task) -> Option<(Frame, Outcome)> {
        let Trial { frame, allowance } = *self.queue.front()?;
        let Some(search) = &mut self.search else {
            let seed = task.start_search();
            self.search = SatSearch::new(&task.rules, &task.pins, frame, seed, self.clause_limit);
            match &self.search {
                Some(search) => task.work += search.work(),
                None => _ = self.queue.pop_front(),
            }
            return Some((frame, Outcome::Searching));
        };
        let before = search.work();
        let outcome = search.step(TURN);
        task.work += search.work() - before;

        let is_open = outcome == Outcome::Searching;
        if !is_open || search.search_work() > allowance || search.is_overgrown() {
            self.search = None;
            self.queue.pop_front();
            if is_open {
                let allowance = allowance.saturating_mul(4);
                self.queue.push_back(Trial { frame, allowance });
            }
        }
        Some((frame, outcome))
    }
}

impl Searcher for Trials {
    fn turn(&mut self, task: &mut Task) -> Option<Decision> {
        Some(match self.step(task)? {
            (Frame::Whole, Outcome::Found(grid)) => Decision::Found {
                grid,
                method: Method::Sat,
            },
            (Frame::Tile(_), Outcome::Found(grid)) => Decision::Found {
                grid,
                method: Method::Tiles,
            },
            (Frame::Whole, Outcome::Exhausted) => Decision::Impossible(Proof::Search),
            (Frame::Part(part), Outcome::Exhausted) => Decision::Impossible(Proof::Part(part)),
            _ => Decision::Undecided,
        })
    }
}
