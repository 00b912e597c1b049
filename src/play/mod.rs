//! A person working a puzzle: readouts, moves, help, links and saves. There is no browser here.

pub(crate) mod ants;
pub(crate) mod board;
pub(crate) mod bomb;
pub(crate) mod color_grid;
pub(crate) mod course;
pub(crate) mod crule;
pub(crate) mod desk;
pub(crate) mod draco;
mod elementary;
pub(crate) mod explanation;
pub(crate) mod flips;
pub(crate) mod game;
pub(crate) mod game_log;
pub(crate) mod help;
mod history;
pub(crate) mod keys;
pub(crate) mod kind;
mod langtons_ant;
mod life_cruel;
mod life_simple;
mod life_words;
mod link;
pub(crate) mod message;
pub(crate) mod mode;
pub(crate) mod paste;
pub(crate) mod playback;
pub(crate) mod practice;
pub(crate) mod preferences;
#[cfg(test)]
mod properties;
pub(crate) mod puzzle;
pub(crate) mod puzzles;
pub(crate) mod read_back;
pub(crate) mod route;
pub(crate) mod session;
mod sheet;
pub(crate) mod staged_grid;
pub(crate) mod storage;
#[cfg(test)]
pub(crate) mod testing;
mod the_rule;
