//! The lines of an answer, with a mark on the one that is being said.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener_with_options;

use crate::browser::element::is_inside;
use crate::browser::events::{capture_phase, key_press};
use crate::components::controls::Icon;
use crate::state::use_puzzle;
use crate::state::{Focus, PuzzleSignal, use_focus};
use play::puzzle::board::Showing;
use play::puzzle::read_back::{line_after_key, line_after_tap};
use play::workspace::answer;
use solver::text::prose::join;

#[derive(Clone, Copy)]
pub(super) struct Marker {
    /// One past the last when all have been said.
    pub(super) line: Memo<usize>,
    line_count: Memo<usize>,
    has_listener: Memo<bool>,
    puzzle: PuzzleSignal,
    focus: Focus,
}

pub(super) fn use_marker() -> Marker {
    let puzzle = use_puzzle();
    Marker {
        line: puzzle.select(|workspace| answer::progress(workspace).line()),
        line_count: puzzle.select(|workspace| answer::lines(workspace).len()),
        // Beside a film the lines are only a list, since its keys and clicks mean other things.
        has_listener: puzzle.select(|workspace| {
            answer::has_listener(workspace) && workspace.showing() != Showing::Film
        }),
        puzzle,
        focus: use_focus(),
    }
}

impl Marker {
    pub(super) fn mark(self, line: usize) {
        if self.has_listener.get_untracked() {
            self.puzzle
                .act(|workspace| answer::mark_line(workspace, line));
            self.focus.scroll_to_board();
            self.focus.scroll_to_read_back();
        }
    }

    pub(super) fn is_over(self) -> bool {
        !self.has_listener.get() || self.line.get() >= self.line_count.get()
    }

    fn take_key(self, event: &KeyboardEvent) {
        let marked = self.line.get_untracked();
        let line_count = self.line_count.get_untracked();
        if let Some(line) = line_after_key(&key_press(event), marked, line_count) {
            event.prevent_default();
            event.stop_propagation();
            self.mark(line);
        }
    }
}

#[component]
pub(super) fn ReadBack() -> impl IntoView {
    let puzzle = use_puzzle();
    let marker = use_marker();
    let marked = marker.line;
    let lines = puzzle.select(|workspace| {
        let lines = answer::lines(workspace).into_iter();
        lines.map(|line| line.text).collect::<Vec<_>>()
    });
    let items = move || {
        let lines = lines.get().into_iter().enumerate();
        let marked = marker.has_listener.get().then(|| marked.get());
        lines.map(move |(place, text)| (place, text, Some(place) == marked))
    };
    use_space_outside_fields(marker);

    let take_key = move |event: KeyboardEvent| {
        let press = key_press(&event);
        if press.key == "ArrowRight" && press.is_plain() {
            event.prevent_default();
            puzzle.act(|workspace| workspace.watch(true));
        } else if marker.has_listener.get_untracked() {
            marker.take_key(&event);
        }
    };

    view! {
        <PressStrip marker />
        <ol
            node_ref=use_focus().read_back
            class="read-back"
            tabindex="0"
            aria-label="What to press"
            on:keydown=take_key
        >
            <For each=items key=Clone::clone let((place, text, is_marked))>
                <li
                    node_ref=if is_marked { marker.focus.marked_line } else { NodeRef::new() }
                    class:said=move || place < marked.get()
                    aria-current=is_marked.then_some("step")
                    on:click=move |_| marker.mark(line_after_tap(place, marked.get_untracked()))
                >
                    {text}
                </li>
            </For>
        </ol>
        <p class="unseen" aria-live="polite">
            {move || lines.read().get(marked.get()).cloned()}
        </p>
    }
}

/// All the presses at a glance, for a module that has only buttons. Each has an icon of its name.
#[component]
fn PressStrip(marker: Marker) -> impl IntoView {
    let strip = marker.puzzle.select(answer::strip);
    let label = move || {
        format!(
            "Presses: {}",
            join(strip.read().iter().map(|(_, name)| name), ", ")
        )
    };
    let press = move |(line, name): (usize, &'static str)| {
        let is_marked = move || marker.has_listener.get() && marker.line.get() == line;
        view! {
            <span class:said=move || line < marker.line.get() class:marked=is_marked>
                <Icon name />
            </span>
        }
    };
    view! {
        <Show when=move || !strip.read().is_empty()>
            <p class="press-strip" role="img" aria-label=label>
                {move || strip.get().into_iter().map(press).collect_view()}
            </p>
        </Show>
    }
}

/// A click on a button or on the board must not stop Space from going on to the next line.
fn use_space_outside_fields(marker: Marker) {
    let has_clicked = StoredValue::new(false);
    let on_pointer = move |_| has_clicked.set_value(marker.has_listener.get_untracked());
    let on_key = move |event: KeyboardEvent| {
        if event.key() != " " {
            has_clicked.set_value(false);
            return;
        }
        let is_in = |selector| is_inside(&event_target(&event), selector);
        let shows_work = marker.puzzle.showing.get_untracked() == Showing::Work;
        // Someone who came to a control by keys means to use it.
        let is_free = has_clicked.get_value() || !(shows_work || is_in("button, input"));
        let is_due = is_free && marker.has_listener.get_untracked();
        if is_due && !is_in("input:not([type=radio]), textarea, select, dialog") {
            marker.take_key(&event);
            marker.focus.go_to_read_back();
        }
    };
    _ = use_event_listener_with_options(window(), ev::pointerdown, on_pointer, capture_phase());
    _ = use_event_listener_with_options(window(), ev::keydown, on_key, capture_phase());
}
