//! Playing The cRule.

mod advice;
mod answer;
mod board;
mod channel_picture;
mod channels;
mod film;
mod input;
mod keyboard;
mod layout;
mod lessons;
mod log;
mod mistakes;
mod parts;
mod picture;
mod place;
mod puzzle;
mod questions;
mod read_back;
mod readout;
mod runs;
mod scene;
mod sum_film;
#[cfg(test)]
mod tests;
mod tools;
mod words;

pub(crate) use board::CRule;
#[cfg(test)]
pub(crate) use place::entry_spot;
