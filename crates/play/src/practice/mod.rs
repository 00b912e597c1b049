//! Practice: ladders of lessons, drills, daily puzzles, and the records of all three.

mod attempt;
mod day;
mod exercise;
mod plot;
mod quiz;
mod records;
mod rung;
mod score;
#[cfg(test)]
mod tests;
mod times;

pub use attempt::Attempt;
pub use day::Day;
pub(crate) use exercise::Exercise;
pub use plot::Plot;
pub(crate) use quiz::Answers;
pub use quiz::{QUESTIONS, Quiz};
pub(crate) use records::Cleared;
pub use records::Records;
pub use rung::Rung;
pub use score::Score;
pub use times::Standing;
pub(crate) use times::{Time, Times};
