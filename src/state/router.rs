//! Keeps the address bar and the desk in step.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsValue;

use super::desk::{DeskSignal, use_desk};
use play::app::desk::{Bookmark, Desk};
use play::app::route::Route;
use solver::text::link::Link;

#[derive(Clone, Copy)]
pub(crate) struct Router {
    desk: DeskSignal,
    /// The hash as the desk last knew it. Any other is a new link, whose event has yet to come.
    known_hash: StoredValue<String>,
    arrival: StoredValue<Arrival>,
}

/// How the present page was reached.
#[derive(Clone, Copy)]
pub(super) enum Arrival {
    /// `left_at` is how far down the last page was scrolled.
    Link { left_at: f64 },
    /// The player came by Back or Forward.
    Return,
}

impl Arrival {
    fn by_link() -> Self {
        let left_at = window().scroll_y().unwrap_or_default();
        Self::Link { left_at }
    }
}

pub(super) fn provide() {
    let desk = use_desk();
    let router = Router {
        desk,
        known_hash: StoredValue::default(),
        arrival: StoredValue::new(Arrival::Return),
    };
    provide_context(router);
    router.follow_address_bar();
    _ = use_event_listener(window(), ev::hashchange, move |_| {
        router.follow_address_bar()
    });

    // The page and the opening are followed too: a new one needs its history entry filled in, even
    // if its link and its bookmark are the same.
    let entry = desk.select(|desk| {
        (
            desk.page().clone(),
            desk.openings(),
            desk.address(),
            desk.bookmark(),
        )
    });
    Effect::new(move || {
        entry.with(|(_, _, link, bookmark)| router.replace_entry(link.as_ref(), bookmark));
    });
}

pub(crate) fn use_router() -> Router {
    expect_context()
}

/// The link as someone else would open it.
pub(crate) fn absolute(link: &Link) -> String {
    let address = location().href().unwrap_or_default();
    format!("{}{link}", address.split('#').next().unwrap_or_default())
}

impl Router {
    /// Opens a route at once. Setting the hash would open it later, and lose the keys between.
    pub(crate) fn open(self, route: &Route) {
        self.push_entry(route);
        self.desk.update(|desk| desk.visit(route, None));
    }

    /// Makes a change that may lead to another page. That is a step, which Back undoes, unless it
    /// only leads from one puzzle to another.
    pub(crate) fn go(self, change: impl FnOnce(&mut Desk)) {
        let page = || self.desk.peek(|desk| desk.page().clone());
        let left = page();
        self.desk.update(change);
        let reached = page();
        if reached != left && (left.kind().is_none() || reached.kind().is_none()) {
            self.push_entry(&reached);
        }
    }

    /// Makes a change within a page that is a step all the same, so that Back undoes it.
    pub(crate) fn step(self, change: impl FnOnce(&mut Desk)) {
        self.push_entry(&self.desk.peek(|desk| desk.page().clone()));
        self.desk.update(change);
    }

    pub(super) fn arrival(self) -> Arrival {
        self.arrival.get_value()
    }

    fn follow_address_bar(self) {
        let route = Route::parse(&hash());
        let bookmark = stored_bookmark();
        self.arrival.set_value(match bookmark {
            Some(_) => Arrival::Return,
            None => Arrival::by_link(),
        });
        self.known_hash.set_value(hash());
        self.desk.update(|desk| desk.visit(&route, bookmark));
    }

    fn push_entry(self, route: &Route) {
        self.arrival.set_value(Arrival::by_link());
        if let Ok(history) = window().history() {
            _ = history.push_state_with_url(&JsValue::NULL, "", Some(&route.to_string()));
            self.known_hash.set_value(hash());
        }
    }

    /// Stores the bookmark in the present history entry, and shows the link, if there is one.
    fn replace_entry(self, link: Option<&Link>, bookmark: &Bookmark) {
        if *self.known_hash.read_value() != hash() {
            return;
        }
        let is_unchanged = link.is_none() && stored_bookmark().as_ref() == Some(bookmark);
        if let Ok(history) = window().history()
            && !is_unchanged
        {
            let state = serde_json::to_string(bookmark).unwrap_or_default();
            let address = link.map(Link::to_string);
            // Safari refuses to do this very often, and the next change makes up for it.
            _ = history.replace_state_with_url(&state.into(), "", address.as_deref());
            self.known_hash.set_value(hash());
        }
    }
}

fn hash() -> String {
    location().hash().unwrap_or_default()
}

/// The bookmark of the present history entry.
fn stored_bookmark() -> Option<Bookmark> {
    let state = window().history().ok()?.state().ok()?;
    serde_json::from_str(&state.as_string()?).ok()
}
