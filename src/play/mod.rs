//! A person working a puzzle: readouts, moves, help, links and saves. There is no browser here.

pub(crate) mod ants;
pub(crate) mod color_grid;
pub(crate) mod crule;
pub(crate) mod desk;
pub(crate) mod draco;
pub(crate) mod edgework;
pub(crate) mod explanation;
pub(crate) mod flips;
pub(crate) mod game;
pub(crate) mod help;
mod history;
pub(crate) mod link;
pub(crate) mod problem;
pub(crate) mod prose;
pub(crate) mod puzzle;
mod rows;
pub(crate) mod save;
mod scanner;
pub(crate) mod session;
pub(crate) mod store;
#[cfg(test)]
mod testing;
