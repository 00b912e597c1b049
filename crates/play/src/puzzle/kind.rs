//! The facts about a puzzle that do not depend on its types.

use super::board::{AnyInterface, Drawing};
use super::game::AnyGame;
use super::keys::KeyList;
use crate::game_log::LogFormat;
use crate::practice::{Drill, Lesson};
use solver::Descriptor;
use solver::edgework::{Edgework, Piece};
use solver::text::edgework::EdgeworkLine;
use solver::text::link::Link;

#[derive(Debug)]
pub struct Kind {
    pub descriptor: &'static Descriptor,
    /// One sentence for the home page.
    pub blurb: &'static str,
    /// What to do to win a generated one.
    pub(crate) goal: &'static str,
    pub credit: Credit,
    /// The Rules panel, as our own HTML. No player's text may go into it.
    pub rules: fn(&Edgework) -> String,
    /// The keys that its board takes.
    pub keys: KeyList,
    /// The edgework that goes with the example.
    pub(crate) example_bomb: Option<&'static str>,
    /// What the player can ask of a generated puzzle.
    pub settings: &'static [Setting],
    /// The options of the daily puzzle's first settings.
    pub(crate) daily: &'static [usize],
    /// The lessons, from one idea to the whole job. The first is guided.
    pub ladder: &'static [Lesson],
    /// Whether it is a module, whose read puzzles go with the bomb that they were on.
    pub is_on_bomb: bool,
    /// Whether the module waits for Submit, or judges each press.
    pub(crate) has_submit: bool,
    /// Whether a strike gives it another puzzle.
    pub is_new_after_strike: bool,
    /// The buttons of a module that judges each press, by their numbers in a `Press`.
    pub buttons: &'static [&'static str],
    /// How it writes to the game's log, if it does.
    pub(crate) log: Option<LogFormat>,
    /// The parameters that only its links have.
    pub(crate) parameters: &'static [&'static str],
    pub(crate) blank: fn() -> Box<dyn AnyGame>,
    /// Makes the board's interface. None for a puzzle that has a page of its own.
    pub interface: Option<fn() -> Box<dyn AnyInterface>>,
}

impl Kind {
    pub const fn slug(&self) -> &'static str {
        self.descriptor.slug
    }

    pub fn name(&self) -> &'static str {
        self.descriptor.name
    }

    /// Whether its answer can change while the bomb runs.
    pub(crate) fn goes_stale(&self) -> bool {
        let counts = [Piece::Strikes, Piece::Solved, Piece::Left];
        counts
            .iter()
            .any(|count| self.descriptor.needs.contains(count))
    }

    /// Whether its answers come from a search, and are shown in Read too. That is so for exactly
    /// the puzzles that are not modules.
    pub(crate) fn has_search(&self) -> bool {
        !self.is_on_bomb
    }

    pub fn has_readout(&self) -> bool {
        !self.is_on_bomb || !self.descriptor.example.is_empty()
    }

    /// Whether a link names a particular puzzle, and not just this kind.
    pub(crate) fn has_puzzle_in(&self, link: &Link) -> bool {
        let mut names = ["read", "seed", "bomb", "day"]
            .iter()
            .chain(self.parameters);
        names.any(|name| link.get(name).is_some())
    }

    pub fn drills(&self) -> Vec<Drill> {
        (self.blank)().drills()
    }

    pub(crate) fn drill(&self, slug: &str) -> Option<Drill> {
        self.drills().into_iter().find(|drill| drill.slug == slug)
    }

    /// A game of a readout, to ask about without opening a session.
    pub fn glance(&self, readout: &str, edgework: &Edgework) -> Box<dyn AnyGame> {
        let mut game = (self.blank)();
        game.open(readout);
        game.set_edgework(edgework.clone());
        game
    }

    /// A small picture of its example.
    pub fn preview(&self) -> Drawing {
        let line = EdgeworkLine::read(self.example_bomb.unwrap_or_default());
        self.glance(self.descriptor.example, line.edgework())
            .thumbnail()
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.slug() == other.slug()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Credit {
    pub author: &'static str,
    /// The address of the official manual.
    pub manual: Option<&'static str>,
}

/// The first option is the default.
#[derive(Debug)]
pub struct Setting {
    pub name: &'static str,
    pub options: &'static [&'static str],
}
