//! Plays the solution's frames.

use std::time::Duration;

use leptos::prelude::*;

use super::board::table;
use super::preferences::matches_media;
use super::widgets::Button;
use crate::play::explanation::Caption;

/// Each with how long a frame lasts, in milliseconds.
const SPEEDS: [(&str, u64); 4] = [("1×", 1400), ("2×", 700), ("4×", 350), ("½×", 2800)];
/// More chapters than this have no room for their names.
const MOST_NAMED: usize = 9;

#[component]
pub(super) fn Timeline() -> impl IntoView {
    let table = table();
    let captions = table.app.watch(|session| session.game().captions());
    let last = move || captions.read().len().saturating_sub(1);
    let (frame, is_playing) = (table.frame, table.is_playing);
    let speed = RwSignal::new(0);

    let openings = table.app.survey(|desk| desk.openings());
    Effect::new(move || {
        openings.track();
        frame.set(0);
        is_playing.set(!matches_media("(prefers-reduced-motion: reduce)"));
    });
    Effect::new(move || {
        let (now, pause) = (frame.get(), Duration::from_millis(SPEEDS[speed.get()].1));
        if now > last() {
            frame.set(last());
        } else if now == last() {
            is_playing.set(false);
        } else if is_playing.get() {
            let timer = set_timeout_with_handle(move || frame.set(now + 1), pause);
            on_cleanup(move || _ = timer.map(|timer| timer.clear()));
        }
    });
    on_cleanup(move || _ = frame.try_set(0));

    let play = move || {
        if frame.get_untracked() == untrack(last) {
            frame.set(0);
        }
        is_playing.set(!is_playing.get_untracked());
    };
    let caption = Memo::new(move |_| captions.read().get(frame.get()).cloned());
    let title = move || caption.get().map(|caption| caption.title).unwrap_or_default();
    let text =
        move || table.pointed.get().map(|advice| advice.text).or(caption.get().map(|c| c.text));
    view! {
        <div class="timeline" role="group" aria-label="Timeline">
            <Button label="Step back" icon="back" class="icon" on=move || table.step_frame(-1) />
            <Button
                label=Signal::derive(move || if is_playing.get() { "Pause" } else { "Play" }.to_owned())
                icon=Signal::derive(move || if is_playing.get() { "pause" } else { "play" })
                class="primary icon"
                on=play
            />
            <Button label="Step forward" icon="forward" class="icon" on=move || table.step_frame(1) />
            <div class="track">
                <ol aria-hidden="true">{move || chapters(&captions.read(), frame.get())}</ol>
                <input
                    type="range"
                    aria-label="Frame"
                    aria-valuetext=title
                    max=last
                    prop:value=move || frame.get().to_string()
                    on:input=move |event| table.show_frame(event_target_value(&event).parse().unwrap_or(0))
                />
            </div>
            <Button
                label=Signal::derive(move || SPEEDS[speed.get()].0.to_owned())
                attr:aria-description="Speed"
                on=move || speed.set((speed.get_untracked() + 1) % SPEEDS.len())
            />
        </div>
        <p class="caption" aria-live=move || if is_playing.get() { "off" } else { "polite" }>
            <b>{title} ". "</b>
            {text}
        </p>
    }
}

/// A stretch of the track for each chapter, with a notch for each frame.
fn chapters(captions: &[Caption], frame: usize) -> AnyView {
    let chapters: Vec<_> = captions.chunk_by(|a, b| a.chapter == b.chapter).collect();
    let is_crowded = chapters.len() > MOST_NAMED;
    let mut next = 0;
    let stretch = |frames: &[Caption]| {
        let range = next..next + frames.len();
        next = range.end;
        let is_present = range.contains(&frame);
        let name = (is_present || !is_crowded).then(|| frames[0].chapter.clone());
        let played = (frame + 1).clamp(range.start, range.end) - range.start;
        view! {
            <li
                class:present=is_present
                style:flex-grow=frames.len().to_string()
                style=("--played", format!("{}%", 100 * played / frames.len()))
            >
                <span>{name}</span>
            </li>
        }
    };
    chapters.into_iter().map(stretch).collect_view().into_any()
}
