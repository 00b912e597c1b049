//! The examples' solutions, which play one after another on the home page.

use leptos::prelude::*;

use crate::components::{Icon, Keyed, Screen};
use crate::hooks::use_playback;
use crate::state::use_preferences;
use play::app::puzzle_list::PUZZLES;
use play::app::route::Route;

#[component]
pub(super) fn Showreel() -> impl IntoView {
    let turn = RwSignal::new(0);
    let place = Memo::new(move |_| turn.get() % PUZZLES.len());
    let reduces_motion = use_preferences().reduces_motion;
    let chosen = RwSignal::new(None);
    let is_playing = Memo::new(move |_| chosen.get().unwrap_or(!reduces_motion.get()));
    let action = move || if is_playing.get() { "Pause" } else { "Play" };
    view! {
        <figure class="showreel">
            <Keyed by=place>
                <Clip place=place.get_untracked() is_playing on_end=move || *turn.write() += 1 />
            </Keyed>
            <button
                class="icon"
                title=action
                aria-label=move || format!("{} the examples", action())
                on:click=move |_| chosen.set(Some(!is_playing.get()))
            >
                {move || view! { <Icon name=if is_playing.get() { "pause" } else { "play" } /> }}
            </button>
        </figure>
    }
}

#[component]
fn Clip(place: usize, is_playing: Memo<bool>, on_end: impl Fn() + Copy + 'static) -> impl IntoView {
    let kind = PUZZLES[place];
    let playback = use_playback(kind.example_film(), on_end);
    Effect::new(move || {
        if is_playing.get() != playback.read_untracked().is_playing() {
            playback.write().toggle();
        }
    });
    let caption = Memo::new(move |_| playback.read().words().caption);
    view! {
        <a href=Route::watch(kind).to_string() aria-label=format!("See {} in full", kind.name())>
            <Screen playback />
        </a>
        <p>
            <b>{kind.name()}</b>
            {caption}
        </p>
    }
}
