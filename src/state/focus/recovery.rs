//! A browser drops the focus on the body when its element is removed, and tells nobody.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_element::{UseMutationObserverOptions, use_mutation_observer_with_options};
use leptos_use_event_listener::use_event_listener;
use web_sys::Element;

use crate::browser::element::after_render;

/// `recover` must act at once. If it waited, it could take the focus from whatever asks for it next.
pub(super) fn on_focus_dropped(recover: impl Fn() + Copy + 'static) {
    let holder = StoredValue::new_local(None::<Element>);
    _ = use_event_listener(window(), ev::focusin, move |event| {
        holder.set_value(Some(event_target(&event)));
    });
    let on_change = move |_, _| {
        let removed = holder
            .write_value()
            .take_if(|holder| !holder.is_connected());
        if removed.is_some() {
            // Whatever replaces the element gets the first chance to ask for the focus.
            after_render(move || {
                if document().active_element() == document().body().map(Into::into) {
                    recover();
                }
            });
        }
    };
    let options = UseMutationObserverOptions::default()
        .child_list(true)
        .subtree(true);
    use_mutation_observer_with_options("body", on_change, options);
}
