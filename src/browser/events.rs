//! The browser's events, as the plain data that `play` takes.

use leptos_use_event_listener::UseEventListenerOptions;
use web_sys::{KeyboardEvent, MouseEvent};

use play::puzzle::board::Modifier;
use play::puzzle::highlight::Reach;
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
    // A Mac reports Ctrl+click as the right button, so the keys come first.
    match (
        event.alt_key(),
        event.ctrl_key() || event.meta_key(),
        event.shift_key(),
    ) {
        (true, false, false) | (_, true, true) => Modifier::Highlight(Reach::Cell),
        (true, false, true) => Modifier::Highlight(Reach::Row),
        (true, true, false) => Modifier::Highlight(Reach::Column),
        (false, true, false) => Modifier::Ctrl,
        (false, false, true) => Modifier::Shift,
        _ if event.button() == 2 => Modifier::RightButton,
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
