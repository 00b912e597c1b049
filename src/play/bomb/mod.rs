//! A bomb, and what makes a puzzle one of its modules.

mod link;
pub(crate) mod rail;

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

pub(super) use link::{MAX_MODULES, PAGE, link_to_bomb, module_links};

use super::kind::Kind;
use crate::solver::edgework::{Counts, Edgework, Piece};
use crate::text::edgework::EdgeworkLine;

/// The most characters in a module's name.
pub(crate) const MAX_NAME: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub(crate) struct BombId(pub(super) u64);

/// It has no list of modules. Each module holds the bomb's id, so two tabs can each add one without
/// writing over the other's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bomb {
    pub(crate) id: BombId,
    pub(crate) line: EdgeworkLine,
    /// The rule seed of a bare `#123` in the address. A seed in the line comes first.
    pub(crate) address_seed: Option<i32>,
    /// Whether it came with a link or an example, and the player has not taken it as theirs.
    pub(crate) is_linked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Module {
    /// A module never moves to another bomb.
    pub(crate) bomb: BombId,
    /// When it was added, which orders the bomb's modules.
    pub(crate) added: u64,
    /// As the player gave it.
    pub(crate) name: Option<String>,
    pub(crate) is_done: bool,
    /// The counts that it was solved at, if its answer rests on them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) done_at: Option<Counts>,
}

impl Bomb {
    pub(crate) fn blank(id: BombId) -> Self {
        Self {
            id,
            line: EdgeworkLine::default(),
            address_seed: None,
            is_linked: false,
        }
    }

    pub(crate) fn linked(id: BombId, text: &str) -> Self {
        Self {
            line: EdgeworkLine::read(text),
            is_linked: true,
            ..Self::blank(id)
        }
    }

    pub(crate) fn edgework(&self) -> Edgework {
        let mut edgework = self.line.edgework().clone();
        edgework.rule_seed = edgework.rule_seed.or(self.address_seed);
        edgework
    }

    /// The edgework that a kind of puzzle is solved with. On the player's own bomb, strikes and
    /// solves count from 0. On one from a link or a log, they are unknown until they are given.
    pub(crate) fn edgework_for(&self, kind: &Kind) -> Edgework {
        let mut edgework = self.edgework();
        for (piece, count) in [
            (Piece::Strikes, &mut edgework.strikes),
            (Piece::Solved, &mut edgework.solved),
        ] {
            if !self.is_linked && kind.needs.contains(&piece) {
                count.get_or_insert(0);
            }
        }
        edgework
    }

    /// A bomb goes by its serial number.
    pub(crate) fn title(&self) -> String {
        let serial = self.line.edgework().serial;
        serial.map_or("Edgework".into(), |serial| serial.to_string())
    }

    pub(crate) fn has_no_edgework(&self) -> bool {
        self.line.text().trim().is_empty() && self.address_seed.is_none()
    }

    /// The edgework for a link. A line with a fault goes in as it was typed, so that whoever opens
    /// the link sees the fault, and not an answer from the rest of the line.
    pub(crate) fn link_text(&self) -> String {
        let text = self.line.text();
        match (self.line.problem(), self.address_seed) {
            (None, _) => self.edgework().to_string(),
            (Some(_), Some(seed)) if self.line.edgework().rule_seed.is_none() => {
                format!("{text} seed={seed}")
            }
            (Some(_), _) => text.to_owned(),
        }
    }
}

impl Module {
    pub(crate) fn new(bomb: BombId, added: u64) -> Self {
        Self {
            bomb,
            added,
            name: None,
            is_done: false,
            done_at: None,
        }
    }
}

impl fmt::Display for BombId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for BombId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}
