use leptos::prelude::*;

use super::on_change::on_change;
use super::use_playback::PlaybackSignal;
use crate::state::{DeskSignal, Focus, Sound, Speaker, use_desk, use_focus, use_speaker};
use play::puzzle::board::{AnyInterface, BoardState, Drawing, Input, Outcome, ToolId};
use play::puzzle::help::{Advice, Spot};

/// What a module's board, its tools and its caption share.
#[derive(Clone, Copy)]
pub(crate) struct BoardSignal {
    pub(crate) state: RwSignal<BoardState>,
    pub(crate) drawing: Memo<Drawing>,
    /// The spot that the mouse is over, or that a finger or the keys were last on.
    pub(crate) pointer: RwSignal<Option<Spot>>,
    /// What that spot has to say, while pointing explains.
    pub(crate) pointed: Memo<Option<Advice>>,
    desk: DeskSignal,
    focus: Focus,
    speaker: Speaker,
}

pub(crate) fn use_board(interface: Box<dyn AnyInterface>, playback: PlaybackSignal) -> BoardSignal {
    let desk = use_desk();
    let state = RwSignal::new(desk.peek(|desk| BoardState::new(interface, desk.session())));
    let pointer = RwSignal::new(None);
    let inspects = desk.session(move |session| state.read().inspects(session));
    let options = desk.session(|session| session.game().options());
    on_change(options, move || state.update(BoardState::put_tools_down));

    BoardSignal {
        state,
        drawing: desk.session(move |session| state.read().drawing(session, playback.frame.get())),
        pointer,
        pointed: desk.session(move |session| {
            // Reading the pointer only now keeps its moves from waking anything at other times.
            if !inspects.get() {
                return None;
            }
            state
                .read()
                .inspect(session, playback.frame.get(), pointer.get()?)
        }),
        desk,
        focus: use_focus(),
        speaker: use_speaker(),
    }
}

impl BoardSignal {
    pub(crate) fn send(self, input: Input<ToolId>) -> Outcome {
        let outcome = self
            .desk
            .update(|desk| self.state.write().send(desk, input));
        if outcome == Outcome::Moved {
            self.focus.prefers_readout.set_value(false);
            self.speaker.play(Sound::Tap);
        }
        outcome
    }
}
