//! Follows a player's history through the stages of a solution, and finds their first slip.
//!
//! A board alone does not tell its stage: a flip that was missed in one stage looks like a flip of
//! the next, half done. The order of the moves tells.
//!
//! - A [`Course`] is what the rules make of a puzzle, stage by stage.
//! - The trail is the boards that the player made.
//! - A run is as much of the trail as keeps to a course.
//! - A detour is the course of someone who makes one slip, with its own run.

mod detour;
mod milestones;
mod review;
mod run;
mod slip;
mod stages;
mod trail;

pub use milestones::Milestone;
pub(crate) use review::Review;
pub(crate) use slip::Slip;
pub(crate) use stages::{Course, Label};
