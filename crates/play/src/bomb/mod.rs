//! A bomb, and what makes a puzzle one of its modules.

mod counts;
mod link;

use std::collections::BTreeMap;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use counts::KeptCounts;
pub(crate) use link::{LOGGED, LinkedModule, MAX_MODULES, PAGE, link_to_bomb, module_links};

use crate::puzzle::game::AnyGame;
use crate::puzzle::kind::Kind;
use solver::edgework::{Counts, Edgework, Piece};
use solver::text::edgework::{self, EdgeworkLine};
use solver::text::link::Link;
use solver::text::number;
use solver::text::problem::Problem;
use solver::text::width::narrowed;

/// The most characters in a module's name.
pub const MAX_NAME: usize = 40;
/// The most characters that are kept of a logged answer. No real one is as long.
const MAX_LOGGED: usize = 200;
const MAX_NUMBER: u64 = 99_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct BombId(pub(crate) u64);

/// A bomb's id and edgework. Each module holds the bomb's id, and the bomb lists none, so two tabs
/// can each add a module without writing over the other's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bomb {
    pub id: BombId,
    pub line: EdgeworkLine,
    /// The counts that stand while the line lacks them, as it does when it is typed afresh.
    #[serde(default, skip_serializing_if = "KeptCounts::is_empty")]
    pub(crate) kept: KeptCounts,
    /// The rule seed of a bare `#123` in the address. A seed in the line comes first.
    pub address_seed: Option<i32>,
    /// Whether it came with a link or an example, and the player has not taken it as theirs.
    pub(crate) is_linked: bool,
    /// Whether it is the made-up bomb of an example.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_example: bool,
    /// When each piece was last changed, by its label, so that a merge keeps the later of two.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) changed: BTreeMap<String, u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Module {
    /// A module never moves to another bomb.
    pub(crate) bomb: BombId,
    /// When it was added, which orders the bomb's modules.
    pub(crate) added: u64,
    /// The name that the player gave the module.
    pub(crate) name: Option<String>,
    pub(crate) is_done: bool,
    /// The counts that it was solved at, if its answer rests on them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) done_at: Option<Counts>,
    /// The counts that the bomb had while it was worked by hand, if its answer rests on them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) worked_at: Vec<Counts>,
    /// The module's number on Twitch Plays, which starts each command.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u64>,
    /// The answer that the game's log has for it, if Cellmate's differed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) logged: Option<String>,
    /// The readout that was changed, until the player says whether this is still the same module.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) replaced: Option<String>,
    #[serde(default, skip_serializing_if = "NoteTimes::is_empty")]
    pub(crate) noted: NoteTimes,
}

/// When each of a module's notes was last changed, so that a merge keeps the later of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct NoteTimes {
    pub(crate) name: u64,
    pub(crate) number: u64,
    pub(crate) solved: u64,
    pub(crate) presses: u64,
    /// The last reply to whether a changed readout is the same module.
    pub(crate) reply: u64,
}

impl NoteTimes {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Bomb {
    pub(crate) fn blank(id: BombId) -> Self {
        Self {
            id,
            line: EdgeworkLine::default(),
            kept: KeptCounts::default(),
            address_seed: None,
            is_linked: false,
            is_example: false,
            changed: BTreeMap::new(),
        }
    }

    pub(crate) fn linked(id: BombId, text: &str) -> Self {
        Self {
            line: EdgeworkLine::read(text),
            is_linked: true,
            ..Self::blank(id)
        }
    }

    pub fn edgework(&self) -> Edgework {
        let mut edgework = self.kept.added_to(self.line.edgework());
        edgework.rule_seed = edgework.rule_seed.or(self.address_seed);
        edgework
    }

    /// The edgework that a kind of puzzle is solved with. On the player's own bomb, strikes count
    /// from 0. Solves do not, since most of them happen outside Cellmate.
    pub(crate) fn edgework_for(&self, kind: &Kind) -> Edgework {
        let mut edgework = self.edgework();
        if !self.is_linked && kind.descriptor.needs.contains(&Piece::Strikes) {
            edgework.strikes.get_or_insert(0);
        }
        edgework
    }

    /// The same for one of its modules, which keeps the counts that it was solved at.
    pub(crate) fn edgework_of(&self, kind: &Kind, module: Option<&Module>) -> Edgework {
        let done_at = module.and_then(|module| module.done_at);
        self.edgework_for(kind)
            .with_counts(done_at.unwrap_or_default())
    }

    /// Takes the line's new text. The strikes and the solves stay, unless it gives others.
    pub(crate) fn retype(&mut self, text: &str) {
        let line = EdgeworkLine::read(text);
        self.kept = self.kept.after_retyping(&self.line, &line);
        self.line = line;
    }

    /// Sets one piece from a field of its own. Text that is not such a piece leaves it unknown.
    pub(crate) fn supply(&mut self, piece: Piece, text: &str) -> Result<(), Problem> {
        let outcome = self.line.supply(piece, text);
        self.kept.set_from_field(piece, &self.line);
        outcome
    }

    /// A piece as its own field has it.
    pub(crate) fn given(&self, piece: Piece) -> Option<String> {
        piece.value(&self.edgework())
    }

    /// Gives this time to each piece that differs from what it was.
    pub(crate) fn date_changes(&mut self, before: &Self, now: u64) {
        for piece in Piece::ALL {
            if self.given(piece) != before.given(piece) {
                self.changed.insert(piece.label().into(), now);
            }
        }
    }

    /// Whether any of some pieces was changed here after they were in another copy. If they have
    /// been in neither, a piece that is known comes before one that is not.
    pub(crate) fn has_later(&self, pieces: &[Piece], other: &Self) -> bool {
        let rank = |bomb: &Self, piece: Piece| {
            (
                bomb.changed.get(piece.label()).copied(),
                bomb.given(piece).is_some(),
            )
        };
        let latest = |bomb| pieces.iter().map(|&piece| rank(bomb, piece)).max();
        latest(self) > latest(other)
    }

    /// Takes a piece from another copy, with its time. One that is in question there becomes unknown.
    pub(crate) fn copy_piece(&mut self, piece: Piece, other: &Self) {
        let is_sure = other.line.problem_in(&[piece]).is_none();
        if piece == Piece::RuleSeed {
            self.address_seed = other.address_seed;
        }
        let value = other.given(piece).filter(|_| is_sure);
        if value != self.given(piece) {
            _ = self.supply(piece, &value.unwrap_or_default());
        }
        if let Some(&time) = other.changed.get(piece.label()) {
            self.changed.insert(piece.label().into(), time);
        }
    }

    /// A bomb goes by its serial number.
    pub fn title(&self) -> String {
        let serial = self.line.edgework().serial;
        serial.map_or("Edgework".into(), |serial| serial.to_string())
    }

    /// The edgework in words, for a list of bombs.
    pub(crate) fn summary(&self) -> String {
        // A row counts the saved modules, which would seem to disagree with this count.
        let mut known = self.edgework();
        known.modules = None;
        let summary = edgework::summary(&known);
        if summary.is_empty() {
            "No edgework".into()
        } else {
            summary
        }
    }

    pub fn has_no_edgework(&self) -> bool {
        self.line.text().trim().is_empty() && self.address_seed.is_none() && self.kept.is_empty()
    }

    /// The edgework for a link, with the counts that its modules are solved with. A line with a
    /// question goes in as it was typed, so that whoever opens the link sees the question.
    pub(crate) fn link_text(&self, counts: Counts) -> String {
        let edgework = self.edgework().with_counts(counts);
        if self.line.is_settled() {
            return edgework.to_string();
        }
        let mut line = self.line.clone();
        for piece in [Piece::RuleSeed, Piece::Strikes, Piece::Solved, Piece::Left] {
            let value = piece.value(&edgework);
            if value != piece.value(line.edgework()) && !line.has_fault_in(piece) {
                line.set(piece, value.as_deref());
            }
        }
        line.into()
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
            worked_at: Vec::new(),
            number: None,
            logged: None,
            replaced: None,
            noted: NoteTimes::default(),
        }
    }

    /// A module with what its link says of it.
    pub(crate) fn linked(bomb: BombId, link: &Link) -> Self {
        let mut module = Self::new(bomb, 0);
        module.done_at = link::solved_at(link).unwrap_or_default();
        module.is_done = module.done_at.is_some();
        let logged = link.given(LOGGED).map(str::trim);
        module.logged = logged.map(|answer| answer.chars().take(MAX_LOGGED).collect());
        module.rename(link.get(link::NAME).unwrap_or_default());
        _ = module.set_number(link.get(link::NUMBER).unwrap_or_default());
        module
    }

    /// An empty name gives the module its usual one.
    pub fn rename(&mut self, name: &str) {
        let name: String = name.trim().chars().take(MAX_NAME).collect();
        self.name = Some(name).filter(|name| !name.is_empty());
    }

    /// Takes the module's number on Twitch Plays. Text that is no number leaves it with none.
    pub fn set_number(&mut self, text: &str) -> Result<(), Problem> {
        let text = narrowed(text);
        let digits = text.trim().trim_start_matches(['!', '#']);
        self.number = None;
        if !digits.is_empty() {
            self.number = Some(number::read("The module's number", digits, 0..=MAX_NUMBER)?);
        }
        Ok(())
    }

    /// Whether the player has named it, numbered it or marked it as solved.
    pub(crate) fn has_notes(&self) -> bool {
        self.name.is_some() || self.number.is_some() || self.is_done
    }

    /// Whether the game has another readout than the one that was replaced. Undo can give that back.
    pub(crate) fn is_in_question(&self, game: &dyn AnyGame) -> bool {
        self.replaced.is_some() && game.readout() != self.replaced
    }

    /// The logged answer, if the module's game has another.
    pub(crate) fn disputed_answer(&self, game: &dyn AnyGame) -> Option<&str> {
        let logged = self.logged.as_deref()?;
        (game.answer()?.text != logged).then_some(logged)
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
