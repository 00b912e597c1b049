//! A person working a puzzle: moves, help, practice, links and saves. There is no browser here.

pub mod app;
pub mod bomb;
#[cfg(test)]
#[path = "../../../tests/common/mod.rs"]
mod cases;
pub mod game_log;
#[cfg(test)]
mod layers;
pub mod practice;
#[cfg(test)]
mod properties;
pub mod puzzle;
pub mod puzzles;
pub mod storage;
pub mod studio;
#[cfg(test)]
mod testing;
pub mod workspace;
