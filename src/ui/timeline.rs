//! Plays the solution's frames.

use std::time::Duration;

use leptos::prelude::{TimeoutHandle, set_timeout_with_handle};

use super::model::{Model, update};
use super::node::{Node, div, element, words};
use super::preferences::matches_media;
use super::widgets::{button, icon_button};
use crate::play::explanation::Caption;

/// Each with how long a frame lasts, in milliseconds.
const SPEEDS: [(&str, u64); 4] = [("1×", 1400), ("2×", 700), ("4×", 350), ("½×", 2800)];
/// About how many letters fit along the track.
const TRACK_LETTERS: usize = 64;

#[derive(Default)]
pub(super) struct Playback {
    /// This can be past the end, after a correction has shortened the solution.
    pub(super) frame: usize,
    speed: usize,
    /// Set while it plays.
    timer: Option<TimeoutHandle>,
}

impl Playback {
    pub(super) fn restart(&mut self, is_shown: bool) {
        self.show(0);
        if is_shown && !matches_media("(prefers-reduced-motion: reduce)") {
            self.play();
        }
    }

    fn show(&mut self, frame: usize) {
        self.frame = frame;
        self.timer.take().inspect(|timer| timer.clear());
    }

    fn play(&mut self) {
        let pause = Duration::from_millis(SPEEDS[self.speed].1);
        self.timer = set_timeout_with_handle(|| update(advance), pause).ok();
    }
}

fn last(model: &Model) -> usize {
    model.session().game().captions().len().saturating_sub(1)
}

pub(super) fn step(model: &mut Model, by: isize) {
    let last = last(model);
    model.playback.show(
        model
            .playback
            .frame
            .min(last)
            .saturating_add_signed(by)
            .min(last),
    );
}

fn advance(model: &mut Model) {
    step(model, 1);
    if model.playback.frame < last(model) {
        model.playback.play();
    }
}

fn toggle(model: &mut Model) {
    let Playback { frame, timer, .. } = model.playback;
    model
        .playback
        .show(if frame < last(model) { frame } else { 0 });
    if timer.is_none() {
        model.playback.play();
    }
}

pub(super) fn view(model: &Model) -> [Node; 2] {
    let Playback {
        frame,
        speed,
        timer,
    } = model.playback;
    let captions = model.session().game().captions();
    let frame = frame.min(captions.len() - 1);
    let Caption { title, text, .. } = captions[frame];

    let slider = element("input", "")
        .attribute("type", "range")
        .attribute("max", &(captions.len() - 1).to_string())
        .label("Frame")
        .attribute("aria-valuetext", title)
        .editing(&frame.to_string(), |model, text| {
            model.playback.show(text.parse().unwrap_or(0))
        });
    let speed = button("", SPEEDS[speed].0).label(&format!("Speed {}", SPEEDS[speed].0));
    let controls = transport(timer.is_some(), toggle, step)
        .child(div("track").child(chapters(&captions, frame)).child(slider))
        .child(
            speed.click(|model| model.playback.speed = (model.playback.speed + 1) % SPEEDS.len()),
        );
    let pointed = super::board::pointed(model);
    [
        controls,
        caption(
            timer.is_some(),
            title,
            pointed.as_ref().map_or(text, |own| &own.text),
        ),
    ]
}

/// The buttons of a timeline, for a track and a speed to follow.
pub(super) fn transport(
    is_playing: bool,
    toggle: fn(&mut Model),
    step: fn(&mut Model, isize),
) -> Node {
    let (icon, label) = if is_playing {
        ("pause", "Pause")
    } else {
        ("play", "Play")
    };
    div("timeline")
        .group("Timeline")
        .child(icon_button("", "back", "Step back").click(move |model| step(model, -1)))
        .child(icon_button("primary", icon, label).click(toggle))
        .child(icon_button("", "forward", "Step forward").click(move |model| step(model, 1)))
}

pub(super) fn caption(is_playing: bool, title: &str, text: &str) -> Node {
    element("p", "caption")
        .attribute("aria-live", if is_playing { "off" } else { "polite" })
        .child(words("b", "", &format!("{title}. ")))
        .text(text)
}

/// A stretch of the track for each chapter.
fn chapters(captions: &[&Caption], frame: usize) -> Node {
    let chapters = captions.chunk_by(|a, b| a.chapter == b.chapter);
    let mut next = 0;
    element("ol", "")
        .state("aria-hidden", true)
        .children(chapters.map(|frames| {
            let range = next..next + frames.len();
            next = range.end;
            let is_present = range.contains(&frame);
            let name = &frames[0].chapter;
            let has_room = frames.len() * TRACK_LETTERS > captions.len() * name.len();
            let class = match (is_present, has_room) {
                (true, true) => "present",
                (true, false) => "present narrow",
                (false, _) => "",
            };
            let played = (frame + 1).clamp(range.start, range.end) - range.start;
            let style = format!(
                "flex-grow:{};--played:{}%",
                frames.len(),
                100 * played / frames.len()
            );
            element("li", class)
                .attribute("style", &style)
                .optional((is_present || has_room).then(|| words("span", "", name)))
        }))
}
