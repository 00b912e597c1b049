//! The cards beside a board.

mod answer;
mod bin;
mod buttons;
mod card;
mod damaged;
mod edgework;
mod ending;
mod help;
mod list;
mod past_bombs;
mod puzzle;
mod puzzle_label;
mod read_back;
mod readout_field;
mod recent;
mod rules;
mod same_or_another;
mod saves;
mod settings;
mod strike;
mod twitch;

pub(crate) use answer::AnswerCard;
pub(crate) use bin::BinCard;
pub(crate) use buttons::{NewPuzzleButton, ShareButton};
pub(crate) use card::Card;
pub(crate) use damaged::DamagedCard;
pub(super) use edgework::PuzzleEdgework;
pub(crate) use ending::EndingCard;
pub(crate) use help::HelpCard;
pub(crate) use past_bombs::PastBombsCard;
pub(crate) use puzzle::PuzzleCard;
pub(crate) use recent::{Listing, RecentCard};
pub(crate) use rules::RulesCard;
pub(crate) use saves::SavesCard;
pub(crate) use settings::Settings;
