//! Keeps the address bar and the desk in step.

use leptos::prelude::*;

use super::app::App;
use crate::play::desk::Bookmark;
use crate::play::link::Link;

pub(super) fn follow(app: App) {
    let visit = move || {
        let link = Link::parse(&location().hash().unwrap_or_default());
        app.desk.write().visit(&link, bookmark().unwrap_or_default());
    };
    visit();
    window_event_listener(leptos::ev::hashchange, move |_| visit());

    let place = app.survey(|desk| (desk.openings(), desk.bookmark(), desk.address()));
    Effect::new(move || {
        let (_, bookmark, link) = place.get();
        let state = serde_json::to_string(&bookmark).unwrap_or_default();
        let hash = link.map(|link| link.to_string());
        // Safari refuses to do this very often, and the next change makes up for it.
        _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&state.into(), "", hash.as_deref()));
    });
}

pub(super) fn go(link: &Link) {
    _ = location().set_hash(&link.to_string());
}

/// Adds a history entry without opening its link.
pub(super) fn push(link: &Link) {
    let hash = link.to_string();
    _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&"".into(), "", Some(&hash)));
}

pub(super) fn absolute(link: &Link) -> String {
    let address = location().href().unwrap_or_default();
    format!("{}{link}", address.split('#').next().unwrap_or_default())
}

fn bookmark() -> Option<Bookmark> {
    serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
}
