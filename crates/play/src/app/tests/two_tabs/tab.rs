//! A browser tab: its app, its history, and what it has heard of storage.

use std::collections::BTreeMap;

use crate::app::route::Route;
use crate::app::{App, Bookmark, actions};
use crate::testing::Memory;

pub(super) struct Tab {
    pub(super) app: App,
    /// The page that the present entry was made for.
    page: Route,
    /// The present entry is the last.
    pub(super) history: Vec<(Route, Bookmark)>,
    /// Storage as this tab last heard of it.
    heard: BTreeMap<String, String>,
}

impl Tab {
    pub(super) fn new(memory: &Memory) -> Self {
        let app = memory.tab(Route::Home);
        Self {
            history: vec![(Route::Home, Bookmark::of(&app))],
            page: Route::Home,
            heard: BTreeMap::new(),
            app,
        }
    }

    pub(super) fn follow(&mut self, route: Route) {
        actions::visit::visit(&mut self.app, &route, None);
        self.page = self.app.navigation.page().clone();
        self.history.push((route, Bookmark::default()));
    }

    pub(super) fn return_to_last_entry(&mut self) {
        let (route, bookmark) = self.history.last().unwrap();
        actions::visit::visit(&mut self.app, route, Some(bookmark.clone()));
        self.page = self.app.navigation.page().clone();
    }

    /// Does what the router does after every change.
    pub(super) fn note_address(&mut self) {
        let page = self.app.navigation.page().clone();
        if page != self.page && (page.kind().is_none() || self.page.kind().is_none()) {
            self.history.push((page.clone(), Bookmark::default()));
        }
        self.page = page;
        let (route, bookmark) = self.history.last_mut().unwrap();
        *route = self.app.address();
        *bookmark = Bookmark::of(&self.app);
    }

    pub(super) fn hear(&mut self, memory: &Memory) {
        let now = memory.items.borrow().clone();
        for name in now.keys().chain(self.heard.keys()) {
            if now.get(name) != self.heard.get(name) {
                self.app.on_storage_change(Some(name));
            }
        }
        self.heard = now;
        self.note_address();
    }
}
