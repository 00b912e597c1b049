//! The page of a puzzle that uses the shared board.

use leptos::prelude::*;

use crate::components::cards::{AnswerCard, EndingCard, HelpCard, PuzzleCard};
use crate::components::{
    AnswerBar, Board, Keyed, Scoreboard, Stages, Timeline, Toolbar, Workbench,
};
use crate::hooks::{PlaybackSignal, use_board, use_playback};
use crate::state::use_desk;
use play::puzzle::board::{AnyInterface, Showing};
use play::puzzle::kind::Kind;

#[component]
pub(crate) fn ModulePage(
    kind: &'static Kind,
    interface: fn() -> Box<dyn AnyInterface>,
    /// Cards of the puzzle's own, above the shared ones.
    children: Children,
) -> impl IntoView {
    let desk = use_desk();
    let playback = use_playback();
    let stage = move || {
        view! {
            <Keyed by=desk.opening>
                <Stage interface playback />
            </Keyed>
        }
    };
    let has_answer_bar = Signal::derive(move || desk.showing.get() != Showing::Work);
    let is_on_rung = desk.session(|session| session.rung().is_some());
    let help = move || view! { <HelpCard is_hidden_elsewhere=has_answer_bar /> };
    // In practice Help comes first, so that a win moves no button from under the pointer.
    view! {
        <Workbench kind stage>
            <AnswerCard playback />
            <Show when=move || desk.is_generated()>
                {help}
                <EndingCard />
            </Show>
            {children()}
            <Show when=move || !is_on_rung.get()>
                <PuzzleCard kind />
            </Show>
            <Show when=move || !desk.is_generated()>{help}</Show>
        </Workbench>
    }
}

#[component]
fn Stage(interface: fn() -> Box<dyn AnyInterface>, playback: PlaybackSignal) -> impl IntoView {
    let desk = use_desk();
    let board = use_board(interface(), playback);
    let aside = Signal::derive(move || board.pointed.get().map(|advice| advice.text));
    view! {
        <div class="casing">
            <div class="board-area">
                <Board board />
            </div>
            <Stages />
            <Scoreboard />
        </div>
        <Show when=move || desk.shows_timeline()>
            <Timeline playback aside />
        </Show>
        <Show when=move || desk.showing.get() == Showing::Work fallback=AnswerBar>
            <Toolbar board />
        </Show>
    }
}
