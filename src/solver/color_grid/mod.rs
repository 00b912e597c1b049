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

mod check;
mod color;
mod complete;
mod domains;
mod fast;
mod grid;
mod groups;
mod parse;
mod presets;
mod refute;
mod rules;

pub use check::{Checker, Closure, DeadEnd, Forced, Reason, Violation};
pub use color::{Ban, Bans, Color, ColorSet, MAX_COLORS};
pub use complete::{CompleteSearch, Outcome};
pub use fast::FastSearch;
pub use fast::tuning::P;
pub use grid::{Grid, GridError};
pub use groups::{Group, Groups};
pub use presets::Preset;
pub use refute::{Refutation, refute};
pub use rules::{ColorRule, Distribution, MAX_SETS, MAX_SIDE, MAX_TEXT, Rules, RulesError, Size}; // TEMP
