//! Playing Draco Plate.

mod advice;
mod answer;
mod board;
mod film;
mod input;
mod keyboard;
mod lessons;
mod log;
mod mistakes;
mod parts;
mod picture;
pub mod plate;
mod plate_film;
mod puzzle;
mod questions;
mod read_back;
mod readout;
mod scene;
mod solving;
mod stage_rules;
#[cfg(test)]
mod tests;
mod tools;
mod voids;
pub mod words;

pub use board::Draco;
#[cfg(test)]
pub(crate) use board::{Edit, Work};
pub use picture::paint;
