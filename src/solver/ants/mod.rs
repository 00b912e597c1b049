//! Game of Ants: a Life step, ants that walk until one leaves the grid, and another Life step.
//!
//! ```
//! use cellmate::solver::ants::Puzzle;
//!
//! let grid = "wkwkk kkwkk wwkwk kwkkw kwkwk".parse()?;
//! let ants = vec!["A2E".parse()?, "B2E".parse()?, "D2W".parse()?, "D4N".parse()?];
//! let solution = Puzzle::new(grid, ants)?.solve()?;
//! assert_eq!(solution.to_string(), "wwkkk wkkww kkkkw kwkkk kkkkk C1W D3E E2N exit W3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod ant;
mod generate;
mod push;
mod puzzle;
mod solution;
mod trace;

pub use answer::Answer;
pub(crate) use ant::Walker;
pub use ant::{Ant, Exit};
pub(crate) use generate::{Length, Wish};
pub use push::Departure;
pub(crate) use puzzle::{MAX_ANTS, Oddity};
pub use puzzle::{Puzzle, PuzzleError};
pub use solution::Solution;
pub(crate) use trace::{Event, Moment, Trace};

/// A cell of the module's 5×5 grid.
pub type Cell = super::grid::Cell<5>;
/// A set of the module's cells; as a grid, the white ones.
pub type Cells = super::grid::Cells<5>;
