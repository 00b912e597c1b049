//! Keeps the address bar and the app in step.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsValue;

use super::app::{AppSignal, use_app};
use play::app::App;
use play::app::Bookmark;
use play::app::actions;
use play::app::route::Route;
use solver::text::link::Link;

#[derive(Clone, Copy)]
pub(crate) struct Router {
    app: AppSignal,
    /// The hash as the app last knew it. Any other is a new link, whose event has yet to come.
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
    let app = use_app();
    let router = Router {
        app,
        known_hash: StoredValue::default(),
        arrival: StoredValue::new(Arrival::Return),
    };
    provide_context(router);
    router.follow_address_bar();
    _ = use_event_listener(window(), ev::hashchange, move |_| {
        router.follow_address_bar()
    });

    // Each arrival needs its history entry filled in, even if its address and its bookmark are those
    // of the last.
    let entry = app.select(|app| (app.navigation.arrivals(), app.address(), Bookmark::of(app)));
    Effect::new(move || entry.with(|(_, route, bookmark)| router.replace_entry(route, bookmark)));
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
        self.app
            .update(|app| actions::visit::visit(app, route, None));
    }

    /// Opens a route as the player's own choice, so that its puzzle is stored at once.
    pub(crate) fn start(self, route: &Route) {
        self.push_entry(route);
        self.app.update(|app| actions::start::at(app, route));
    }

    /// Makes a change that may lead to another page. That is a step, which Back undoes, unless it
    /// only leads from one puzzle to another.
    pub(crate) fn go(self, change: impl FnOnce(&mut App)) {
        let page = || self.app.peek(|app| app.navigation.page().clone());
        let left = page();
        self.app.update(change);
        let reached = page();
        if reached != left && (left.kind().is_none() || reached.kind().is_none()) {
            self.push_entry(&reached);
        }
    }

    /// Makes a change within a page that is a step all the same, so that Back undoes it.
    pub(crate) fn step(self, change: impl FnOnce(&mut App)) {
        self.push_entry(&self.app.peek(|app| app.navigation.page().clone()));
        self.app.update(change);
    }

    pub(super) fn arrival(self) -> Arrival {
        self.arrival.get_value()
    }

    fn follow_address_bar(self) {
        let bookmark = stored_bookmark();
        self.arrival.set_value(match bookmark {
            Some(_) => Arrival::Return,
            None => Arrival::by_link(),
        });
        self.known_hash.set_value(hash());
        self.app
            .update(|app| actions::visit::follow_address(app, &hash(), bookmark));
    }

    fn push_entry(self, route: &Route) {
        self.arrival.set_value(Arrival::by_link());
        if let Ok(history) = window().history() {
            _ = history.push_state_with_url(&JsValue::NULL, "", Some(&route.to_string()));
            self.known_hash.set_value(hash());
        }
    }

    /// Shows the route in the address bar, and stores the bookmark in the present history entry.
    fn replace_entry(self, route: &Route, bookmark: &Bookmark) {
        if *self.known_hash.read_value() != hash() {
            return;
        }
        // An address that says the same in another spelling stays as it was written.
        let address = (Route::parse(&hash()) != *route).then(|| route.to_string());
        let is_unchanged = address.is_none() && stored_bookmark().as_ref() == Some(bookmark);
        if let Ok(history) = window().history()
            && !is_unchanged
        {
            let state = serde_json::to_string(bookmark).unwrap_or_default();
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
