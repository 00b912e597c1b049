//! Langton's Ant: the edgework picks colours and their turns, and an ant paints its way off a grid.
//!
//! ```
//! use cellmate::solver::langtons_ant::{Color, Puzzle};
//!
//! let edgework = "VF2SD4 0B 0H *BOB *MSA *SND TRN [RCA, RJ] solved=1 modules=11".parse()?;
//! let puzzle = Puzzle::new(&edgework)?;
//! assert!(puzzle.role(Color::Magenta).is_used);
//! let first = puzzle.solve().trace()[0];
//! assert_eq!((first.cell.to_string(), first.color), ("C3".into(), Color::Red));
//! # Ok::<(), cellmate::Error>(())
//! ```

mod color;
mod puzzle;
#[doc(hidden)]
pub mod readout;
mod roles;

pub use color::{COLORS, Color};
pub use puzzle::{Cell, Puzzle, START, Solution, Step, draw_edgework};
pub use roles::Role;
