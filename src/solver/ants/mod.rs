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
#[cfg(feature = "ui")]
mod astray;
mod cell;
mod generate;
#[cfg(feature = "ui")]
mod oddity;
mod push;
mod puzzle;
mod solution;
mod trace;

pub use answer::Answer;
pub use ant::{Ant, Exit, Walker};
pub use cell::{Cell, Cells};
pub(crate) use generate::Options;
#[cfg(feature = "ui")]
pub(crate) use oddity::Oddity;
pub use push::Departure;
pub(crate) use puzzle::MAX_ANTS;
pub use puzzle::{Puzzle, PuzzleError};
pub use solution::Solution;
pub use trace::{Event, Moment, Trace};
