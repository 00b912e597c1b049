//! The complete search: backtracking that lists every solution, or proves that there is none.

use rand::RngExt;

use super::check::Checker;
use super::color::Color;
use super::domains::{Conflict, Domains};
use super::grid::Grid;
use super::rules::Rules;
use crate::random::{Random, seeded};

const FIRST_RESTART: u64 = 100;
/// What the checker takes for each cell, in units of work.
const CHECK_WORK: u64 = 20;

/// Where a step of a [`CompleteSearch`] stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The budget ran out, which proves nothing.
    Searching,
    /// A solution that no earlier step returned.
    Found(Grid),
    /// There is no solution besides those already returned.
    Exhausted,
}

/// A colour being tried in a cell.
#[derive(Clone, Copy, Debug)]
struct Choice {
    cell: usize,
    color: Color,
    /// What to undo to, in order to take it back.
    mark: usize,
}

/// Lists the grids that obey the rules and keep the pins, in memory that is linear in the cells.
///
/// The seed decides the order of the solutions. How the work is cut into steps does not. It is
/// slow on a [layout](Rules::is_layout) of more than a few cells.
///
/// ```
/// use cellmate::solver::color_grid::{CompleteSearch, Grid, Rules};
///
/// let rules: Rules = "2x2 R Y rows columns".parse()?;
/// let search = CompleteSearch::new(&rules, &Grid::empty(&rules), 1);
/// assert_eq!(search.count(10, 1_000_000), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct CompleteSearch {
    domains: Domains,
    /// A layout's rules. Propagation knows only a part of those, and leaves the rest to the checker.
    layout: Option<Rules>,
    choices: Vec<Choice>,
    /// How often each cell and each group has been the site of a conflict.
    cell_blame: Vec<u64>,
    group_blame: Vec<u64>,
    conflicts: u64,
    /// The number of conflicts at which to start again from the top, knowing more about blame.
    next_restart: u64,
    is_exhausted: bool,
    random: Random,
}

impl CompleteSearch {
    /// Prepares a search. Panics if the pins were made for other rules.
    pub fn new(rules: &Rules, pins: &Grid, seed: u64) -> Self {
        pins.assert_fits(rules);
        let mut domains = Domains::new(rules);
        Self {
            is_exhausted: domains.pin(pins).is_err(),
            layout: rules.is_layout().then(|| rules.clone()),
            choices: Vec::new(),
            cell_blame: vec![1; rules.size().area()],
            group_blame: vec![0; domains.groups().all().len()],
            conflicts: 0,
            next_restart: FIRST_RESTART,
            random: seeded(seed),
            domains,
        }
    }

    /// Searches until the next solution, the end, or about `budget` more [work](Self::work).
    pub fn step(&mut self, budget: u64) -> Outcome {
        let stop = self.work().saturating_add(budget);
        while !self.is_exhausted {
            if self.work() >= stop {
                return Outcome::Searching;
            }
            if self.breaks_layout() {
                self.backtrack();
                continue;
            }
            let Some(cell) = self.most_constrained_cell() else {
                let solution = self.domains.grid();
                // A restart would forget which solutions have been returned.
                self.next_restart = u64::MAX;
                self.backtrack();
                return Outcome::Found(solution);
            };
            self.try_color(cell);
        }
        Outcome::Exhausted
    }

    /// Counts the solutions not yet returned, stopping at `limit`. `None` if the budget runs out.
    pub fn count(mut self, limit: usize, budget: u64) -> Option<usize> {
        let stop = self.work().saturating_add(budget);
        for found in 0..limit {
            match self.step(stop.saturating_sub(self.work())) {
                Outcome::Searching => return None,
                Outcome::Found(_) => {}
                Outcome::Exhausted => return Some(found),
            }
        }
        Some(limit)
    }

    /// The work done so far, in cells looked at.
    pub fn work(&self) -> u64 {
        self.domains.work
    }

    fn breaks_layout(&mut self) -> bool {
        let Some(rules) = &self.layout else {
            return false;
        };
        self.domains.work += CHECK_WORK * rules.size().area() as u64;
        !Checker::new(rules, &self.domains.grid())
            .violations()
            .is_empty()
    }

    /// The undecided cell with the most blame for each colour left to it.
    fn most_constrained_cell(&mut self) -> Option<usize> {
        let mut best = None;
        let mut best_blame = 0;
        let mut best_colors = 1;
        for (cell, open) in self.domains.open().iter().enumerate() {
            let colors = open.len() as u64;
            if colors > 1 {
                let groups = self.domains.groups().of(cell);
                let blame = groups.fold(self.cell_blame[cell], |blame, group| {
                    blame + self.group_blame[group]
                });
                if blame * best_colors > best_blame * colors {
                    best = Some(cell);
                    best_blame = blame;
                    best_colors = colors;
                }
            }
        }
        self.domains.work += self.cell_blame.len() as u64;
        best
    }

    fn try_color(&mut self, cell: usize) {
        let color = self.draw_color(cell);
        let mark = self.domains.mark();
        self.choices.push(Choice { cell, color, mark });
        let fixed = self.domains.fix(cell, color);
        let Err(conflict) = fixed.and_then(|()| self.domains.propagate()) else {
            return;
        };
        self.blame(conflict);
        self.backtrack();
        if self.conflicts >= self.next_restart {
            // The runs grow without limit, so one of them is long enough to finish.
            self.next_restart = self.conflicts * 2;
            if let Some(first) = self.choices.first() {
                self.domains.undo(first.mark);
            }
            self.choices.clear();
        }
    }

    /// An open colour, more likely the more the cell's groups still need it.
    fn draw_color(&mut self, cell: usize) -> Color {
        let mut drawn = Color(0);
        let mut total = 0;
        for color in self.domains.open()[cell].iter() {
            let groups = self.domains.groups().of(cell);
            let needs = groups.map(|group| self.domains.needed(group, color));
            let weight = needs.fold(1, |weight, needed| (weight * needed).min(1 << 40));
            total += weight;
            if self.random.random_range(0..total) < weight {
                drawn = color;
            }
        }
        drawn
    }

    /// Takes back choices, closing each one's colour, until that leads to no conflict.
    fn backtrack(&mut self) {
        while let Some(Choice { cell, color, mark }) = self.choices.pop() {
            self.domains.undo(mark);
            let closed = self.domains.close(cell, color);
            match closed.and_then(|()| self.domains.propagate()) {
                Ok(()) => return,
                Err(conflict) => self.blame(conflict),
            }
        }
        self.is_exhausted = true;
    }

    fn blame(&mut self, conflict: Conflict) {
        self.conflicts += 1;
        match conflict {
            Conflict::Cell(cell) => self.cell_blame[cell] += 4,
            Conflict::Group(group) => self.group_blame[group] += 1,
        }
    }
}
