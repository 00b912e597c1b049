//! The line that the module wants, and whether its manual would agree.

use std::fmt::{self, Write};

use super::cell::{Cell, Cells};
use super::edgework::{Edgework, Line};
use super::puzzle::Puzzle;
use super::rules::Rules;
use super::trace::{Moment, Plate};
use crate::voids::{Corners, Distances, Voids};

/// A solved puzzle. It is written as its presses: `w` for filled and `k` for hollow.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) puzzle: Puzzle,
    /// The edgework that it was solved with.
    pub edgework: Edgework,
    /// The rules of the bomb's rule seed.
    pub rules: Rules,
    /// The grid before any rule is applied.
    pub plate: Plate,
    /// Each cell's distance from Yellow.
    pub distances: Distances,
    pub(crate) moments: Vec<Moment>,
    /// The way by the manual, where that is not the module's.
    pub manual: Option<Vec<Moment>>,
    /// The row or column to submit.
    pub line: Line,
}

impl Puzzle {
    /// Solves the puzzle as the module does.
    pub fn solve(&self, edgework: Edgework) -> Solution {
        let rules = Rules::seeded(edgework.rule_seed);
        let plate = Plate::new(
            self.numbers,
            self.colored.into_iter().collect(),
            Voids::of(edgework.serial),
        );
        let distances = plate.distances(self, Corners::Allowed);
        let by_manual = plate.distances(self, Corners::Forbidden);
        let departs = !((rules.aim(&distances) ^ rules.aim(&by_manual)) & !plate.fixed).is_empty();
        Solution {
            moments: plate.run(self, rules, &distances),
            manual: departs.then(|| plate.run(self, rules, &by_manual)),
            line: edgework.line(),
            puzzle: *self,
            edgework,
            rules,
            plate,
            distances,
        }
    }
}

impl Solution {
    /// Whether each press is the filled area, for a white cell, and not the hollow one.
    pub fn presses(&self) -> Vec<bool> {
        self.submitted()
            .iter()
            .map(|cell| self.grid().contains(cell))
            .collect()
    }

    /// Whether the manual gives another answer, because the module lets a path turn in a void.
    pub fn departs_from_manual(&self) -> bool {
        let manual = self.manual.as_ref().and_then(|moments| moments.last());
        manual.is_some_and(|last| !((last.after ^ self.grid()) & self.submitted()).is_empty())
    }

    /// The cells that the presses stand for: one row or column, less its voids.
    pub fn submitted(&self) -> Cells {
        self.line.cells() & !self.plate.voids.0
    }

    /// The puzzle that was solved.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The bomb that it was solved on.
    pub fn edgework(&self) -> Edgework {
        self.edgework
    }

    /// The distances from Yellow at which cells flip, which the rule seed decides.
    pub fn yellow_distances(&self) -> [u8; 3] {
        self.rules.distances
    }

    /// How far a cell is from Yellow, if it can be reached.
    pub fn distance(&self, cell: Cell) -> Option<u8> {
        self.distances[cell.index()]
    }

    /// The cells that the serial number makes void.
    pub fn voids(&self) -> Cells {
        self.plate.voids.0
    }

    /// Each change of the grid, in the order that the rule seed gives.
    pub fn trace(&self) -> &[Moment] {
        &self.moments
    }

    /// The white cells, once all three rules are applied.
    pub fn grid(&self) -> Cells {
        self.moments[self.moments.len() - 1].after
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.presses()
            .into_iter()
            .try_for_each(|is_white| f.write_char(if is_white { 'w' } else { 'k' }))
    }
}
