//! Game of Life Cruel: the edgework makes each coloured cell black or white, and a Life step follows.
//!
//! ```
//! use cellmate::solver::edgework::Piece;
//! use cellmate::solver::life_cruel::{Color, Puzzle};
//!
//! let puzzle: Puzzle = "white B2 C2 D2=G".parse()?;
//! let missing = puzzle.solve(&"*BOB".parse()?).unwrap_err();
//! assert_eq!(missing.pieces(), [Piece::Solved]);
//!
//! let solution = puzzle.solve(&"*BOB solved=2".parse()?)?;
//! let decision = solution.trace()[0];
//! assert_eq!((decision.decider, decision.is_white), (Color::Green, true));
//! assert_eq!(solution.to_string(), "kkwkkk kkwkkk kkwkkk kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk");
//! # Ok::<(), cellmate::Error>(())
//! ```

mod generate;
mod light;
mod puzzle;
#[doc(hidden)]
pub mod readout;

pub use super::life_simple::{Cell, Cells};
pub use light::{Color, Light};
pub use puzzle::{Decision, Puzzle, Solution, has_bob};
