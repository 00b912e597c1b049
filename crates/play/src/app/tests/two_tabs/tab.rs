//! A browser tab: its app, its history, and what it has heard of storage.

use std::collections::BTreeMap;

use crate::app::route::Route;
use crate::app::{App, Bookmark, actions};
use crate::testing::Memory;

pub(super) struct Tab {
    pub(super) app: App,
    /// Which browser it is in, and that browser's storage.
    pub(super) browser: usize,
    pub(super) memory: Memory,
    /// How often its page has been loaded again, which loses what is only in memory.
    pub(super) loads: usize,
    /// The page that the present entry was made for.
    page: Route,
    /// The present entry is the last.
    pub(super) history: Vec<(Route, Bookmark)>,
    /// Storage as this tab last heard of it.
    heard: BTreeMap<String, String>,
}

impl Tab {
    pub(super) fn new(browser: usize, memory: &Memory) -> Self {
        let app = memory.tab(Route::Home);
        Self {
            history: vec![(Route::Home, Bookmark::of(&app))],
            page: Route::Home,
            heard: memory.items.borrow().clone(),
            browser,
            loads: 0,
            memory: memory.clone(),
            app,
        }
    }

    pub(super) fn follow(&mut self, route: Route) {
        actions::visit::visit(&mut self.app, &route, None);
        self.page = self.app.navigation.page().clone();
        self.history.push((route, Bookmark::default()));
    }

    /// Closes it, and opens another in its place.
    pub(super) fn replace(&mut self) {
        *self = Self {
            loads: self.loads + 1,
            ..Self::new(self.browser, &self.memory)
        };
    }

    pub(super) fn reload(&mut self) {
        self.loads += 1;
        self.app = App::new(Box::new(self.memory.clone()));
        self.return_to_last_entry();
    }

    /// Whether the page says that a reload loses work.
    pub(super) fn warns(&self) -> bool {
        self.app.saves.store.refusal().is_some()
    }

    pub(super) fn return_to_last_entry(&mut self) {
        let (route, bookmark) = self.history.last().unwrap();
        actions::visit::visit(&mut self.app, route, Some(bookmark.clone()));
        self.page = self.app.navigation.page().clone();
    }

    /// Does what the page does after every change.
    pub(super) fn settle(&mut self) {
        self.app.settle();
        let page = self.app.navigation.page().clone();
        if page != self.page && (page.kind().is_none() || self.page.kind().is_none()) {
            self.history.push((page.clone(), Bookmark::default()));
        }
        self.page = page;
        let (route, bookmark) = self.history.last_mut().unwrap();
        *route = self.app.address();
        *bookmark = Bookmark::of(&self.app);
    }

    pub(super) fn hear(&mut self) {
        let now = self.memory.items.borrow().clone();
        for name in now.keys().chain(self.heard.keys()) {
            if now.get(name) != self.heard.get(name) {
                self.app.on_storage_change(Some(name));
            }
        }
        self.heard = now;
        self.settle();
    }
}
