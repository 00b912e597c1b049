//! The cRule: three cellular automata, one for each of red, green and blue, on four centred rows.
//!
//! A symbol's cell is numbered from 1, as a readout has it. Everywhere else a cell is its place in
//! reading order, from 0.
//!
//! ```
//! use cellmate::solver::crule::{Channel, Puzzle};
//!
//! let puzzle: Puzzle = ".R...BM. Y....RK C..K.. .MC.. 6=cc 23=cd 24=hs".parse()?;
//! let solutions = puzzle.solve("4X8BN2".parse()?);
//! assert_eq!(solutions.count(), 64);
//! let grid = solutions.quickest().unwrap();
//! assert!(solutions.accepts(&grid));
//! assert_eq!(solutions.trace(&grid, Channel::Red).len(), 16);
//! # Ok::<(), cellmate::Error>(())
//! ```

mod channel;
mod choosing;
mod color;
mod diagnose;
mod generate;
mod layout;
mod puzzle;
#[doc(hidden)]
pub mod reading;
#[doc(hidden)]
pub mod readout;
mod solutions;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod words;

pub use channel::{Deduction, Known, Rule, Why};
pub use color::{Channel, Color, Colour};
pub use layout::{CELLS, WIDTHS, cells_in, children, parents, place};
pub use puzzle::{GIVENS, Puzzle, PuzzleError, SUITS, Symbol};
pub use solutions::{Grid, Solutions};
