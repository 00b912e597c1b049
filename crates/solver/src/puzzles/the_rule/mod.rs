//! The Rule: three rows that grow from a top row of eight, by one channel's rule from The cRule.
//!
//! ```
//! use cellmate::solver::the_rule::Puzzle;
//!
//! let puzzle: Puzzle = "6 wkwwwwkk".parse()?;
//! let solution = puzzle.solve();
//! assert_eq!(solution.to_string(), "kkwwwkw wkwwkk kkwkw");
//! assert_eq!(solution.trace()[0].parents, [true, false]);
//! # Ok::<(), cellmate::Error>(())
//! ```

#[doc(hidden)]
pub mod readout;

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use rand::RngExt;

pub use super::crule::Rule;
use super::crule::{CELLS, WIDTHS, parents, place};
use crate::random::Random;

/// The numbers that the module draws.
pub const DRAWN: RangeInclusive<u8> = 1..=14;

/// The number on the display, as a rule in which 1 is black, and the top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    rule: Rule,
    top: [bool; 8],
}

/// One cell of the lower rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The cell's row, where the top one is 0.
    pub row: usize,
    /// The cell's place in its row, counted from 0.
    pub place: usize,
    /// Whether the left and the right cell above it are white.
    pub parents: [bool; 2],
    /// Whether it is white.
    pub is_white: bool,
}

/// A solved puzzle. It is written as the three lower rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    steps: Vec<Step>,
}

/// Whether the rule makes a cell white, from the two cells above it.
pub fn is_white_under(rule: Rule, white_parents: [bool; 2]) -> bool {
    let [left, right] = white_parents.map(|is_white| usize::from(!is_white));
    !rule.gives(2 * left + right)
}

impl Puzzle {
    /// A puzzle from its rule, and whether each cell of its top row is white.
    pub fn new(rule: Rule, top: [bool; 8]) -> Self {
        Self { rule, top }
    }

    /// The rule on the display.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whether each cell of the top row is white.
    pub fn top(&self) -> [bool; 8] {
        self.top
    }

    /// Fills the lower rows.
    pub fn solve(&self) -> Solution {
        let mut white = self.top.to_vec();
        let mut steps = Vec::new();
        for cell in WIDTHS[0]..CELLS {
            let above = parents(cell).expect("it is under the top row");
            let parents = above.map(|parent| white[parent]);
            let is_white = is_white_under(self.rule, parents);
            let (row, place) = place(cell);
            white.push(is_white);
            steps.push(Step {
                row,
                place,
                parents,
                is_white,
            });
        }
        Solution { steps }
    }

    /// A puzzle as the module draws it, but never one whose answer is to press nothing.
    pub fn draw(random: &mut Random) -> Self {
        loop {
            let top = std::array::from_fn(|_| random.random());
            let puzzle = Self::new(Rule(random.random_range(DRAWN)), top);
            if puzzle.solve().white().any(|is_white| !is_white) {
                return puzzle;
            }
        }
    }
}

impl Solution {
    /// Whether each of the 18 lower cells is white, in reading order.
    pub fn white(&self) -> impl Iterator<Item = bool> {
        self.steps.iter().map(|step| step.is_white)
    }

    /// How each of those cells comes about.
    pub fn trace(&self) -> &[Step] {
        &self.steps
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for step in &self.steps {
            if step.place == 0 && step.row > 1 {
                f.write_char(' ')?;
            }
            f.write_char(if step.is_white { 'w' } else { 'k' })?;
        }
        Ok(())
    }
}
