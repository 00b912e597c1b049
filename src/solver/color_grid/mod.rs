//! Color Grid: give every group its quota of each colour, with no colour touching where it may not.
//!
//! ```
//! use cellmate::solver::color_grid::{Checker, FastSearch, Grid, Rules, refute};
//!
//! let rules: Rules = "6x6 R:hv Y:hv B:hv rows columns blocks=2x3".parse()?;
//! let pins = Grid::empty(&rules);
//! assert_eq!(refute(&rules, &pins), None);
//!
//! let mut search = FastSearch::new(&rules, &pins, 1);
//! assert!(search.step(10_000_000));
//! assert!(Checker::new(&rules, &search.grid()).is_solved());
//! # Ok::<(), cellmate::solver::color_grid::RulesError>(())
//! ```

mod board;
mod check;
mod color;
mod complete;
mod deduce;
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
pub use fast::FastSearch;
pub(crate) use generate::{MAX_PUZZLE_CELLS, PUZZLE_RULES, Puzzle};
pub use grid::{Grid, GridError};
pub use groups::{Group, Groups};
pub use outlook::DeadEnd;
pub(crate) use outlook::{Forced, Reason};
pub use presets::Preset;
pub use refute::{Refutation, refute};
pub use rules::{ColorRule, Distribution, MAX_SETS, MAX_SIDE, MAX_TEXT, Rules, RulesError, Size};
