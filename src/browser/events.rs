//! The browser's events, as the plain data that `play` takes.

use leptos_use_event_listener::UseEventListenerOptions;
use web_sys::{KeyboardEvent, MouseEvent};

use play::puzzle::board::Modifier;
use play::puzzle::keys::KeyPress;

pub(crate) fn key_press(event: &KeyboardEvent) -> KeyPress {
    // A Mac's Option key reports itself as both Alt and AltGr.
    let has_alt_graph = event.get_modifier_state("AltGraph") && !event.alt_key();
    KeyPress {
        key: event.key(),
        code: event.code(),
        ctrl: event.ctrl_key() || event.meta_key() || has_alt_graph,
        alt: event.alt_key() || has_alt_graph,
        shift: event.shift_key(),
        is_held: event.repeat(),
    }
}

pub(crate) fn modifier(event: &MouseEvent) -> Modifier {
    match event.button() {
        // A Mac reports Ctrl+click as the right button.
        _ if event.ctrl_key() || event.meta_key() => Modifier::Ctrl,
        _ if event.shift_key() => Modifier::Shift,
        2 => Modifier::RightButton,
        _ => Modifier::Plain,
    }
}

/// Keys and screen readers click too, with no pointer.
pub(crate) fn is_by_pointer(click: &MouseEvent) -> bool {
    click.detail() > 0
}

/// The options of a listener on the window that must hear an event before its target does.
pub(crate) fn capture_phase() -> UseEventListenerOptions {
    UseEventListenerOptions::default().capture(true)
}
