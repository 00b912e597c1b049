//! Follows a player's history through the stages of a solution, and finds their first slip.
//!
//! A board alone does not tell its stage: a flip that was missed in one stage looks like a flip of
//! the next, half done. The order of the moves tells, and so do the marks.
//!
//! - A [`Course`] is what the rules make of a puzzle, stage by stage.
//! - The trail is the boards that the player made.
//! - A run is as much of the trail as keeps to a course.
//! - A detour is the course of someone who makes one slip, with its own run.

mod definition;
mod detour;
mod marks;
mod review;
mod run;
mod slip;
mod stage;
mod trail;

pub(crate) use definition::{Course, Label};
pub(crate) use review::Review;
pub(crate) use slip::Slip;
pub use stage::Stage;
pub(crate) use trail::Sight;
