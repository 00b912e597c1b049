use leptos::prelude::*;

use super::on_change::{now_and_on_change, on_change};
use crate::state::use_puzzle;
use crate::state::{Focus, PuzzleSignal, Speaker, use_focus, use_preferences, use_speaker};
use play::puzzle::board::{Drawing, Input, ToolId};
use play::puzzle::film::Sound;
use play::puzzle::help::{Advice, Spot};
use play::workspace::{BoardState, Outcome};

/// What a module's board, its tools and its caption share.
#[derive(Clone, Copy)]
pub(crate) struct BoardSignal {
    pub(crate) state: RwSignal<BoardState>,
    pub(crate) drawing: Memo<Drawing>,
    /// The spot that the mouse is over, or that a finger or the keys were last on.
    pub(crate) pointer: RwSignal<Option<Spot>>,
    /// What that spot has to say, while pointing explains.
    pub(crate) pointed: Memo<Option<Advice>>,
    puzzle: PuzzleSignal,
    focus: Focus,
    speaker: Speaker,
}

pub(crate) fn use_board() -> BoardSignal {
    let puzzle = use_puzzle();
    let room = use_preferences().room;
    let state = RwSignal::new(puzzle.peek(BoardState::new));
    now_and_on_change(room, move || state.write().fit(room.get_untracked()));
    let advice = puzzle.select(|workspace| workspace.advice().cloned());
    on_change(advice, move || {
        puzzle.peek(|workspace| state.write().follow_advice(workspace))
    });
    let pointer = RwSignal::new(None);
    let inspects = Memo::new(move |_| state.read().inspects());
    let options = puzzle.select(|workspace| workspace.game().options());
    on_change(options, move || state.update(BoardState::put_tools_down));

    BoardSignal {
        state,
        drawing: puzzle.select(move |workspace| state.read().drawing(workspace)),
        pointer,
        pointed: puzzle.select(move |workspace| {
            // Reading the pointer only now keeps its moves from waking anything at other times.
            if !inspects.get() {
                return None;
            }
            state.read().inspect(workspace, pointer.get()?)
        }),
        puzzle,
        focus: use_focus(),
        speaker: use_speaker(),
    }
}

impl BoardSignal {
    pub(crate) fn send(self, input: Input<ToolId>) -> Outcome {
        let outcome = self
            .puzzle
            .try_act(|in_play| self.state.write().send(in_play.workspace_mut(), input))
            .unwrap_or(Outcome::Ignored);
        if outcome == Outcome::Moved {
            self.focus.prefers_readout.set_value(false);
            self.speaker.play(Sound::Tap);
        }
        outcome
    }
}
