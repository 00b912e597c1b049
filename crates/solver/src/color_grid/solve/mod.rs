//! The whole strategy: every method in turn, until one has a grid or a proof that there is none.

mod backtracking;
mod color_first;
mod decision;
mod frames;
mod restarts;
mod schedule;
mod task;
#[cfg(test)]
mod tests;
mod trials;

use std::fmt;

pub use self::decision::{Decision, Method, Proof};

use self::backtracking::Backtracking;
use self::color_first::ColorFirst;
use self::restarts::Restarts;
use self::schedule::Schedule;
use self::task::{Searcher, TURN, Task};
use self::trials::Trials;
use super::check::Checker;
use super::fast::FastSearch;
use super::grid::Grid;
use super::refute::refute;
use super::rules::Rules;
use super::swaps::SwapSearch;
use crate::random::seeded;

/// Starts looking for a grid that obeys the rules and keeps the pins, or a proof that none does.
///
/// One seed gives one decision on every platform, however the work is cut into steps. Panics if
/// the pins were made for other rules.
pub fn solve(rules: &Rules, pins: &Grid, seed: u64) -> Solver {
    let mut task = Task {
        rules: rules.clone(),
        pins: pins.clone(),
        random: seeded(seed),
        work: 0,
    };
    task.start_search();
    Solver {
        decision: match refute(rules, pins) {
            Some(reason) => Decision::Impossible(Proof::Counting(reason)),
            None => Decision::Undecided,
        },
        task,
        seed,
        fast: None,
        swaps: None,
        searchers: Default::default(),
        schedule: Schedule::new(rules, pins),
    }
}

/// A search by every [`Method`], which [`solve`] starts.
pub struct Solver {
    task: Task,
    seed: u64,
    /// The fast search, which is apart from the other methods because its grid can be looked at.
    fast: Option<FastSearch>,
    /// What a layout has in its place.
    swaps: Option<SwapSearch>,
    /// Each method's searcher, which is set up at its first turn.
    searchers: [Option<Box<dyn Searcher>>; schedule::METHODS],
    schedule: Schedule,
    decision: Decision,
}

impl Solver {
    /// Lets the other methods join at once, for when a proof is likelier than a grid.
    pub(super) fn without_head_start(mut self) -> Self {
        self.schedule.skip_head_start();
        self
    }

    /// Searches until there is a decision, or about `budget` more [work](Self::work) is done.
    /// Later steps repeat the decision.
    pub fn step(&mut self, budget: u64) -> Decision {
        let stop = self.work().saturating_add(budget);
        while self.decision == Decision::Undecided && self.work() < stop {
            let method = self.schedule.next();
            let before = self.work();
            match self.turn(method) {
                Some(decision) => self.decision = decision,
                None => self.schedule.retire(method),
            }
            self.schedule.charge(method, self.work() - before);
        }
        if let Decision::Found { grid, .. } = &self.decision {
            debug_assert!(Checker::new(&self.task.rules, grid).is_solved());
        }
        self.decision.clone()
    }

    /// The work done so far. The unit is one cell that the fast search visits and leaves as it is,
    /// and all else counts by the time that it takes in comparison.
    pub fn work(&self) -> u64 {
        self.task.work
    }

    /// The methods that now take turns.
    pub fn methods(&self) -> Vec<Method> {
        self.schedule.active().collect()
    }

    /// The fast search, once it has begun. Its grid and its violations show the progress so far.
    /// A layout never has one.
    pub fn fast_search(&self) -> Option<&FastSearch> {
        self.fast.as_ref()
    }

    /// The search by swaps of a layout, once it has begun. It has the best grid so far.
    pub fn swap_search(&self) -> Option<&SwapSearch> {
        self.swaps.as_ref()
    }

    fn turn(&mut self, method: Method) -> Option<Decision> {
        let Task { rules, pins, .. } = &self.task;
        let searcher = &mut self.searchers[method as usize];
        let searcher = match (method, searcher) {
            (Method::Fast, _) if rules.is_layout() => return Some(self.swap_turn()),
            (Method::Fast, _) => return Some(self.fast_turn()),
            (_, Some(searcher)) => searcher,
            (Method::Restarts, searcher) => searcher.insert(Box::new(Restarts::default())),
            (Method::Parts, searcher) => searcher.insert(Box::new(Trials::parts(rules, pins))),
            (Method::ColorFirst, searcher) => searcher.insert(Box::new(ColorFirst::new(rules))),
            (Method::Sat, searcher) => searcher.insert(Box::new(Trials::whole())),
            (Method::Backtracking, searcher) => searcher.insert(Box::new(Backtracking::default())),
            (Method::Tiles, searcher) => searcher.insert(Box::new(Trials::tiles(rules))),
        };
        searcher.turn(&mut self.task)
    }

    fn fast_turn(&mut self) -> Decision {
        let start = || FastSearch::new(&self.task.rules, &self.task.pins, self.seed);
        let search = self.fast.get_or_insert_with(start);
        match self.task.sweep(search) {
            Some(grid) => Decision::Found {
                grid,
                method: Method::Fast,
            },
            None => Decision::Undecided,
        }
    }

    fn swap_turn(&mut self) -> Decision {
        if self.swaps.is_none() {
            self.swaps = SwapSearch::new(&self.task.rules, &self.task.pins, self.seed);
        }
        let Some(search) = &mut self.swaps else {
            return Decision::Impossible(Proof::Search);
        };
        let before = search.work();
        let is_solved = search.step(TURN);
        self.task.work += search.work() - before;
        if !is_solved {
            return Decision::Undecided;
        }
        Decision::Found {
            grid: search.best().clone(),
            method: Method::Fast,
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("work", &self.work())
            .field("decision", &self.decision)
            .finish_non_exhaustive()
    }
}
