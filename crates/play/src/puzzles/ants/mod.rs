//! Playing Game of Ants.

mod advice;
mod answer;
mod ant_tools;
mod assessment;
mod board;
mod controls;
mod course;
mod entry;
mod film;
mod fit;
mod input;
mod keyboard;
mod lessons;
mod log;
mod mistakes;
mod orders;
mod parts;
mod picture;
mod puzzle;
mod questions;
mod read_back;
mod readout;
mod real_module;
mod scene;
mod steps;
#[cfg(test)]
mod tests;
mod tools;
mod words;

pub(crate) use board::Ants;
#[cfg(test)]
pub(crate) use board::Edit;
