//! What a rule seed decides: the order of the colours, and Yellow's distances.

use super::cell::{Cell, Cells};
use crate::rule_seed::RuleRandom;
use crate::voids::Distances;

/// One of the three coloured cells, and the rule that goes by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    /// Flips its row and column, and takes a Life step on them.
    Cyan,
    /// Flips the cells beside and opposite each coloured cell.
    Magenta,
    /// Flips the cells at three distances from it.
    Yellow,
}

impl Color {
    /// The three colours, in the order of a readout.
    pub const ALL: [Self; 3] = [Self::Cyan, Self::Magenta, Self::Yellow];

    /// The colour's name, with a capital.
    pub fn name(self) -> &'static str {
        ["Cyan", "Magenta", "Yellow"][self as usize]
    }
}

/// What a rule seed decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The order in which the colours' rules are applied.
    pub order: [Color; 3],
    /// The distances from Yellow at which cells are flipped.
    pub distances: [u8; 3],
}

impl Rules {
    /// The rules under a rule seed.
    pub fn seeded(seed: i32) -> Self {
        let mut order = Color::ALL;
        let mut distances = [2, 4, 8, 1, 3, 5, 6, 7, 9];
        if seed != 1 {
            let mut random = RuleRandom::new(seed);
            random.shuffle(&mut order);
            random.shuffle(&mut distances);
        }
        Self {
            order,
            distances: [distances[0], distances[1], distances[2]],
        }
    }

    /// The cells at Yellow's distances.
    pub(crate) fn aim(self, distances: &Distances) -> Cells {
        let is_hit =
            |cell: &Cell| distances[cell.index()].is_some_and(|at| self.distances.contains(&at));
        Cell::all().filter(is_hit).collect()
    }
}
