//! The cards beside the board.

mod answer;
mod generated;
mod help;
mod practice;
mod puzzle;
mod recent;
mod rules;
mod saves;

pub(super) use answer::answer;
pub(super) use generated::{scoreboard, setting_fields};
pub(super) use help::help;
pub(super) use practice::practice;
pub(super) use puzzle::puzzle;
pub(super) use recent::recent;
pub(super) use rules::rules;
pub(super) use saves::saves;
