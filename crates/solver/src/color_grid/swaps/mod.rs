//! The search by swaps: deals a layout's colours at random, and swaps cells until no rule is broken.
//!
//! It changes little more than it must, so the grid stays as random as the rules allow.

mod arrangement;
mod contacts;
mod deal;
mod tally;

use rand::RngExt;
use rand::seq::IndexedRandom;

use self::arrangement::Arrangement;
use super::color::Color;
use super::grid::Grid;
use super::groups::Groups;
use super::rules::Rules;
use crate::grid::AROUND;
use crate::random::{Random, seeded};

/// A round lists the cells at fault, and then tries so many changes for each free cell.
const TRIES_PER_CELL: usize = 2;
/// The rounds of the first cycle, which is cold throughout and fills most layouts.
const FIRST_CYCLE: u64 = 150;
/// A change that adds one fault is kept once in so many times. Each later cycle cools through these.
const ODDS: [u32; 6] = [12, 36, 100, 300, 1000, 3000];
/// The rounds after which the counts may change, where the amounts allow that.
const FIXED_ROUNDS: u64 = 50;

/// A local search for a grid that obeys a [layout](Rules::is_layout) and keeps the pins.
///
/// If there is no such grid it searches for ever, but it always has the best one so far. One seed
/// gives one grid on every platform, however the work is cut into steps.
///
/// ```
/// use cellmate::solver::color_grid::{Checker, Grid, Rules, SwapSearch};
///
/// // Only five cells of one colour fit without touching.
/// let rules: Rules = "3x3 C:hv=6 N:hv=3".parse()?;
/// let mut search = SwapSearch::new(&rules, &Grid::empty(&rules), 1).unwrap();
/// assert!(!search.step(1_000_000));
/// assert_eq!(Checker::new(&rules, search.best()).violations().len(), 3);
/// # Ok::<(), cellmate::solver::color_grid::RulesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct SwapSearch {
    rules: Rules,
    pins: Grid,
    /// The cells with no pin.
    free: Vec<usize>,
    /// Free cells that were lately at fault.
    suspects: Vec<usize>,
    arrangement: Arrangement,
    /// The count that each colour was dealt, which is the one that the search prefers.
    dealt: Vec<usize>,
    best: Grid,
    fewest_faults: i32,
    rounds: u64,
    random: Random,
}

impl SwapSearch {
    /// `None` if the amounts and the pins can't make up the grid, even with clashes. Panics if the
    /// pins were made for other rules.
    pub fn new(rules: &Rules, pins: &Grid, seed: u64) -> Option<Self> {
        pins.assert_fits(rules);
        let mut random = seeded(seed);
        let groups = Groups::new(rules);
        let colors = deal::deal(rules, &groups, pins, &mut random)?;
        let arrangement = Arrangement::new(rules, groups, &colors);
        let best = arrangement.grid();
        Some(Self {
            rules: rules.clone(),
            pins: pins.clone(),
            free: Vec::from_iter((0..colors.len()).filter(|&cell| pins.get(cell).is_none())),
            suspects: Vec::new(),
            dealt: best.counts(rules),
            best,
            fewest_faults: arrangement.faults(),
            arrangement,
            rounds: 0,
            random,
        })
    }

    /// Searches for about `budget` more [work](Self::work), and tells whether the grid is solved.
    pub fn step(&mut self, budget: u64) -> bool {
        let stop = self.work().saturating_add(budget);
        while self.fewest_faults > 0 && self.work() < stop {
            self.round();
            self.rounds += 1;
            if self.arrangement.faults() < self.fewest_faults {
                self.fewest_faults = self.arrangement.faults();
                self.best = self.arrangement.grid();
            }
        }
        self.fewest_faults == 0
    }

    /// The grid with the fewest faults so far. It is full, and keeps the pins and the amounts.
    pub fn best(&self) -> &Grid {
        &self.best
    }

    /// The work done so far, in the unit of [`Solver::work`](super::Solver::work).
    pub fn work(&self) -> u64 {
        let tries = (TRIES_PER_CELL * self.free.len()).max(20);
        self.rounds * tries as u64 * self.arrangement.work_of_a_try()
    }

    fn round(&mut self) {
        self.suspects = self.arrangement.at_fault(&self.free);
        let odds = odds(self.rounds);
        for _ in 0..TRIES_PER_CELL * self.free.len() {
            let is_aimed = !self.suspects.is_empty() && self.random.random_ratio(1, 2);
            let cells = if is_aimed { &self.suspects } else { &self.free };
            let cell = *cells.choose(&mut self.random).expect("there are cells");
            if self.rounds >= FIXED_ROUNDS && self.random.random_ratio(1, 10) {
                self.try_recoloring(cell, odds);
            } else if let Some(partner) = self.partner(cell) {
                self.try_swap([cell, partner], odds);
            }
            if self.arrangement.faults() == 0 {
                return;
            }
        }
    }

    /// A swap within a row leaves the rows' counts alone, and one with a neighbour moves a fault on.
    fn partner(&mut self, cell: usize) -> Option<usize> {
        let size = self.rules.size();
        let (row, column) = size.position(cell);
        let random = &mut self.random;
        let partner = match random.random_range(0..10) {
            0..2 => size.cell(row, random.random_range(0..size.columns)),
            2..4 => size.cell(random.random_range(0..size.rows), column),
            4..7 => {
                let &(down, right) = AROUND.choose(random)?;
                size.step(cell, (down.into(), right.into()))?
            }
            _ => *self.free.choose(random)?,
        };
        let differs = self.arrangement.get(partner) != self.arrangement.get(cell);
        (differs && self.pins.get(partner).is_none()).then_some(partner)
    }

    fn try_swap(&mut self, cells: [usize; 2], odds: u32) {
        let accepts = |added| accepts(added, odds, &mut self.random);
        if self.arrangement.swap_if(cells, accepts) && self.arrangement.clashes(cells[1]) {
            self.suspects.push(cells[1]);
        }
    }

    fn try_recoloring(&mut self, cell: usize, odds: u32) {
        let old = self.arrangement.get(cell);
        let new = Color(self.random.random_range(0..self.dealt.len() as u8));
        let (old_total, new_total) = (self.arrangement.total(old), self.arrangement.total(new));
        let is_needed = self
            .rules
            .amount(old)
            .is_some_and(|amount| old_total <= amount.least());
        let is_spent = self
            .rules
            .amount(new)
            .is_some_and(|amount| new_total >= amount.most());
        if old == new || is_needed || is_spent {
            return;
        }
        // Straying from the deal weighs as much as a fault.
        let strays = old_total <= self.dealt[old.index()] && new_total >= self.dealt[new.index()];
        let added = self.arrangement.recolor(cell, new) + i32::from(strays);
        if !accepts(added, odds, &mut self.random) {
            self.arrangement.recolor(cell, old);
        }
    }
}

/// The odds of a round. Each cycle is twice as long as the last.
fn odds(round: u64) -> u32 {
    let length = FIRST_CYCLE << (round / FIRST_CYCLE + 1).ilog2();
    if length == FIRST_CYCLE {
        return ODDS[ODDS.len() - 1];
    }
    let progress = round + FIRST_CYCLE - length;
    ODDS[(progress * ODDS.len() as u64 / length) as usize]
}

/// Whether to keep a change that adds so many faults. Whole numbers keep it the same on every platform.
fn accepts(added: i32, odds: u32, random: &mut Random) -> bool {
    (0..added).all(|_| random.random_range(0..odds) == 0)
}
