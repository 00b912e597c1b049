//! A field that is full passes the focus on, so the Tab or Space that habit types must do nothing.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::{use_event_listener, use_event_listener_with_options};

use crate::browser::events::{capture_phase, key_press};

/// Swallows the very next key if it is a separator, while the focus stays where it was sent.
pub(super) fn swallow_after(has_moved_on: StoredValue<bool>) {
    let on_key = move |event: ev::KeyboardEvent| {
        if has_moved_on.get_value() && key_press(&event).is_separator() {
            event.prevent_default();
            event.stop_propagation();
        }
        has_moved_on.set_value(false);
    };
    _ = use_event_listener_with_options(window(), ev::keydown, on_key, capture_phase());
    _ = use_event_listener(window(), ev::focusout, move |_| {
        has_moved_on.set_value(false)
    });
}
