//! Playing Color Grid: the rules, the pins and the design are the setup, and paint is the work.

mod advice;
pub(crate) mod camera;
mod design;
mod edit;
pub(crate) mod editor;
pub(crate) mod export;
pub(crate) mod fill;
pub(crate) mod gallery;
pub(crate) mod hand;
mod keyboard;
mod lessons;
mod letter_grid;
mod link_format;
pub(crate) mod links;
pub(crate) mod look;
pub(crate) mod outline;
pub(crate) mod painter;
pub(crate) mod painting;
pub(crate) mod program;
mod puzzle;
pub(crate) mod quotas;
pub(crate) mod retyping;
mod scene;
mod search;
mod session;
mod setup;
pub(crate) mod sketch;
mod solution;
pub(crate) mod spotlight;
mod status;
pub(crate) mod stroke;
pub(crate) mod summary;
pub(crate) mod tab;
mod teller;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod tiles;
pub(crate) mod verdict;
pub(crate) mod words;
mod work;
pub(crate) mod worker;

pub(crate) use design::Standing;
pub(crate) use edit::Edit;
pub(crate) use letter_grid::LetterGrid;
pub(crate) use puzzle::ColorGrid;
pub(crate) use scene::{Mark, Scene};
pub(crate) use session::{setup_of, shows_asked_design, shows_design};
pub(crate) use setup::Setup;
pub(crate) use work::Work;
