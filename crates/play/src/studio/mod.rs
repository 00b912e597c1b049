//! Playing Color Grid: the rules, the pins and the design are the setup, and paint is the work.

mod advice;
pub mod camera;
mod design;
mod edit;
pub mod editor;
mod explainer;
pub mod export;
pub mod fill;
mod film;
pub mod gallery;
pub mod input;
mod keyboard;
mod lessons;
mod letter_grid;
mod link_format;
pub mod links;
pub mod look;
pub mod outline;
mod packing;
pub mod painter;
pub mod painting;
pub mod program;
mod puzzle;
pub mod quotas;
pub mod retyping;
mod scene;
mod search;
mod setup;
pub mod sketch;
mod solution;
pub mod spotlight;
mod state;
mod status;
pub(crate) mod stored;
pub mod stroke;
pub mod summary;
pub mod tab;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
pub mod tiles;
pub mod verdict;
pub mod words;
mod work;
pub mod worker;

pub use design::DesignStatus;
pub use edit::Edit;
pub use letter_grid::LetterGrid;
pub use puzzle::ColorGrid;
pub use scene::{Mark, Scene};
pub use setup::Setup;
pub use state::{StudioState, fresh_seed};
pub use work::Work;
