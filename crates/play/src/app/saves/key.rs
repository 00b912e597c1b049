//! What kind of record a key is for.

use crate::app::preferences::Preference;
use crate::app::puzzle_list::with_slug;
use crate::puzzle::kind::Kind;
use crate::storage::{PLAYERS_BOMB_KEY, SET_ASIDE, mistakes};
use crate::studio::stored::{ATTEMPTS, CANDIDATE, LOOK, MADE, STAR};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum KeyKind {
    Puzzle(&'static Kind),
    Bomb,
    Removal,
    PlayersBomb,
    Records(&'static Kind),
    EarlierTimes(&'static Kind),
    Mistakes,
    Star,
    Candidate,
    /// The look that candidates with the same letters share.
    Look,
    Attempts,
    /// A row that is made, in Make it.
    Made,
    Preference,
    /// An option for generated puzzles.
    Setting(&'static Kind),
    ProgramSetting,
    /// A record that could not be read, and has made way for a new one.
    SetAside,
    /// One that this release has no use for. It is exported and imported as it is.
    Unknown,
}

impl KeyKind {
    pub(crate) fn under(key: &str) -> Self {
        let Some(colon) = key.find(':') else {
            return match key {
                PLAYERS_BOMB_KEY => Self::PlayersBomb,
                mistakes::KEY => Self::Mistakes,
                _ if Preference::has_key(key) => Self::Preference,
                _ => Self::Unknown,
            };
        };
        let (start, rest) = key.split_at(colon + 1);
        let slug = rest.split(':').next().unwrap_or_default();
        let of_kind =
            |slug, record: fn(&'static Kind) -> Self| with_slug(slug).map_or(Self::Unknown, record);
        match start {
            "bomb:" => Self::Bomb,
            "removed:" => Self::Removal,
            "records:" => of_kind(slug, Self::Records),
            "scores:" => of_kind(slug, Self::EarlierTimes),
            "setting:" => of_kind(slug, Self::Setting),
            "program:" => Self::ProgramSetting,
            STAR => Self::Star,
            CANDIDATE => Self::Candidate,
            ATTEMPTS => Self::Attempts,
            LOOK => Self::Look,
            MADE => Self::Made,
            SET_ASIDE => Self::SetAside,
            _ => of_kind(start.trim_end_matches(':'), Self::Puzzle),
        }
    }
}

pub(crate) fn puzzle_key(kind: &Kind, id: &str) -> String {
    format!("{}:{id}", kind.slug())
}

/// The part of a key after its kind.
pub(crate) fn id_in(key: &str) -> &str {
    key.split_once(':').map_or(key, |(_, id)| id)
}
