//! The controls of a solution that is being played, and the caption of its frame.

use leptos::html::Input;
use leptos::prelude::*;

use super::controls::{Icon, IconButton};
use crate::hooks::{PlaybackSignal, use_list_item};
use play::puzzle::playback::{Chapter, Playback, chapters};

#[component]
pub(crate) fn Timeline(
    playback: PlaybackSignal,
    /// Stands in for the caption's text, while the player points at something.
    #[prop(optional, into)]
    aside: MaybeProp<String>,
) -> impl IntoView {
    let PlaybackSignal {
        state,
        captions,
        frame,
        last,
    } = playback;
    let is_playing = Memo::new(move |_| state.get().is_playing());
    let caption = Memo::new(move |_| {
        captions
            .read()
            .get(frame.get())
            .cloned()
            .unwrap_or_default()
    });
    let title = Signal::derive(move || caption.get().title);
    let chapters = Memo::new(move |_| chapters(&captions.read(), frame.get()));

    view! {
        <Transport
            is_playing
            speed=Signal::derive(move || state.get().speed_name())
            on_step=move |by| playback.step(by)
            on_toggle=move || playback.toggle()
            on_speed=move || state.update(Playback::next_speed)
        >
            <ol aria-hidden="true">
                <For each=move || chapters.get() key=|chapter| chapter.first let:chapter>
                    <ChapterSpan chapter chapters />
                </For>
            </ol>
            <Slider
                value=frame
                last
                on_seek=move |frame| state.write().seek(frame)
                attr:aria-label="Frame"
                attr:aria-valuetext=title
            />
        </Transport>
        <FrameCaption
            is_playing
            title
            text=Signal::derive(move || aside.get().unwrap_or(caption.get().text))
        />
    }
}

#[component]
fn ChapterSpan(chapter: Chapter, chapters: Memo<Vec<Chapter>>) -> impl IntoView {
    let chapter = use_list_item(chapter, chapters, |chapter| &chapter.first);
    move || {
        let Chapter {
            frames,
            name,
            percent_played,
            is_present,
            has_room,
            ..
        } = chapter.get();
        view! {
            <li
                class:present=is_present
                class:narrow=is_present && !has_room
                style:flex-grow=frames.to_string()
                style=("--played", format!("{percent_played}%"))
            >
                {(is_present || has_room).then(|| view! { <span>{name}</span> })}
            </li>
        }
    }
}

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

#[component]
pub(crate) fn FrameCaption(
    #[prop(into)] is_playing: Signal<bool>,
    #[prop(into)] title: Signal<String>,
    #[prop(into)] text: Signal<String>,
) -> impl IntoView {
    view! {
        <p class="caption" aria-live=move || if is_playing.get() { "off" } else { "polite" }>
            <b>{title} ". "</b>
            {text}
        </p>
    }
}
