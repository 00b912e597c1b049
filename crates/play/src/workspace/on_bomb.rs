//! A puzzle as a module of a bomb: its edgework, its name, and whether it is still the same module.
//!
//! Typing edits the module. But presses, hand work and someone else's edgework all belong to one
//! readout, and Cellmate can't tell a correction from the next module. So when such a readout is
//! changed, the old one is noted, and there is no answer until the player has said which it is.

use std::sync::LazyLock;

use super::read_back::ReadBack;
use crate::bomb::{Bomb, Module};
use crate::puzzle::game::AnyGame;
use crate::puzzle::kind::Kind;
use solver::text::problem::Problem;

static QUESTION: LazyLock<Problem> =
    LazyLock::new(|| Problem::new("Is this the same module, or another one?"));

pub struct OnBomb {
    kind: &'static Kind,
    pub record: Module,
    pub read_back: ReadBack,
    /// The bomb as it was last read from storage.
    bomb: Bomb,
    is_players: bool,
    /// Whether the player is entering it for the first time, and has been shown no answer yet.
    pub(super) is_new: bool,
}

impl OnBomb {
    pub(super) fn new(
        kind: &'static Kind,
        record: Module,
        bomb: &Bomb,
        game: &mut dyn AnyGame,
    ) -> Self {
        game.set_edgework(bomb.edgework_of(kind, Some(&record)));
        Self {
            kind,
            record,
            read_back: ReadBack::new(kind),
            bomb: bomb.clone(),
            is_players: false,
            is_new: game.readout().is_none(),
        }
    }

    pub(crate) fn bomb(&self) -> &Bomb {
        &self.bomb
    }

    pub fn is_done(&self) -> bool {
        self.record.is_done
    }

    /// Whether it is solved, or its bomb has been put away. After a strike it is still live.
    pub(super) fn is_over(&self) -> bool {
        self.is_done() || !(self.is_players || self.bomb.is_linked)
    }

    /// Takes the edgework of its bomb, as that now is.
    pub(crate) fn follow(&mut self, bomb: &Bomb, is_players: bool, game: &mut dyn AnyGame) {
        self.bomb.clone_from(bomb);
        self.is_players = is_players;
        let edgework = bomb.edgework_of(self.kind, Some(&self.record));
        if edgework != *game.edgework() {
            game.set_edgework(edgework);
            self.read_back.follow(game);
        }
    }

    /// A readout that is not understood, or is in question.
    pub(super) fn problem_of_entry<'a>(&self, game: &'a dyn AnyGame) -> Option<&'a Problem> {
        if game.readout().is_none() {
            return game.problem();
        }
        self.record.is_in_question(game).then_some(&QUESTION)
    }

    /// A fault in the readout comes before one in the edgework.
    pub(super) fn problem<'a>(&'a self, game: &'a dyn AnyGame) -> Option<&'a Problem> {
        if let Some(problem) = self.problem_of_entry(game) {
            return Some(problem);
        }
        let line = &self.bomb.line;
        line.problem_in(&self.kind.descriptor.pieces()).or_else(|| {
            // Finding what is missing can solve the puzzle again, so it waits for a problem.
            let problem = game.problem()?;
            line.doubt_in(&game.missing()).or(Some(problem))
        })
    }

    /// The question that holds up the answer, and what each reply does.
    pub fn question(&self, game: &dyn AnyGame) -> Option<(&'static Problem, &'static str)> {
        let outcomes = if self.is_players {
            "Same module keeps your work and what you've read out. Another starts fresh, and leaves this one as it was."
        } else {
            "Same module stays on this bomb, which isn't yours. Another goes on your own bomb."
        };
        self.record
            .is_in_question(game)
            .then_some((&QUESTION, outcomes))
    }

    /// Whether it is solved, or has presses or edgework that another module must not get.
    pub(crate) fn is_in_use(&self) -> bool {
        let progress = self.read_back.progress();
        // The page itself has asked for the puzzle that a strike has drawn.
        let is_redrawn = self.kind.is_new_after_strike() && progress.has_just_struck();
        self.is_done()
            || (self.read_back.has_presses() && !is_redrawn)
            || !(self.is_players || self.is_new)
    }

    /// Follows a change. `guarded` is the readout before it, if anything rested on that.
    pub(super) fn note_entry(&mut self, guarded: Option<String>, game: &dyn AnyGame) {
        let replaced = self.record.replaced.take().or(guarded);
        self.record.replaced = replaced.filter(|old| game.readout().as_ref() != Some(old));
    }

    /// Takes the new readout as a correction.
    pub fn confirm_same(&mut self) {
        self.record.replaced = None;
    }

    /// Goes back to the readout that was replaced, and gives the text that had replaced it.
    pub(crate) fn give_up_new_text(&mut self, game: &mut dyn AnyGame) -> Option<String> {
        if !self.record.is_in_question(game) {
            return None;
        }
        let text = game.text();
        game.rewind_to(&self.record.replaced.take()?);
        self.read_back.follow(game);
        Some(text)
    }

    pub(crate) fn set_done(&mut self, is_done: bool, game: &dyn AnyGame) {
        // The bomb's solved count is about to rise, which must not change this module's answer.
        self.record.done_at = (is_done && self.kind.goes_stale()).then(|| game.edgework().counts());
        self.record.is_done = is_done;
    }

    /// Each chat message of the command, after the module's number if that is known.
    pub fn messages(&self, game: &dyn AnyGame) -> Vec<String> {
        let start = self.record.number.map(|number| format!("!{number} "));
        let start = start.unwrap_or_default();
        let command = self.read_back.command(game);
        let messages = command.messages().iter();
        messages
            .map(|message| format!("{start}{}", message.text))
            .collect()
    }

    /// What to ask again after a strike. None once the puzzle as it stands explains the strike.
    pub fn suspects(&self, game: &dyn AnyGame) -> Option<&[String]> {
        let module = self
            .kind
            .module
            .as_ref()
            .filter(|_| game.problem().is_none())?;
        let suspects = self
            .read_back
            .suspects
            .get_or_init(|| (module.suspects)(game));
        suspects.as_deref()
    }
}
