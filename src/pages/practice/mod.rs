//! Practice: the list of puzzles, each one's path, the calendar, the mistakes, and quizzes.

mod calendar;
mod daily;
mod list;
mod mistakes;
mod path;
mod quiz;
mod records;

pub(crate) use calendar::CalendarPage;
pub(crate) use list::PracticePage;
pub(crate) use mistakes::MistakesPage;
pub(crate) use path::PathPage;
pub(crate) use quiz::QuizPage;
