//! Playing The cRule.

mod advice;
mod board;
mod channel_picture;
mod channels;
mod drills;
mod input;
mod keyboard;
mod layout;
mod lessons;
mod log;
mod parts;
mod picture;
mod place;
mod puzzle;
mod read_back;
mod readout;
mod runs;
mod scene;
#[cfg(test)]
mod tests;
mod timeline;
mod tools;
mod words;

pub(crate) use board::CRule;
#[cfg(test)]
pub(crate) use place::entry_spot;
