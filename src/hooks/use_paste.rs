use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::browser::element::is_inside;

/// Offers text that is pasted anywhere but in the bomb's own fields. `take` tells whether it took
/// the text.
pub(crate) fn use_paste(take: impl Fn(&str) -> bool + 'static) {
    _ = use_event_listener(window(), ev::paste, move |event| {
        if is_inside(&event_target(&event), ".bomb-panel input") {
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
