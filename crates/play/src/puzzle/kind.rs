//! The facts about a puzzle that do not depend on its types.

use std::sync::Arc;

use super::board::Drawing;
use super::bomb_module::ModuleKind;
use super::film::Film;
use super::game::AnyGame;
use super::keys::KeyList;
use super::lesson::Lesson;
use super::log_format::LogFormat;
use super::mode::{Mode, PlayOptions};
use super::training::Training;
use solver::Descriptor;
use solver::edgework::{Edgework, Piece};
use solver::text::edgework::EdgeworkLine;
use solver::text::link::Link;

/// A list of puzzles, for code that must know them all and is below their folders.
pub type Kinds = &'static [&'static Kind];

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
    /// What the player can ask of a generated puzzle.
    pub settings: &'static [Setting],
    /// The options of the daily puzzle's first settings, for each day from Monday on.
    pub(crate) daily: &'static [&'static [usize]],
    /// The lessons, from one idea to the whole job. The first is guided.
    pub ladder: &'static [Lesson],
    pub training: Training,
    /// The parameters that only its links have.
    pub(crate) parameters: &'static [&'static str],
    pub(crate) blank: fn() -> Box<dyn AnyGame>,
    /// What it has as a module of a bomb, if it is one.
    pub module: Option<ModuleKind>,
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

    pub fn has_readout(&self) -> bool {
        !self.descriptor.example.is_empty()
    }

    /// The edgework that goes with the example.
    pub(crate) fn example_bomb(&self) -> Option<&'static str> {
        self.module.as_ref()?.example_bomb
    }

    pub(crate) fn has_submit(&self) -> bool {
        self.module.as_ref().is_some_and(|module| module.has_submit)
    }

    pub fn is_new_after_strike(&self) -> bool {
        let module = self.module.as_ref();
        module.is_some_and(|module| module.is_new_after_strike)
    }

    pub(crate) fn log(&self) -> Option<&LogFormat> {
        self.module.as_ref()?.log.as_ref()
    }

    /// Whether a link names a particular puzzle, and not just this kind.
    pub(crate) fn has_puzzle_in(&self, link: &Link) -> bool {
        let mut names = ["read", "seed", "bomb", "day"]
            .iter()
            .chain(self.parameters);
        link.watches_solution() || names.any(|name| link.get(name).is_some())
    }

    /// A game of a readout, to ask about without opening it.
    pub fn glance(&self, readout: &str, edgework: &Edgework) -> Box<dyn AnyGame> {
        let mut game = (self.blank)();
        game.open(readout);
        game.set_edgework(edgework.clone());
        game
    }

    /// A small picture of a readout.
    pub fn picture(&self, readout: &str, edgework: &Edgework, is_manual_only: bool) -> Drawing {
        let mut game = self.glance(readout, edgework);
        game.set_options(PlayOptions {
            is_manual_only,
            ..PlayOptions::default()
        });
        game.thumbnail()
    }

    /// Whether a link asks to watch a solution, and gives no puzzle of its own.
    pub(crate) fn is_example_link(&self, link: &Link) -> bool {
        // With no readout, the bomb is the puzzle.
        let puzzle = if self.has_readout() { "read" } else { "bomb" };
        let mut names = [puzzle, "seed", "rules"].into_iter();
        link.watches_solution() && names.all(|name| link.given(name).is_none())
    }

    /// Its example, as a puzzle that has an answer to show.
    fn example(&self) -> Box<dyn AnyGame> {
        let line = EdgeworkLine::read(self.example_bomb().unwrap_or_default());
        let mut game = self.glance(self.descriptor.example, line.edgework());
        game.set_options(PlayOptions {
            mode: Mode::Generated,
            ..PlayOptions::default()
        });
        game
    }

    /// A small picture of its example. One that starts all but empty is pictured by its answer.
    pub fn preview(&self) -> Drawing {
        let game = self.example();
        let starts_empty = self.module.is_none() || !self.has_readout();
        let answer = starts_empty.then(|| game.answer_thumbnail(0)).flatten();
        answer.unwrap_or_else(|| game.thumbnail())
    }

    pub fn example_film(&self) -> Arc<Film> {
        self.example().film().expect("an example has a solution")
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
