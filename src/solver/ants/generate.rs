//! Draws puzzles as the module does.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::puzzle::is_corner;
use super::{Ant, Cell, MAX_ANTS, Puzzle};
use crate::solver::grid::Direction;
use crate::solver::random::{Random, seeded, take_any};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Length {
    #[default]
    Any,
    Short,
    Long,
}

impl Length {
    /// The module's median puzzle takes 4 rounds.
    pub(crate) fn rounds(self) -> RangeInclusive<usize> {
        match self {
            Self::Any => 1..=usize::MAX,
            Self::Short => 1..=3,
            Self::Long => 8..=20,
        }
    }
}

/// What the player asks of a generated puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wish {
    pub(crate) ants: Option<usize>,
    pub(crate) length: Length,
}

impl Puzzle {
    /// A puzzle as the module draws it, on whose answer the module and its manual agree.
    pub fn generate(seed: u64) -> Self {
        Self::grant(Wish::default(), &mut seeded(seed))
    }

    pub(crate) fn grant(wish: Wish, random: &mut Random) -> Self {
        loop {
            let count = wish
                .ants
                .unwrap_or_else(|| random.random_range(2..=MAX_ANTS));
            let puzzle = Self::draw(count, random);
            if puzzle.solve().is_ok_and(|solution| {
                solution.departures().is_empty()
                    && wish.length.rounds().contains(&solution.rounds())
            }) {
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
