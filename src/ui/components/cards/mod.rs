//! The cards beside a board.

mod answer;
mod card;
mod edgework;
mod help;
mod practice;
mod puzzle;
mod recent;
mod rules;
mod saves;
mod settings;

pub(crate) use answer::AnswerCard;
pub(crate) use card::Card;
pub(crate) use help::HelpCard;
pub(crate) use practice::PracticeCard;
pub(crate) use puzzle::{NewPuzzleButton, PuzzleCard, ShareButton};
pub(crate) use recent::RecentCard;
pub(crate) use rules::RulesCard;
pub(crate) use saves::SavesCard;
pub(crate) use settings::Settings;
