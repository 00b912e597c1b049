//! A touch screen may have a keyboard too, which only a key can tell.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener_with_options;

use crate::browser::element::is_typing;
use crate::browser::events::capture_phase;

/// Sets `data-keyboard` on the root, for the style sheets.
pub(super) fn note_first_use() {
    let on_key = |event: ev::KeyboardEvent| {
        // A keyboard on the screen sends keys to a field as well, but it has no Tab.
        let is_real = !is_typing() || event.key() == "Tab";
        if is_real && let Some(root) = document().document_element() {
            _ = root.toggle_attribute_with_force("data-keyboard", true);
        }
    };
    _ = use_event_listener_with_options(window(), ev::keydown, on_key, capture_phase());
}
