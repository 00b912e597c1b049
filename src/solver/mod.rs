//! The rules of each puzzle: a puzzle goes in, an answer and a trace come out.

pub mod ants;
pub mod bomb;
pub mod color_grid;
pub mod crule;
pub mod draco;
pub(crate) mod edgework;
pub mod grid;
pub(crate) mod langtons_ant;
pub(crate) mod life;
pub(crate) mod life_cruel;
pub(crate) mod random;
mod rule_seed;
pub(crate) mod voids;
mod widgets;

/// Text that is not the canonical form of the value asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not in canonical form")]
pub struct NotCanonical;
