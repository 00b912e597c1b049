//! The rules of each puzzle, and its readout and edgework as people type them.
//!
//! Other programs take this crate through `cellmate`, which re-exports what they can rely on.

mod answer;
pub mod bomb;
#[cfg(test)]
#[path = "../../../tests/common/mod.rs"]
mod cases;
pub mod color_grid;
mod descriptor;
pub mod edgework;
mod error;
pub mod grid;
pub mod life;
mod not_canonical;
pub mod puzzles;
pub mod random;
pub mod recognise;
mod rule_seed;
pub mod text;
pub mod voids;

pub use answer::{answer, module_names, solve};
pub use descriptor::Descriptor;
pub use error::Error;
pub use not_canonical::NotCanonical;
