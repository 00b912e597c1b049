//! Game of Life Simple: one step of Conway's Life on a grid of 6 by 8.
//!
//! ```
//! use cellmate::solver::life_simple::Puzzle;
//!
//! let puzzle: Puzzle = "white B2 C2 D2".parse()?;
//! let solution = puzzle.solve();
//! assert_eq!(solution.to_string(), "kkwkkk kkwkkk kkwkkk kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk");
//! let first = solution.trace()[0];
//! assert_eq!((first.cell.to_string(), first.white_neighbours), ("C1".into(), 3));
//! # Ok::<(), cellmate::Error>(())
//! ```

#[doc(hidden)]
pub mod readout;

use std::fmt;

use rand::RngExt;

use crate::life;
use crate::random::Random;

/// A cell of the module's grid.
pub type Cell = crate::grid::Cell<6, 8>;
/// A set of the module's cells; as a grid, the white ones.
pub type Cells = crate::grid::Cells<6, 8>;

/// A black and white grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    white: Cells,
}

/// A solved puzzle. It is written as the rows to submit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    before: Cells,
    after: Cells,
}

/// A cell that the Life step changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// Which cell.
    pub cell: Cell,
    /// How many of its neighbours were white before the step.
    pub white_neighbours: usize,
    /// Whether it ends white.
    pub is_white: bool,
}

impl Puzzle {
    /// A puzzle from its white cells.
    pub fn new(white: Cells) -> Self {
        Self { white }
    }

    /// The white cells.
    pub fn grid(&self) -> Cells {
        self.white
    }

    /// Takes the Life step.
    pub fn solve(&self) -> Solution {
        Solution {
            before: self.white,
            after: life::step(self.white),
        }
    }

    /// A puzzle as the module draws it, but never one that is its own answer.
    pub fn draw(random: &mut Random) -> Self {
        loop {
            let white = Cell::all()
                .filter(|_| random.random_ratio(14, 48))
                .collect();
            if life::step(white) != white {
                return Self { white };
            }
        }
    }
}

impl Solution {
    /// The white cells to submit.
    pub fn grid(&self) -> Cells {
        self.after
    }

    /// The cells that change, in reading order.
    pub fn trace(&self) -> Vec<Change> {
        let change = |cell: Cell| Change {
            cell,
            white_neighbours: (cell.neighbours() & self.before).len(),
            is_white: self.after.contains(cell),
        };
        (self.before ^ self.after).iter().map(change).collect()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.after.fmt(f)
    }
}
