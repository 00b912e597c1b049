//! The facts about a puzzle that do not depend on its types.

use super::board::{AnyInterface, Drawing};
use super::game::AnyGame;
use super::game_log::LogFormat;
use super::keys::KeyList;
use super::practice::{Drill, Lesson};
use crate::solver::edgework::{Edgework, Piece};
use crate::text::edgework::EdgeworkLine;

#[derive(Debug)]
pub(crate) struct Kind {
    /// Its name in links and storage keys.
    pub(crate) slug: &'static str,
    pub(crate) name: &'static str,
    /// One sentence for the home page.
    pub(crate) blurb: &'static str,
    /// What to do to win a generated one.
    pub(crate) goal: &'static str,
    pub(crate) credit: Credit,
    /// The Rules panel, as our own HTML. No player's text may go into it.
    pub(crate) rules: fn(&Edgework) -> String,
    /// The keys that its board takes.
    pub(crate) keys: KeyList,
    /// Empty for a module that has nothing to read out.
    pub(crate) example: &'static str,
    /// The edgework that goes with the example.
    pub(crate) example_bomb: Option<&'static str>,
    /// The edgework that its answer can need.
    pub(crate) needs: &'static [Piece],
    /// Whether a rule seed changes its rules.
    pub(crate) has_rule_seed: bool,
    /// What the player can ask of a generated puzzle.
    pub(crate) settings: &'static [Setting],
    /// The options of the daily puzzle's first settings.
    pub(crate) daily: &'static [usize],
    /// From one idea to the whole job. The first is guided.
    pub(crate) ladder: &'static [Lesson],
    /// Whether it is a module, whose read puzzles go with the bomb that they were on.
    pub(crate) is_on_bomb: bool,
    /// Whether the module waits for Submit, or judges each press.
    pub(crate) has_submit: bool,
    /// Whether a strike gives it another puzzle.
    pub(crate) is_new_after_strike: bool,
    /// If it judges each press, the names of its buttons, by their numbers in a `Press`.
    pub(crate) buttons: &'static [&'static str],
    /// How it writes to the game's log, if it does.
    pub(crate) log: Option<LogFormat>,
    /// The parameters that only its links have.
    pub(crate) parameters: &'static [&'static str],
    pub(crate) blank: fn() -> Box<dyn AnyGame>,
    /// None for a puzzle that has a page of its own, in place of the shared board.
    pub(crate) interface: Option<fn() -> Box<dyn AnyInterface>>,
}

impl Kind {
    /// Whether its answer can change while the bomb runs.
    pub(crate) fn goes_stale(&self) -> bool {
        let counts = [Piece::Strikes, Piece::Solved, Piece::Left];
        counts.iter().any(|count| self.needs.contains(count))
    }

    /// Whether its answers come from a search, and are shown in Read too. That is so for exactly
    /// the puzzles that are not modules.
    pub(crate) fn has_search(&self) -> bool {
        !self.is_on_bomb
    }

    /// All the edgework that can change its answer.
    pub(crate) fn pieces(&self) -> Vec<Piece> {
        Piece::affecting(self.needs, self.has_rule_seed)
    }

    pub(crate) fn has_readout(&self) -> bool {
        !self.is_on_bomb || !self.example.is_empty()
    }

    pub(crate) fn drills(&self) -> Vec<Drill> {
        (self.blank)().drills()
    }

    pub(crate) fn drill(&self, slug: &str) -> Option<Drill> {
        self.drills().into_iter().find(|drill| drill.slug == slug)
    }

    /// A game of a readout, to ask about without opening a session.
    pub(crate) fn glance(&self, readout: &str, edgework: &Edgework) -> Box<dyn AnyGame> {
        let mut game = (self.blank)();
        game.open(readout);
        game.set_edgework(edgework.clone());
        game
    }

    /// A small picture of its example.
    pub(crate) fn preview(&self) -> Drawing {
        let line = EdgeworkLine::read(self.example_bomb.unwrap_or_default());
        self.glance(self.example, line.edgework()).thumbnail()
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Credit {
    pub(crate) author: &'static str,
    /// The address of the official manual.
    pub(crate) manual: Option<&'static str>,
}

/// The first option is the default.
#[derive(Debug)]
pub(crate) struct Setting {
    pub(crate) name: &'static str,
    pub(crate) options: &'static [&'static str],
}
