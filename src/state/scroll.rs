//! Starts each new page at its top, and takes Back to the place where a list was left.

use std::collections::HashMap;

use leptos::prelude::*;

use super::app::use_app;
use super::router::{Arrival, use_router};
use crate::browser::element::after_render;

pub(super) fn follow_pages() {
    let router = use_router();
    // Another puzzle is a new page too.
    let opened = use_app().select(|app| {
        let page = app.navigation.page().clone();
        let opening = app.open.as_ref().map(|open| open.opening);
        (page, opening)
    });
    let mut places = HashMap::new();
    Effect::watch(
        move || opened.get().0,
        move |page, last_page, _| {
            let place = match (router.arrival(), last_page) {
                (Arrival::Return, _) => places.get(&page.to_string()).copied(),
                // A puzzle's place is not kept: its board must show, since a clock may be running.
                (Arrival::Link { left_at }, Some(last_page)) if last_page.kind().is_none() => {
                    places.insert(last_page.to_string(), left_at);
                    None
                }
                (Arrival::Link { .. }, _) => None,
            };
            match place {
                Some(place) => after_render(move || window().scroll_to_with_x_and_y(0.0, place)),
                None => window().scroll_to_with_x_and_y(0.0, 0.0),
            }
        },
        false,
    );
}
