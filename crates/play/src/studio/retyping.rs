//! A control whose value passes through others on the way to the one that is meant.

use super::edit::Edit;
use super::fill::Fill;
use crate::app::desk::Desk;
use crate::app::session::Session;

/// Typing in a live field, where each value replaces the move of the last. So all are one Undo, and
/// typing `1x12` cuts off no pins as it passes through `1x1`.
#[derive(Clone, Copy, Default)]
pub struct Retyping {
    /// The opening and the revision that the last value led to.
    last_move: Option<(u32, u32)>,
}

impl Retyping {
    pub fn make(&mut self, edit: Edit, desk: &mut Desk) {
        self.replace(desk, |desk| edit.make(desk));
    }

    fn replace(&mut self, desk: &mut Desk, make: impl FnOnce(&mut Desk)) {
        self.take_back(desk);
        let before = state(desk);
        make(desk);
        self.last_move = Some(state(desk)).filter(|&after| after != before);
    }

    /// Undoes typing that was left wrong. The player meant none of the values on the way.
    pub fn take_back(&mut self, desk: &mut Desk) {
        if self.last_move.take() == Some(state(desk)) {
            desk.act(Session::take_back);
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
    pub fn search(&mut self, seed: u64, desk: &mut Desk) {
        if !self.is_under_way {
            self.moves = Retyping::default();
        }
        self.is_under_way = true;
        self.awaited = Some(seed);
        desk.search(seed);
    }

    /// Makes a grid that was found part of the work, whether or not its seed was typed.
    pub fn apply(&mut self, fill: &Fill, desk: &mut Desk) {
        if self.awaited.take() == Some(fill.job().seed()) {
            self.moves.replace(desk, |desk| fill.apply(desk))
        } else {
            fill.apply(desk)
        }
    }

    pub fn take_back(&mut self, desk: &mut Desk) {
        if self.is_under_way {
            self.moves.take_back(desk);
        }
    }

    /// The next seed is a move of its own.
    pub fn finish(&mut self) {
        self.is_under_way = false;
    }
}

fn state(desk: &Desk) -> (u32, u32) {
    (desk.openings(), desk.session().game().revision())
}
