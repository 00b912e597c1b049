//! Draco Plate: an 8×8 grid with voids, changed by the rules of three coloured cells.
//!
//! ```
//! use cellmate::solver::draco::{Edgework, Puzzle};
//!
//! let coloured = ["E5".parse()?, "B3".parse()?, "G3".parse()?];
//! let puzzle = Puzzle::new([132, 202, 203, 128, 127, 88, 116, 232], coloured);
//! let edgework = Edgework::new("G82DR9".parse()?, 11).with_rule_seed(62995276);
//! assert_eq!(puzzle.solve(edgework).to_string(), "wwkwkkwk");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod puzzle;
mod rules;
mod solution;
#[cfg(test)]
mod tests;
mod trace;

pub use puzzle::Puzzle;
pub(crate) use puzzle::{Oddity, bits};
pub(crate) use rules::{Colour, Rules};
pub(crate) use solution::Line;
pub use solution::{Edgework, Solution};
pub(crate) use trace::{Event, Moment, Plate, half_turn, row_and_column};

/// A cell of the module's 8×8 grid.
pub type Cell = super::grid::Cell<8>;
pub(crate) type Cells = super::grid::Cells<8>;
