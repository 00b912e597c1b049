//! A control whose value passes through others on the way to the one that is meant.

use super::edit::Edit;
use super::fill::Fill;
use super::state::StudioState;
use crate::puzzle::game::Command;

/// Typing in a live field, where each value replaces the move of the last. So all are one Undo, and
/// typing `1x12` cuts off no pins as it passes through `1x1`.
#[derive(Clone, Copy, Default)]
pub struct Retyping {
    /// The revision that the last value led to.
    last_move: Option<u32>,
}

impl Retyping {
    pub fn make(&mut self, edit: Edit, studio: &mut StudioState) {
        self.replace(studio, |studio| studio.edit([edit]));
    }

    fn replace(&mut self, studio: &mut StudioState, make: impl FnOnce(&mut StudioState)) {
        self.take_back(studio);
        let before = revision(studio);
        make(studio);
        self.last_move = Some(revision(studio)).filter(|&after| after != before);
    }

    /// Undoes typing that was left wrong. The player meant none of the values on the way.
    pub fn take_back(&mut self, studio: &mut StudioState) {
        if self.last_move.take() == Some(revision(studio)) {
            // It is no Undo of the player's, so it hides nothing and leaves the fields as they are.
            studio.workspace.change(|game| game.run(Command::Undo));
        }
    }
}

/// The `Retyping` of a seed, whose move comes only once its grid is found.
#[derive(Default)]
pub struct SeedTyping {
    /// The seed whose grid is on its way.
    awaited: Option<u64>,
    is_under_way: bool,
    moves: Retyping,
}

impl SeedTyping {
    pub fn search(&mut self, seed: u64, studio: &mut StudioState) {
        if !self.is_under_way {
            self.moves = Retyping::default();
        }
        self.is_under_way = true;
        self.awaited = Some(seed);
        studio.search(seed);
    }

    /// Makes a grid that was found part of the work, whether or not its seed was typed. One that
    /// was typed stands for its own grid, even if that is on show.
    pub fn apply(&mut self, fill: &mut Fill, studio: &mut StudioState) {
        if self.awaited.take() == Some(fill.job().seed()) {
            self.moves.replace(studio, |studio| fill.apply(studio))
        } else {
            fill.avoid_repeat(studio);
            fill.apply(studio)
        }
    }

    pub fn take_back(&mut self, studio: &mut StudioState) {
        if self.is_under_way {
            self.moves.take_back(studio);
        }
    }

    /// The next seed is a move of its own.
    pub fn finish(&mut self) {
        self.is_under_way = false;
    }
}

fn revision(studio: &StudioState) -> u32 {
    studio.workspace.game().moves().revision()
}
