//! The controls of whatever is played step by step: a solution, or The Program.

use leptos::html::Input;
use leptos::prelude::*;

use super::controls::{Icon, IconButton};

/// The buttons of a timeline, around its track.
#[component]
pub(crate) fn Transport(
    #[prop(into)] is_playing: Signal<bool>,
    #[prop(into)] speed: Signal<&'static str>,
    on_step: impl Fn(isize) + Copy + Send + 'static,
    on_toggle: impl Fn() + 'static,
    on_speed: impl Fn() + 'static,
    children: Children,
) -> impl IntoView {
    let action = move || if is_playing.get() { "Pause" } else { "Play" };
    view! {
        <div class="timeline" role="group" aria-label="Timeline">
            <IconButton
                icon="back"
                label="Step back"
                is_framed=true
                on:click=move |_| on_step(-1)
            />
            <button
                class="icon primary"
                title=action
                aria-label=action
                on:click=move |_| on_toggle()
            >
                {move || view! { <Icon name=if is_playing.get() { "pause" } else { "play" } /> }}
            </button>
            <IconButton
                icon="forward"
                label="Step forward"
                is_framed=true
                on:click=move |_| on_step(1)
            />
            <div class="track">{children()}</div>
            <button
                aria-label=move || format!("Speed {}", speed.get())
                on:click=move |_| on_speed()
            >
                {speed}
            </button>
        </div>
    }
}

#[component]
pub(crate) fn Slider(
    #[prop(into)] value: Signal<usize>,
    #[prop(into)] last: Signal<usize>,
    on_seek: impl Fn(usize) + 'static,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    // One effect sets both, since a value is cut down to the maximum that stands at the time.
    Effect::new(move || {
        if let Some(input) = input.get() {
            input.set_max(&last.get().to_string());
            input.set_value(&value.get().to_string());
        }
    });
    view! {
        <input
            node_ref=input
            type="range"
            on:input:target=move |event| on_seek(event.target().value_as_number() as usize)
        />
    }
}
