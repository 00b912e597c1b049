//! The studio's side of the page's puzzle.

use leptos::prelude::*;

use crate::state::{PuzzleSignal, use_puzzle};
use play::app::OpenPuzzle;
use play::studio::StudioState;

#[derive(Clone, Copy)]
pub(super) struct StateSignal(PuzzleSignal);

pub(super) fn use_state() -> StateSignal {
    StateSignal(use_puzzle())
}

impl StateSignal {
    pub(super) fn select<T>(
        self,
        part: impl Fn(&StudioState) -> T + Send + Sync + 'static,
    ) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.0.select_open(move |open| part(state_of(open)))
    }

    pub(super) fn peek<T>(self, read: impl FnOnce(&StudioState) -> T) -> T {
        self.0.peek_open(|open| read(state_of(open)))
    }

    /// Changes the studio, and saves it. None once its page has been left.
    pub(super) fn act<T>(self, action: impl FnOnce(&mut StudioState) -> T) -> Option<T> {
        self.0.try_act(|in_play| in_play.studio_mut().map(action))?
    }
}

fn state_of(open: &OpenPuzzle) -> &StudioState {
    open.in_play
        .studio()
        .expect("the studio's page has a Color Grid")
}
