//! Keeping the score of a generated puzzle: its clock, its strikes, its help and its win.

use super::Session;
use super::attempt::{Attempt, AttemptState};
use crate::practice::{Level, Score};
use crate::puzzle::help::Advice;
use solver::edgework::Piece;

impl Session {
    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    /// Whether a generated puzzle has been finished, whatever has been done to it since.
    pub fn is_won(&self) -> bool {
        let is_accepted = self.attempt.passed || !self.awaits_submit();
        self.is_generated() && (self.attempt.scored || (is_accepted && self.game.is_solved()))
    }

    /// A module that has been solved takes no more presses.
    pub(crate) fn is_disarmed(&self) -> bool {
        self.attempt.scored && self.attempt.on_module && self.game.is_solved()
    }

    pub(crate) fn sitting(&self) -> Option<AttemptState> {
        self.is_generated().then(|| AttemptState {
            attempt: self.attempt,
            level: self.level.clone(),
            entropy: self.entropy,
        })
    }

    /// For a stored puzzle. The clock runs without saving, so a history entry can be ahead of the
    /// save.
    pub(crate) fn merge_counts(&mut self, sitting: &AttemptState) {
        self.attempt.merge_counts(sitting.attempt);
    }

    /// Goes on from an earlier look at a puzzle that is not stored.
    pub(crate) fn resume(&mut self, sitting: &AttemptState) {
        if self.is_generated() {
            self.attempt.merge_counts(sitting.attempt);
            self.attempt.exercise = sitting.attempt.exercise;
            self.attempt.on_module = sitting.attempt.on_module;
            self.level.clone_from(&sitting.level);
            self.refresh_stance();
        }
    }

    /// Counts one help against a generated puzzle.
    pub fn count_help(&mut self) {
        if self.is_generated() && !self.is_won() {
            self.attempt.helps = self.attempt.helps.saturating_add(1);
        }
    }

    pub fn use_module_controls(&mut self, on_module: bool) {
        self.attempt.on_module = on_module;
        self.refresh_stance();
    }

    pub(crate) fn submit(&mut self) {
        if self.game.is_solved() {
            self.attempt.passed = true;
            self.advice = None;
            self.revision += 1;
        } else {
            self.take_strike();
        }
    }

    pub(crate) fn take_strike(&mut self) {
        if self.attempt.scored {
            self.advice = Some(Advice::mistake(
                "The module would not accept that. Your win stands.",
            ));
            return;
        }
        self.change(|game| game.strike());
        if self.kind.descriptor.needs.contains(&Piece::Strikes) {
            let mut edgework = self.game.edgework().clone();
            edgework.strikes = Some(edgework.strikes.unwrap_or(0).saturating_add(1));
            self.game.set_edgework(edgework);
        }
        self.attempt.strikes = self.attempt.strikes.saturating_add(1);
        let text = if self.kind.is_new_after_strike {
            "Strike. The module does not accept that, and has drawn a new puzzle."
        } else {
            "Strike. The module does not accept that."
        };
        self.advice = Some(Advice::mistake(text));
        self.revision += 1;
    }

    pub fn has_clock(&self) -> bool {
        self.is_generated() && self.guided_lesson().is_none()
    }

    /// Whether the clock is running.
    pub(crate) fn is_timed(&self) -> bool {
        self.has_clock() && !self.is_won() && !self.is_revealed()
    }

    pub(crate) fn tick(&mut self) {
        self.attempt.seconds = self.attempt.seconds.saturating_add(1);
    }

    /// The score, the first time that the puzzle is seen to be won.
    pub(crate) fn take_win(&mut self) -> Option<Score> {
        if self.attempt.scored || !self.is_won() {
            return None;
        }
        self.attempt.scored = true;
        self.revision += 1;
        Some(self.attempt.score())
    }

    pub(super) fn awaits_submit(&self) -> bool {
        self.game.options().on_module && self.kind.has_submit
    }
}
