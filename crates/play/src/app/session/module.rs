//! A session as a module of a bomb: its name, whether it is solved, and the bomb's edgework.

use super::Session;
use crate::bomb::{Bomb, BombId, MAX_NAME, Module};
use solver::edgework::Piece;
use solver::text::number;
use solver::text::problem::Problem;
use solver::text::width::narrowed;

const MAX_NUMBER: u64 = 99_999;
const DISPUTED: &str = "In the game's log, this module's answer differs from Cellmate's. Trust the \
    module: the log may lack some edgework, or be from another version.";

impl Session {
    pub fn module(&self) -> Option<&Module> {
        self.module.as_ref()
    }

    /// An empty name gives the module its usual one.
    pub fn rename(&mut self, name: &str) {
        let name: String = name.trim().chars().take(MAX_NAME).collect();
        self.change_module(|module| module.name = Some(name).filter(|name| !name.is_empty()));
    }

    /// Takes the module's number on Twitch Plays. Text that is no number leaves it with none.
    pub fn set_number(&mut self, text: &str) -> Result<(), Problem> {
        let text = narrowed(text);
        let digits =
            Some(text.trim().trim_start_matches(['!', '#'])).filter(|text| !text.is_empty());
        let read = |digits| number::read("The module's number", digits, 0..=MAX_NUMBER);
        let outcome = digits.map(read).transpose();
        let number = outcome.clone().unwrap_or_default();
        self.change_module(|module| module.number = number);
        outcome.map(|_| ())
    }

    /// The answer that the game's log has for this module, if Cellmate's is another.
    pub fn disputed_answer(&self) -> Option<&str> {
        self.module()?.disputed_answer(&*self.game)
    }

    /// What to ask again, or to look into, before the answer is trusted.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.game.warnings();
        warnings.extend(self.disputed_answer().map(|_| DISPUTED.into()));
        warnings
    }

    pub fn is_done(&self) -> bool {
        self.module().is_some_and(|module| module.is_done)
    }

    pub(crate) fn set_done(&mut self, is_done: bool) {
        // The bomb's solved count is about to rise, which must not change this module's answer.
        let done_at = (is_done && self.kind.goes_stale()).then(|| self.game.edgework().counts());
        self.change_module(|module| {
            module.is_done = is_done;
            module.done_at = done_at;
        });
    }

    /// For a bomb that was never stored, and has turned out to be stored under another id.
    pub(crate) fn rename_bomb(&mut self, old: BombId, new: BombId) {
        if let Some(module) = self.module.as_mut().filter(|module| module.bomb == old) {
            module.bomb = new;
        }
    }

    /// The first piece of edgework that the puzzle needs and its bomb lacks.
    pub fn missing_piece(&self) -> Option<Piece> {
        Piece::in_asking_order(&self.game.missing()).next()
    }

    /// Whether a read module would have no answer without the time that is left.
    pub fn rests_on_the_time(&self) -> bool {
        let mut untimed = self.game.edgework().clone();
        untimed.seconds_left = None;
        let missing = || self.kind.glance(&self.game.text(), &untimed).missing();
        self.module.is_some() && missing().contains(&Piece::Left)
    }

    /// Takes the edgework of the bomb that the module is on.
    pub(crate) fn follow(&mut self, bomb: &Bomb) {
        if self.module().is_some_and(|module| module.bomb == bomb.id) {
            self.take_edgework(bomb);
        }
    }

    pub(super) fn take_edgework(&mut self, bomb: &Bomb) {
        let edgework = bomb.edgework_of(self.kind, self.module());
        self.edgework_line.clone_from(&bomb.line);
        if edgework != *self.game.edgework() {
            self.advice = None;
            self.game.set_edgework(edgework);
            self.follow_progress();
        }
    }

    fn change_module(&mut self, change: impl FnOnce(&mut Module)) {
        let before = self.module.clone();
        if let Some(module) = &mut self.module {
            change(module);
        }
        if self.module != before {
            self.revision += 1;
        }
    }
}
