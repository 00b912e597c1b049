//! Draco Plate: an 8×8 grid with voids, changed by the rules of three coloured cells.
//!
//! ```
//! use cellmate::solver::draco::{Edgework, Puzzle};
//!
//! let puzzle: Puzzle = "132 202 203 128 127 88 116 232 E5 B3 G3".parse()?;
//! let bomb = "G82DR9 ports=11 seed=62995276".parse()?;
//! let solution = puzzle.solve(Edgework::try_from(&bomb)?);
//! assert_eq!(solution.to_string(), "wwkwkkwk");
//! assert_eq!(solution.trace().last().unwrap().after, solution.grid());
//! # Ok::<(), cellmate::Error>(())
//! ```

mod cell;
mod edgework;
mod oddity;
mod puzzle;
#[doc(hidden)]
pub mod readout;
mod rules;
mod solution;
#[cfg(test)]
mod tests;
mod trace;

pub use cell::{Cell, Cells};
pub use edgework::{Edgework, Line};
pub use oddity::Oddity;
pub use puzzle::{Puzzle, bits};
pub use rules::{Color, Rules};
pub use solution::Solution;
pub use trace::{Event, Moment, Plate, half_turn, row_and_column};
