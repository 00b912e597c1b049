//! The page while a solution plays: the film, its caption, and the answer once it is over.

mod controls;
mod ending;

use std::sync::Arc;

use controls::{Timeline, WaysOut, take_key};
use ending::Ending;
use leptos::prelude::*;

use super::cell_grid::CellGrid;
use super::scoreboard::Scoreboard;
use super::screen::Screen;
use crate::browser::element::is_typing;
use crate::hooks::{on_change, use_playback};
use crate::state::{use_focus, use_puzzle, use_speaker};
use play::puzzle::board::Input;
use play::puzzle::film::{Film, Playback};
use play::puzzle::help::Spot;
use play::workspace::{Outcome, entry};

#[component]
pub(crate) fn Theatre() -> impl IntoView {
    let puzzle = use_puzzle();
    let film = puzzle.select(|workspace| workspace.game().film());
    let answer = puzzle.select(|workspace| workspace.answer().map(|answer| answer.text.clone()));
    // A correction can bring a film while it is still being typed.
    if !is_typing() {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        use_focus().go_to_board();
    }
    view! {
        <section class="theatre" aria-label="Solution" data-answer=answer>
            <For each=move || film.get() key=|film| Arc::as_ptr(film).addr() let:film>
                <FilmPlayer film />
            </For>
        </section>
    }
}

#[component]
fn FilmPlayer(film: Arc<Film>) -> impl IntoView {
    let puzzle = use_puzzle();
    let playback = use_playback(film, || ());
    use_sounds(playback);
    let is_example = puzzle.select(entry::is_example);
    let is_playing = Memo::new(move |_| playback.read().is_playing());
    let is_at_end = Memo::new(move |_| playback.read().is_at_end());
    let words = Memo::new(move |_| playback.read().words());
    view! {
        <div class="showing" on:keydown=move |event| take_key(&event, playback, puzzle)>
            <div class="casing">
                <div class="board-area">
                    <FilmBoard playback />
                </div>
                <Scoreboard />
            </div>
            <div class="commentary">
                <h2>
                    {puzzle.kind.name()}
                    <Show when=move || is_example.get()>
                        <span class="tag">"Example"</span>
                    </Show>
                </h2>
                <p class="narration" aria-live=move || if is_playing.get() { "off" } else { "polite" }>
                    <b>{move || words.get().title}</b>
                    " "
                    {move || words.get().caption}
                </p>
                <Show when=move || is_at_end.get()>
                    <Ending />
                </Show>
            </div>
            <Timeline playback />
            <WaysOut playback />
        </div>
    }
}

/// Picking a cell opens the step that decided it.
#[component]
fn FilmBoard(playback: RwSignal<Playback>) -> impl IntoView {
    let film = playback.read_untracked().film().clone();
    let beat = Memo::new(move |_| playback.read().settled_beat());
    let drawing = Memo::new(move |_| film.targets(beat.get()));
    let reason = Memo::new(move |_| playback.read().reason().cloned());
    let subject = move || reason.read().as_ref()?.subject;
    let cursor = Memo::new(move |_| subject().unwrap_or(Spot::MAX));
    let emphasis = Callback::new(move |spot| match &*reason.read() {
        Some(reason) if reason.subject.is_some() => match reason.emphasis(spot) {
            "" => "dimmed",
            class => class,
        },
        _ => "",
    });
    let send = Callback::new(move |input| match input {
        Input::Press(spot, _) => {
            playback.write().open_at(spot);
            Outcome::Taken
        }
        _ => Outcome::Ignored,
    });
    view! {
        <CellGrid drawing cursor emphasis send>
            <Screen playback />
        </CellGrid>
    }
}

fn use_sounds(playback: RwSignal<Playback>) {
    let speaker = use_speaker();
    on_change(Memo::new(move |_| playback.read().beat()), move || {
        if let Some(sound) = playback.read_untracked().sound() {
            speaker.play(sound);
        }
    });
}
