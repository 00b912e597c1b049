//! The player's own solve, played back in a dialog.

use leptos::html::Dialog;
use leptos::prelude::*;

use super::controls::IconButton;
use super::picture::Picture;
use super::transport::{Slider, Transport};
use crate::browser::element::after_render;
use crate::hooks::use_timer;
use crate::state::use_puzzle;
use play::workspace::replay;

/// Each speed's name, and how many milliseconds a move takes at it.
const SPEEDS: [(&str, u32); 3] = [("1×", 450), ("2×", 225), ("4×", 110)];

#[component]
pub(crate) fn Replay(on_close: impl Fn() + 'static) -> impl IntoView {
    let pictures = StoredValue::new(use_puzzle().peek(replay::pictures));
    let last = pictures.read_value().len() - 1;
    let (place, speed, is_on) = (RwSignal::new(0), RwSignal::new(0), RwSignal::new(true));
    let is_playing = Memo::new(move |_| is_on.get() && place.get() < last);
    let wait = move || {
        place.track();
        is_playing.get().then(|| SPEEDS[speed.get()].1)
    };
    use_timer(wait, move || _ = place.try_update(|place| *place += 1));
    let seek = move |to: usize| {
        is_on.set(false);
        place.set(to.min(last));
    };
    let toggle = move || {
        is_on.set(!is_playing.get_untracked());
        if place.get_untracked() == last {
            place.set(0);
        }
    };

    let dialog = NodeRef::<Dialog>::new();
    dialog.on_load(|dialog| after_render(move || _ = dialog.show_modal()));
    let close = move |_| {
        if let Some(dialog) = dialog.get_untracked() {
            dialog.close();
        }
    };
    view! {
        <dialog node_ref=dialog class="card replay" aria-label="Your solve" on:close=move |_| on_close()>
            <header>
                <h2>"Your solve"</h2>
                <p class="muted">{move || format!("Move {} of {last}", place.get())}</p>
                <IconButton icon="close" label="Close" on:click=close />
            </header>
            <div class="screen">
                <Picture drawing=Signal::derive(move || pictures.read_value()[place.get()].clone()) />
            </div>
            <Transport
                is_playing
                speed=Signal::derive(move || SPEEDS[speed.get()].0)
                on_step=move |by| seek(place.get_untracked().saturating_add_signed(by))
                on_toggle=toggle
                on_speed=move || speed.update(|speed| *speed = (*speed + 1) % SPEEDS.len())
            >
                <ol aria-hidden="true"><li class="present all" style=("--played", move || format!("{}%", 100 * place.get() / last.max(1))) /></ol>
                <Slider value=place last on_seek=seek attr:aria-label="Move" />
            </Transport>
        </dialog>
    }
}
