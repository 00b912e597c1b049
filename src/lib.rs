//! Cellmate: solvers for grid puzzles, and the page that is built on them.

pub mod solver;
