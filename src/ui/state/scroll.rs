//! Starts each new page at its top, and takes Back to the place where a list was left.

use std::collections::HashMap;

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use super::desk::use_desk;
use super::router::use_router;
use crate::ui::browser::element::after_render;
use crate::ui::hooks::on_change;

pub(super) fn follow_pages() {
    let desk = use_desk();
    let router = use_router();
    let page = move || desk.peek(|desk| desk.page().clone());

    // A puzzle's place is not kept: its board should be in view, since its clock may be running.
    let places = StoredValue::new(HashMap::new());
    _ = use_event_listener(window(), ev::scroll, move |_| {
        if page().kind().is_none() && router.is_settled() {
            let place = window().scroll_y().unwrap_or_default();
            places.write_value().insert(page().to_string(), place);
        }
    });

    let opened = desk.select(|desk| {
        (
            desk.page().clone(),
            desk.page().kind().map(|_| desk.openings()),
        )
    });
    on_change(opened, move || {
        let place = places.write_value().remove(&page().to_string());
        match place.filter(|_| router.has_returned()) {
            Some(place) => after_render(move || window().scroll_to_with_x_and_y(0.0, place)),
            None => window().scroll_to_with_x_and_y(0.0, 0.0),
        }
    });
}
