//! Puzzles, edgework and links as people type them, and the words for what is wrong with them.

pub mod edgework;
pub mod grid;
pub mod link;
pub mod number;
pub mod problem;
pub mod prose;
pub mod reading;
pub(crate) mod rows;
pub mod scanner;
pub(crate) mod spoken;
pub mod width;
