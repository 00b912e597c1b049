//! Color Grid: give every group its quota of each colour, with no colour touching where it may not.
//!
//! ```
//! use cellmate::solver::color_grid::{Checker, Decision, Grid, Rules, solve};
//!
//! let rules: Rules = "6x6 R:hv Y:hv B:hv rows columns blocks=2x3".parse()?;
//! let mut solver = solve(&rules, &Grid::empty(&rules), 1);
//! match solver.step(1_000_000_000) {
//!     Decision::Found { grid, .. } => assert!(Checker::new(&rules, &grid).is_solved()),
//!     Decision::Impossible(proof) => panic!("there is no grid: {proof:?}"),
//!     Decision::Undecided => panic!("another step would go on from here"),
//! }
//! # Ok::<(), cellmate::solver::color_grid::RulesError>(())
//! ```

mod board;
mod check;
mod color;
mod complete;
mod deduce;
mod diagnosis;
mod domains;
mod fast;
mod generate;
mod grid;
mod groups;
mod outlook;
mod parse;
mod presets;
pub(crate) mod program;
mod refute;
mod rules;
mod sat;
mod solve;
#[cfg(test)]
mod tests;
mod touch;

pub(crate) use board::Board;
pub(crate) use check::Closure;
pub use check::{Checker, Violation};
pub(crate) use color::ColorSet;
pub use color::{Ban, Bans, Color, MAX_COLORS};
pub use complete::{CompleteSearch, Outcome};
pub(crate) use deduce::{Cause, Deduction, Difficulty, deductions, hint, plain_hint};
pub(crate) use diagnosis::{Case, Diagnosis};
pub use fast::FastSearch;
pub(crate) use generate::{MAX_PUZZLE_CELLS, PUZZLE_RULES, Puzzle};
pub use grid::{Grid, GridError};
pub use groups::{Group, Groups};
pub use outlook::DeadEnd;
pub(crate) use outlook::{Forced, Reason};
pub use presets::Preset;
pub use refute::{Refutation, refute};
pub use rules::{ColorRule, Distribution, MAX_SETS, MAX_SIDE, MAX_TEXT, Rules, RulesError, Size};
pub use sat::Part;
pub use solve::{Decision, Method, Proof, Solver, solve};
