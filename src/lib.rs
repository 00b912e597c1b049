//! Solvers for seven modules of Keep Talking and Nobody Explodes, and for Color Grid.
//!
//! Turn the default features off to leave out the page that is built on them. The answers are those
//! that the real modules accept, even where a manual says otherwise.
//!
//! # From text to text
//!
//! [`solve`] takes a module's name, and its readout and edgework as people type them. It gives the
//! canonical answer, or an [`Error`] that says what to ask again. [`answer`] tells the module from
//! the readout.
//!
//! ```
//! assert_eq!(cellmate::solve("The Rule", "six, white black 4 white 2 black", "")?, "kkwwwkw wkwwkk kkwkw");
//!
//! let error = cellmate::solve("The Rule", "6 wkwwwwk", "").unwrap_err();
//! assert!(matches!(error, cellmate::Error::Readout(_)));
//! assert_eq!(error.to_string(), "“wkwwwwk” is row 1, which has 7 cells and needs 8.");
//! # Ok::<(), cellmate::Error>(())
//! ```
//!
//! A puzzle that the module would never draw is still answered. Only the page warns of those.
//!
//! # As types
//!
//! A module's `Puzzle` parses from the same text, and so does an
//! [`Edgework`](solver::edgework::Edgework). Each page below starts with an example.
//!
//! | Module | `solve` takes | Its trace is of |
//! |---|---|---|
//! | [Game of Ants](solver::ants) | Nothing | [`Moment`](solver::ants::Moment)s |
//! | [The cRule](solver::crule) | The [`Serial`](solver::bomb::Serial) | [`Deduction`](solver::crule::Deduction)s |
//! | [Draco Plate](solver::draco) | [Its part](solver::draco::Edgework) of the edgework | [`Moment`](solver::draco::Moment)s |
//! | [Game of Life Simple](solver::life_simple) | Nothing | [`Change`](solver::life_simple::Change)s |
//! | [Game of Life Cruel](solver::life_cruel) | The edgework | [`Decision`](solver::life_cruel::Decision)s, and then Simple's |
//! | [Langton's Ant](solver::langtons_ant) | Nothing: the puzzle is made from the edgework, and has no text | [`Step`](solver::langtons_ant::Step)s |
//! | [The Rule](solver::the_rule) | Nothing | [`Step`](solver::the_rule::Step)s |
//!
//! [Color Grid](solver::color_grid) is no module: it is a search for a grid that keeps some rules.

pub use ::solver::{Error, answer, module_names, solve, text::problem::Problem};

/// The rules of each puzzle: a puzzle goes in, an answer and a trace come out.
///
/// Each module has a `Puzzle`, which parses from any spelling of its readout if it has one. Its
/// `solve` gives a solution, which holds the answer and the trace of the way to it.
pub mod solver {
    pub use ::solver::puzzles::{
        ants, crule, draco, langtons_ant, life_cruel, life_simple, the_rule,
    };
    pub use ::solver::{NotCanonical, bomb, color_grid, edgework, grid, random};
}
