//! A key that is held down repeats, and each repeat of Enter would press a button again.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener_with_options;

use super::element::is_inside;
use super::events::capture_phase;

/// Has a held Enter press a button or a link once, even if that moves the focus to another.
pub(crate) fn press_once() {
    let on_key = |event: KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" && is_inside(&event_target(&event), "button, a")
        {
            event.prevent_default();
        }
    };
    _ = use_event_listener_with_options(window(), ev::keydown, on_key, capture_phase());
}
