//! Practice: ladders of lessons, drills, daily puzzles, and the records of all three.

mod day;
mod drill;
mod exercise;
mod lesson;
mod level;
mod plot;
mod question;
mod records;
mod rung;
mod score;
#[cfg(test)]
mod tests;
mod times;

pub use day::Day;
pub(crate) use drill::Answers;
pub use drill::{Drill, QUESTIONS, Quiz};
pub(crate) use exercise::Exercise;
pub(crate) use lesson::{Lesson, Part, USUAL_LADDER};
pub(crate) use level::Level;
pub use plot::Plot;
pub(crate) use question::{Picking, Question};
pub(crate) use records::Cleared;
pub use records::Records;
pub use rung::Rung;
pub use score::Score;
pub use times::Standing;
pub(crate) use times::{Time, Times};
