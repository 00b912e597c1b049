//! A go at a generated puzzle: its clock, its strikes and its win.

use serde::{Deserialize, Serialize};

use super::Session;
use crate::play::edgework::Piece;
use crate::play::help::Advice;
use crate::play::storage::scores::Score;

/// How a go at a generated puzzle is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(crate) seconds: u32,
    pub(crate) strikes: u32,
    pub(crate) helps: u32,
    pub(crate) on_module: bool,
    /// Whether the module has accepted the work as it stands.
    pub(super) passed: bool,
    /// Whether it is in the record of practice, which takes only the first win.
    pub(super) scored: bool,
}

impl Attempt {
    pub(in crate::play) fn is_untouched(&self) -> bool {
        *self == Self::default()
    }

    pub(in crate::play) fn is_scored(self) -> bool {
        self.scored
    }
}

impl Session {
    pub(crate) fn attempt(&self) -> Attempt {
        self.attempt
    }

    /// Whether a generated puzzle is done.
    pub(crate) fn is_won(&self) -> bool {
        self.is_generated()
            && self.game.is_solved()
            && (self.attempt.passed || !self.awaits_submit())
    }

    pub(crate) fn use_module_controls(&mut self, on_module: bool) {
        self.attempt.on_module = on_module;
        self.set_mode(self.mode());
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
        self.change(|game| game.strike());
        if self.kind.needs.contains(&Piece::Strikes) {
            let mut edgework = self.game.edgework().clone();
            edgework.strikes = Some(edgework.strikes.unwrap_or(0).saturating_add(1));
            self.game.set_edgework(edgework);
        }
        self.attempt.strikes = self.attempt.strikes.saturating_add(1);
        self.advice = Some(Advice::mistake(match self.kind.is_new_after_strike {
            true => "Strike. The module does not accept that, and has drawn a new puzzle.",
            false => "Strike. The module does not accept that.",
        }));
        self.revision += 1;
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.is_generated() && !self.is_won() && !self.is_revealed()
    }

    pub(crate) fn tick(&mut self) {
        self.attempt.seconds = self.attempt.seconds.saturating_add(1);
    }

    /// The score, the first time that the puzzle is seen to be won.
    pub(in crate::play) fn take_win(&mut self) -> Option<Score> {
        (!self.attempt.scored && self.is_won()).then(|| {
            self.attempt.scored = true;
            self.revision += 1;
            Score {
                seconds: self.attempt.seconds,
                strikes: self.attempt.strikes,
                helps: self.attempt.helps,
            }
        })
    }

    pub(super) fn awaits_submit(&self) -> bool {
        self.game.stance().on_module && self.kind.has_submit
    }
}
