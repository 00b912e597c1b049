//! Game of Ants: a Life step, ants that walk until one leaves the grid, and another Life step.
//!
//! ```
//! use cellmate::solver::ants::{Event, Puzzle};
//!
//! let puzzle: Puzzle = "wkwkk kkwkk wwkwk kwkkw kwkwk A2E B2E D2W D4N".parse()?;
//! let solution = puzzle.solve()?;
//! assert_eq!(solution.to_string(), "wwkkk wkkww kkkkw kwkkk kkkkk C1W D3E E2N exit W3");
//! let life = &solution.traces()[0].moments()[1];
//! assert_eq!((life.event, life.walkers.len()), (Event::FirstLife, 4));
//! # Ok::<(), cellmate::Error>(())
//! ```

mod answer;
mod ant;
mod astray;
mod cell;
mod generate;
mod oddity;
mod push;
mod puzzle;
#[doc(hidden)]
pub mod readout;
mod solution;
mod trace;

pub use answer::Answer;
pub use ant::{Ant, Exit, Walker};
pub use cell::{Cell, Cells};
pub use generate::Options;
pub use oddity::Oddity;
pub use push::Departure;
pub use puzzle::{MAX_ANTS, Puzzle, PuzzleError};
pub use solution::Solution;
pub use trace::{Event, Moment, Trace};
