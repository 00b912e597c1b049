//! The buttons and the keys of a solution that is playing.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::browser::double_click::LEAVES;
use crate::browser::element::is_inside;
use crate::browser::events::key_press;
use crate::components::controls::{Icon, aria};
use crate::components::transport::{Slider, Transport};
use crate::state::{PuzzleSignal, use_preferences, use_puzzle};
use play::app::preferences::Preference;
use play::puzzle::film::{Chapter, Playback};
use play::workspace::Workspace;

pub(super) fn take_key(event: &KeyboardEvent, playback: RwSignal<Playback>, puzzle: PuzzleSignal) {
    let press = key_press(event);
    let is_in = |selector| is_inside(&event_target(event), selector);
    if !press.is_plain() || (is_in("input") && press.key != "Escape") {
        return;
    }
    match press.key.as_str() {
        "ArrowLeft" => playback.write().go(-1),
        "ArrowRight" => playback.write().go(1),
        "Home" => playback.write().seek(0),
        "End" => playback.write().seek(usize::MAX),
        "Escape" => puzzle.act(|workspace| workspace.watch(false)),
        "ArrowDown" | "ArrowUp" => playback.write().open_or_close(),
        " " if !is_in("button, a") && !event.repeat() => playback.write().toggle(),
        _ => return,
    }
    event.prevent_default();
}

#[component]
pub(super) fn Timeline(playback: RwSignal<Playback>) -> impl IntoView {
    let last = playback.read_untracked().last_step();
    let step = Memo::new(move |_| playback.read().step());
    let chapters = Memo::new(move |_| playback.read().chapters());
    let title = Memo::new(move |_| playback.read().words().title);
    let stretch = |chapter: Chapter| {
        view! {
            <li
                class:present=chapter.is_present
                style:flex-grow=chapter.steps.to_string()
                style=("--played", format!("{}%", chapter.percent_played))
            />
        }
    };
    view! {
        <Transport
            is_playing=Memo::new(move |_| playback.read().is_playing())
            speed=Memo::new(move |_| playback.read().speed_name())
            on_step=move |by| playback.write().go(by)
            on_toggle=move || playback.write().toggle()
            on_speed=move || playback.write().next_speed()
            attr:data-frame=move || format!("{}/{}", step.get() + 1, last + 1)
        >
            <ol aria-hidden="true">{move || chapters.get().into_iter().map(stretch).collect_view()}</ol>
            <Slider
                value=step
                last
                on_seek=move |step| playback.write().seek(step)
                attr:aria-label="Frame"
                attr:aria-valuetext=title
            />
        </Transport>
    }
}

#[component]
pub(super) fn WaysOut(playback: RwSignal<Playback>) -> impl IntoView {
    let puzzle = use_puzzle();
    let preferences = use_preferences();
    let is_muted = preferences.is_muted;
    let is_open = Memo::new(move |_| playback.read().reason().is_some());
    view! {
        <div class="row ways-out">
            <button
                aria-pressed=move || aria(is_open.get())
                on:click=move |_| playback.write().open_or_close()
            >
                "Cell by cell"
            </button>
            <button class=LEAVES on:click=move |_| puzzle.act(|workspace| workspace.watch(false))>
                "Just the answer"
            </button>
            <button class=LEAVES on:click=move |_| puzzle.act(Workspace::hide)>"Hide solution"</button>
            <button
                class="icon"
                title="Sound"
                aria-label="Sound"
                aria-pressed=move || aria(!is_muted.get())
                on:click=move |_| preferences.switch(Preference::Muted)
            >
                {move || view! { <Icon name=if is_muted.get() { "silence" } else { "sound" } /> }}
            </button>
        </div>
    }
}
