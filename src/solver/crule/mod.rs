//! The cRule: three cellular automata, one for each of red, green and blue, on four centred rows.
//!
//! ```
//! use cellmate::solver::crule::{Colour, Puzzle};
//!
//! let mut givens = [None; 26];
//! for (given, letter) in givens.iter_mut().zip(".R...BM.Y....RKC..K...MC..".chars()) {
//!     *given = Colour::from_letter(letter);
//! }
//! let symbols = [(6, "cc".parse()?), (23, "cd".parse()?), (24, "hs".parse()?)];
//! let solutions = Puzzle::new(givens, &symbols)?.solve("4X8BN2".parse()?);
//! assert_eq!(solutions.count(), 64);
//! assert!(solutions.accepts(&solutions.quickest().unwrap()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod channel;
mod colour;
mod diagnose;
mod generate;
mod layout;
mod puzzle;
mod solutions;
#[cfg(test)]
mod tests;

pub(crate) use channel::{Deduction, Known, Rule, Why};
pub(crate) use colour::Channel;
pub use colour::Colour;
pub(crate) use diagnose::Mishearing;
pub(crate) use layout::{CELLS, WIDTHS, cells_in, children, parents, place};
pub(crate) use puzzle::{GIVENS, SUITS};
pub use puzzle::{Puzzle, PuzzleError, Symbol};
pub use solutions::{Grid, Solutions};
