//! Small puzzles with one solution, and the deductions by which a person solves them.

mod deduce;
mod forced;
mod generate;
#[cfg(test)]
mod tests;

pub use deduce::{Cause, Deduction, Difficulty, Elimination, deductions, hint, plain_hint};
pub use forced::Reason;
pub use generate::{MAX_PUZZLE_CELLS, PUZZLE_RULES, Puzzle};
