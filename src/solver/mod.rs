//! The rules of each puzzle: a puzzle goes in, an answer and a trace come out.
//!
//! Each module has a `Puzzle`, which parses from any spelling of its readout if it has one. Its
//! `solve` gives a solution, which holds the answer and the trace of the way to it.

pub mod ants;
pub mod bomb;
pub mod color_grid;
pub mod crule;
pub mod draco;
pub mod edgework;
pub mod grid;
pub mod langtons_ant;
pub(crate) mod life;
pub mod life_cruel;
pub mod life_simple;
mod not_canonical;
pub(crate) mod random;
mod rule_seed;
pub mod the_rule;
pub(crate) mod voids;

pub use not_canonical::NotCanonical;
