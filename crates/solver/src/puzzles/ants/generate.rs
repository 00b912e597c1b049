//! Draws puzzles as the module does.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::ant::Ant;
use super::cell::Cell;
use super::puzzle::{MAX_ANTS, Puzzle, is_corner};
use crate::grid::Direction;
use crate::random::{Random, seeded, take_any};

/// What the player asks of a generated puzzle.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// How many ants there are. `None` allows any number.
    pub ants: Option<usize>,
    /// How many rounds the ants may walk. `None` allows any number.
    pub rounds: Option<RangeInclusive<usize>>,
}

impl Puzzle {
    /// A puzzle as the module draws it, on whose answer the module and its manual agree.
    pub fn generate(seed: u64) -> Self {
        Self::draw_with(&Options::default(), &mut seeded(seed))
    }

    /// A puzzle as the module draws it, among those that meet the options.
    pub fn draw_with(options: &Options, random: &mut Random) -> Self {
        loop {
            let count = options
                .ants
                .unwrap_or_else(|| random.random_range(2..=MAX_ANTS));
            let puzzle = Self::draw(count, random);
            let Ok(solution) = puzzle.solve() else {
                continue;
            };
            let rounds = options.rounds.as_ref();
            if solution.departures().is_empty()
                && rounds.is_none_or(|rounds| rounds.contains(&solution.rounds()))
            {
                return puzzle;
            }
        }
    }

    fn draw(count: usize, random: &mut Random) -> Self {
        let grid = Cell::all().filter(|_| random.random()).collect();
        let mut free: Vec<_> = Cell::all().filter(|&cell| !is_corner(cell)).collect();
        let mut draw_ant = || {
            let cell = take_any(&mut free, random);
            let mut ants = Direction::ALL.map(|facing| Ant { cell, facing }).to_vec();
            ants.retain(|ant| ant.faces_inwards());
            take_any(&mut ants, random)
        };
        Self {
            grid,
            ants: Ant::in_order((0..count).map(|_| draw_ant())),
        }
    }
}
