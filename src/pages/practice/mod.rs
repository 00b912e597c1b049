//! Practice: the list of puzzles, each one's path, and its drills.

mod daily;
mod drill;
mod list;
mod path;
mod records;

pub(crate) use drill::DrillPage;
pub(crate) use list::PracticePage;
pub(crate) use path::PathPage;
