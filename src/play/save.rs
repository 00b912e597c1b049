//! The save format, which `docs/saves.md` describes.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::puzzle::Mode;
use super::session::Attempt;

const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Save {
    version: u32,
    pub(super) summary: Summary,
    /// The puzzle's own part, which lists of saves need not read.
    pub(super) game: Box<RawValue>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    /// Milliseconds since 1970.
    pub(crate) updated: u64,
    pub(crate) mode: Mode,
    pub(crate) readout: String,
    /// The puzzle's own edgework. Without it, the puzzle is on the player's bomb.
    pub(crate) bomb: Option<String>,
    pub(crate) attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Damaged,
    Newer,
}

impl Save {
    pub(super) fn new(summary: Summary, game: Box<RawValue>) -> Self {
        Self {
            version: VERSION,
            summary,
            game,
        }
    }

    pub(super) fn parse(text: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        match serde_json::from_str(text) {
            Ok(Versioned { version: VERSION }) => {
                serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
            }
            Ok(Versioned { version }) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}

impl Unreadable {
    pub(super) fn notice(self) -> &'static str {
        match self {
            Self::Damaged => "A saved puzzle can't be read. It has been left as it is.",
            Self::Newer => {
                "A saved puzzle is from a newer release of Cellmate. It has been left as it is: \
                 reload to update."
            }
        }
    }
}
