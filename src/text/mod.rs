//! Puzzles, edgework and links as people type them, and the words for what is wrong with them.

pub(crate) mod edgework;
pub(crate) mod grid;
pub(crate) mod link;
pub(crate) mod number;
pub(crate) mod problem;
pub(crate) mod prose;
pub(crate) mod reading;
pub(crate) mod rows;
pub(crate) mod scanner;
pub(crate) mod spoken;
pub(crate) mod width;
