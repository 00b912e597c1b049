//! Practice: ladders of lessons, quizzes, daily puzzles, their records, and the player's mistakes.

mod attempt;
mod dailies;
mod day;
mod exercise;
mod habit;
mod laps;
mod mistakes;
mod plan;
mod plot;
mod quiz;
mod records;
mod rung;
mod score;
#[cfg(test)]
mod tests;
mod times;

pub use attempt::Attempt;
pub use dailies::Dailies;
pub use day::Day;
pub(crate) use exercise::Exercise;
pub use habit::Habit;
pub use laps::Split;
pub use mistakes::Mistakes;
pub(crate) use mistakes::{KEPT_OF_A_PUZZLE, When};
pub(crate) use plan::Plan;
pub use plan::QUESTIONS;
pub use plot::Plot;
pub(crate) use quiz::Answers;
pub use quiz::Quiz;
pub(crate) use records::Cleared;
pub use records::Records;
pub use rung::Rung;
pub use score::Score;
pub use times::Standing;
pub(crate) use times::{Time, Times};
