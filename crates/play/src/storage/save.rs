//! The records of the save format, and their keys.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::bomb::{Bomb, BombId, Module};
use crate::practice::Attempt;
use crate::puzzle::game::AnyGame;
use crate::puzzle::kind::Kind;
use crate::puzzle::level::Level;
use crate::puzzle::view_state::ViewState;
use solver::text::edgework::EdgeworkLine;

pub(crate) const VERSION: u32 = 3;
pub(crate) const PLAYERS_BOMB_KEY: &str = "players-bomb";
/// How the key of a record begins that could not be read, and has made way for a new one.
pub(crate) const SET_ASIDE: &str = "damaged:";
/// How many undo steps a save is cut to when storage is full: at first, and as a last resort.
pub(crate) const STEPS_WHEN_FULL: [usize; 2] = [20, 1];

/// A puzzle.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Save {
    version: Version,
    pub(crate) summary: Summary,
    /// The puzzle's own part, which lists of saves need not read.
    pub(crate) game: Box<RawValue>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Milliseconds since 1970.
    pub(crate) updated: u64,
    pub readout: String,
    pub(crate) place: ViewState,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) module: Option<Module>,
    /// The edgework of a generated module, which is on no bomb.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) edgework: Option<EdgeworkLine>,
    #[serde(default, skip_serializing_if = "Attempt::is_untouched")]
    pub(crate) attempt: Attempt,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<Level>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedBomb {
    version: Version,
    pub(crate) updated: u64,
    pub(crate) bomb: Bomb,
}

/// Which bomb is the player's. New bomb changes this alone, so it needs almost no room.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayersBomb {
    pub(crate) id: BombId,
    /// When New bomb was last pressed.
    pub(crate) since: u64,
    /// Whether it is the blank bomb that a first visit begins with, which all tabs then share.
    pub(crate) is_first: bool,
}

impl PlayersBomb {
    pub(crate) fn chosen(id: BombId, since: u64) -> Self {
        Self {
            id,
            since,
            is_first: false,
        }
    }
}

/// A record's format. Version 2 parses as well, since version 3 only adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(crate) struct Version;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
    /// The record is waiting to be migrated.
    Older,
}

pub(crate) fn bomb_key(id: BombId) -> String {
    format!("bomb:{id}")
}

pub(crate) fn set_aside_key(key: &str) -> String {
    format!("{SET_ASIDE}{key}")
}

pub(crate) fn json(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("saves are plain data")
}

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(text).map_err(|_| why_unreadable(text))
}

fn why_unreadable(text: &str) -> Unreadable {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Versioned { version }) if version > VERSION => Unreadable::Newer,
        Ok(Versioned { version: 1 }) => Unreadable::Older,
        _ => Unreadable::Damaged,
    }
}

impl Save {
    pub(crate) fn new(summary: Summary, game: Box<RawValue>) -> Self {
        Self {
            version: Version,
            summary,
            game,
        }
    }

    /// Replays its moves.
    pub(crate) fn load_game(&self, kind: &Kind) -> Result<Box<dyn AnyGame>, Unreadable> {
        let mut game = (kind.blank)();
        game.load(&self.game).ok_or(Unreadable::Damaged)?;
        Ok(game)
    }
}

impl Summary {
    /// Whether it is a module whose readout has been changed, and the player has yet to say why.
    pub(crate) fn is_in_question(&self) -> bool {
        let replaced = self
            .module
            .as_ref()
            .and_then(|module| module.replaced.as_ref());
        replaced.is_some_and(|replaced| *replaced != self.readout)
    }

    /// The id of the module's bomb. None for a puzzle that is not a module.
    pub(crate) fn bomb(&self) -> Option<BombId> {
        Some(self.module.as_ref()?.bomb)
    }
}

impl SavedBomb {
    pub(crate) fn new(bomb: Bomb, updated: u64) -> Self {
        Self {
            version: Version,
            updated,
            bomb,
        }
    }
}

impl TryFrom<u32> for Version {
    type Error = &'static str;

    fn try_from(version: u32) -> Result<Self, &'static str> {
        match version {
            2..=VERSION => Ok(Self),
            _ => Err("another version"),
        }
    }
}

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        VERSION
    }
}

/// A hash of a value, to use as an id. It is FNV, since the standard hasher can change between
/// releases.
pub(crate) fn derived_id(value: &impl Serialize) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(json(value).as_bytes());
    hasher.finish()
}
