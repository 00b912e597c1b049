//! The page of a puzzle that uses the shared board.

use leptos::prelude::*;

use crate::play::board::AnyInterface;
use crate::play::puzzle::Kind;
use crate::ui::components::cards::{AnswerCard, HelpCard, PuzzleCard};
use crate::ui::components::{Board, Keyed, Scoreboard, Timeline, Toolbar, Workbench};
use crate::ui::hooks::{PlaybackSignal, use_board, use_playback};
use crate::ui::state::use_desk;

#[component]
pub(crate) fn ModulePage(
    kind: &'static Kind,
    interface: fn() -> Box<dyn AnyInterface>,
    /// Cards of the puzzle's own, above the shared ones.
    children: Children,
) -> impl IntoView {
    let opening = use_desk().opening;
    let playback = use_playback();
    let stage = move || {
        view! {
            <Keyed by=opening>
                <Stage interface playback />
            </Keyed>
        }
    };
    view! {
        <Workbench kind stage>
            {children()}
            <PuzzleCard kind />
            <HelpCard />
            <AnswerCard playback />
        </Workbench>
    }
}

#[component]
fn Stage(interface: fn() -> Box<dyn AnyInterface>, playback: PlaybackSignal) -> impl IntoView {
    let shows_timeline = use_desk().shows_timeline;
    let board = use_board(interface(), playback);
    let aside = Signal::derive(move || board.pointed.get().map(|advice| advice.text));
    view! {
        <div class="casing">
            <Board board />
            <Scoreboard />
        </div>
        <Show when=move || shows_timeline.get() fallback=move || view! { <Toolbar board /> }>
            <Timeline playback aside />
        </Show>
    }
}
