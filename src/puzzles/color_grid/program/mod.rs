//! The Program's tab: its story beside the board, its timeline under it, and a race on it.

mod chart;
mod number;
mod plan;
mod rival;
mod story;
mod timeline;
mod war;

pub(super) use rival::Rival;
pub(super) use story::Story;
pub(super) use timeline::ProgramTimeline;
