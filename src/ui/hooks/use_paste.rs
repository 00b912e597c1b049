use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsCast;

use crate::ui::state::use_focus;

/// Offers text that is pasted anywhere but in the header. `take` tells whether it took the text.
pub(crate) fn use_paste(take: impl Fn(&str) -> bool + 'static) {
    let main = use_focus().main;
    _ = use_event_listener(window(), ev::paste, move |event| {
        let target: web_sys::Element = event_target(&event);
        let is_in_main = main
            .get_untracked()
            .is_some_and(|main| main.contains(Some(&target)));
        if !is_in_main && target.has_type::<web_sys::HtmlInputElement>() {
            return;
        }
        let text = event
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        if text.is_some_and(|text| !text.is_empty() && take(&text)) {
            event.prevent_default();
        }
    });
}
