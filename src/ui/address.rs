//! Keeps the address bar and the desk in step.

use std::cell::RefCell;

use leptos::prelude::{location, window};

use super::model::{Model, update};
use crate::play::link::Link;

thread_local! {
    /// The hash and the state as the desk last knew them.
    static SHOWN: RefCell<(String, String)> = const { RefCell::new((String::new(), String::new())) };
}

/// Opens the link in the address bar.
pub(super) fn visit() {
    let link = Link::parse(&hash());
    let bookmark = state().and_then(|state| serde_json::from_str(&state).ok());
    update(|model| {
        model.shows_menu = false;
        model.desk.visit(&link, bookmark.unwrap_or_default());
        SHOWN.set((hash(), String::new()));
    });
}

pub(super) fn keep(model: &Model) {
    let desk = &model.desk;
    let link = desk.address().map(|link| match model.own_view() {
        Some(view) => (view.address)(model, link),
        None => link,
    });
    let shown = SHOWN.with_borrow(Clone::clone);
    let state = serde_json::to_string(&desk.bookmark()).unwrap_or_default();
    let wanted = (link.map_or_else(hash, |link| link.to_string()), state);
    // Any other hash is a new link whose event has yet to come.
    if wanted != shown && shown.0 == hash() {
        // Safari refuses to do this very often, and the next change makes up for it.
        let replace = |history: web_sys::History| {
            history.replace_state_with_url(
                &wanted.1.as_str().into(),
                "",
                Some(wanted.0.as_str()).filter(|hash| !hash.is_empty()),
            )
        };
        if window().history().and_then(replace).is_ok() {
            SHOWN.set((hash(), wanted.1));
        }
    }
}

/// Opens a link at once. By way of the address bar, the next keys would be lost.
pub(super) fn open(model: &mut Model, link: &Link) {
    push(link);
    model.pasted = Default::default();
    model.desk.visit(link, Default::default());
}

/// Adds a history entry without opening its link.
pub(super) fn push(link: &Link) {
    let address = link.to_string();
    _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&"".into(), "", Some(&address)));
    SHOWN.set((hash(), String::new()));
}

pub(super) fn absolute(link: &Link) -> String {
    let address = location().href().unwrap_or_default();
    format!("{}{link}", address.split('#').next().unwrap_or_default())
}

fn hash() -> String {
    location().hash().unwrap_or_default()
}

fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}
