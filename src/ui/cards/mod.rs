//! The cards beside the board.

mod answer;
mod generated;
mod help;
mod puzzle;
mod recent;
mod rules;
mod saves;

pub(super) use answer::AnswerCard;
pub(super) use generated::Scoreboard;
pub(super) use help::HelpCard;
pub(super) use puzzle::PuzzleCard;
pub(super) use recent::Recent;
pub(super) use rules::RulesCard;
pub(super) use saves::SavesCard;
