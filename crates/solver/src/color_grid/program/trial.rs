//! A short run made beforehand, to learn how the rules treat The Program.

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::search::Program;
use super::step::Step;
use crate::color_grid::fast::FastSearch;
use crate::color_grid::grid::Grid;
use crate::color_grid::rules::Rules;

/// Steps with more magenta cells than this are counted together.
const MOST_MAGENTA: usize = 12;
/// A rate from fewer steps than this is too rough to tell.
const FEWEST_STEPS: u64 = 10;
/// A move looks at every cell, so a large grid gets fewer.
const WORK: usize = 10_000_000;
const MOST_MOVES: usize = 20_000;
const ATTEMPTS: u64 = 4;
/// The work for the fast search, which fills Grid #2213 with the seed that is used.
const SEARCH_WORK: u64 = 30_000_000;
/// Walking a larger grid would hold up the first step.
const MOST_CELLS_WALKED: usize = 4096;

/// Odds of one in `tenths / 10 × 10^exponent`, with `tenths` from 10 to 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OneIn {
    /// The first two digits, from 10 to 99.
    pub tenths: u8,
    /// The power of ten.
    pub exponent: u32,
}

/// A short run of The Program, from which its odds are estimated.
#[derive(Clone, Debug, Default)]
pub struct Trial {
    /// Forced steps, by their number of magenta cells.
    tried: [u64; MOST_MAGENTA + 1],
    survived: [u64; MOST_MAGENTA + 1],
    /// The free choices on the way to a grid, by their places in the order of filling.
    pub decisions: Option<Vec<usize>>,
}

impl Trial {
    /// Makes the run, with a fixed amount of work.
    pub fn run(rules: &Rules, pins: &Grid) -> Self {
        let moves = (WORK / rules.size().area()).min(MOST_MOVES) as u64;
        let mut trial = Self {
            decisions: decisions(rules, pins),
            ..Self::default()
        };
        let mut seed = 0;
        let mut made = 0;
        while made < moves {
            let mut program = Program::new(rules, &Attempt::fresh(pins, seed, moves / ATTEMPTS));
            while let Some(step) = program.step() {
                trial.count(&step);
            }
            // Setting up takes work too, even for an attempt that makes no move.
            made += program.record().moves.max(rules.size().area() as u64);
            seed += 1;
        }
        trial
    }

    /// The chance of surviving a forced step with so many magenta cells. If the trial saw too few
    /// such steps, it goes by those with fewer magenta cells.
    pub fn chance(&self, magenta: usize) -> f64 {
        let is_known = |&kind: &usize| self.tried[kind] >= FEWEST_STEPS;
        let kind = (0..=magenta.min(MOST_MAGENTA)).rfind(is_known).unwrap_or(0);
        // One more of each keeps a kind that never survived from having no chance at all.
        (self.survived[kind] + 1) as f64 / (self.tried[kind] + 1) as f64
    }

    /// The odds of filling so many of a run's cells without the eraser.
    pub fn survival(&self, program: &Program, cells: usize) -> OneIn {
        // The product soon leaves the range of a float, so the exponent is kept apart.
        let mut mantissa = 1.0;
        let mut exponent = 0;
        for magenta in program.hazards_before(cells) {
            mantissa /= self.chance(magenta);
            while mantissa >= 10.0 {
                mantissa /= 10.0;
                exponent += 1;
            }
        }
        OneIn {
            tenths: (mantissa * 10.0) as u8,
            exponent,
        }
    }

    fn count(&mut self, step: &Step) {
        if let Step::Forced {
            magenta, failure, ..
        } = step
        {
            let kind = magenta.len().min(MOST_MAGENTA);
            self.tried[kind] += 1;
            self.survived[kind] += u64::from(failure.is_none());
        }
    }
}

/// The Program seldom reaches the end by itself, so it is led to a grid of the fast search's.
fn decisions(rules: &Rules, pins: &Grid) -> Option<Vec<usize>> {
    if rules.size().area() > MOST_CELLS_WALKED {
        return None;
    }
    let mut search = FastSearch::new(rules, pins, 0);
    if !search.step(SEARCH_WORK) {
        return None;
    }
    let attempt = Attempt::fresh(pins, 0, u64::MAX).guided_to(search.grid());
    let mut program = Program::new(rules, &attempt);
    program.run(u64::MAX);
    Some(program.choices().collect())
}
