//! Color Grid: give every group its quota of each colour, with no colour touching where it may not.
//!
//! [`Rules`] give the size, the colours with their [bans](Ban), and the [sets](Distribution) that
//! split the cells into [`Groups`]. A [`Grid`] is a colour or nothing for each cell. One that is
//! given to a search holds the *pins*: the cells that the answer must keep.
//!
//! | To                                           | Use                   |
//! | -------------------------------------------- | --------------------- |
//! | Find a grid, or a proof that there is none   | [`solve()`]           |
//! | See which rules a grid breaks                | [`Checker`]           |
//! | Rule a grid out at once, by counting         | [`refute()`]          |
//! | List or count every grid of a small size     | [`CompleteSearch`]    |
//! | Run only the method that fills most rules    | [`FastSearch`]        |
//! | The same for a [layout](Rules::is_layout)    | [`SwapSearch`]        |
//!
//! Each search takes a seed, and advances in steps with a budget of work, not of time. So a seed
//! gives the same result on every platform.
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

mod check;
mod closure;
mod color;
mod complete;
mod crowd;
mod domains;
mod error;
mod fast;
mod grid;
mod groups;
mod outlook;
mod parse;
mod parts;
mod presets;
mod refute;
mod room;
mod rules;
mod sat;
mod size;
mod solve;
mod spacing;
mod swaps;
mod tokens;
mod totals;
mod validate;

pub use check::{Checker, Violation};
pub use color::{Ban, Bans, Color, ColorSet, MAX_CLASSIC_COLORS, MAX_COLORS};
pub use complete::{CompleteSearch, Outcome};
pub use crowd::Crowd;
pub use error::RulesError;
pub use fast::FastSearch;
pub use grid::{Grid, GridError};
pub use groups::{Group, Groups};
pub use outlook::DeadEnd;
pub use parts::{Amount, ColorRule, Distribution, Family, RuleParts, SetRule};
pub use presets::Preset;
pub use refute::{Refutation, refute};
pub use rules::{MAX_AMOUNT, MAX_GAP, MAX_SETS, MAX_SIDE, MAX_TEXT, Rules};
pub use size::{Part, Size};
pub use solve::{Decision, Method, Proof, Solver, solve};
pub use swaps::SwapSearch;

mod board;
pub mod diagnosis;
pub mod program;
pub mod puzzle;
mod warm_up;

pub use closure::Closure;
pub use puzzle::MAX_PUZZLE_CELLS;
pub use warm_up::warm_up;
