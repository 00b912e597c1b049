//! The app, with a signal for each of its owners. Components read them through memos.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::browser::storage::Browser;
use play::app::{App, Bombs, Navigation, Notices, OpenPuzzle, Saves, Watched};

#[derive(Clone, Copy)]
pub(crate) struct AppSignal {
    app: StoredValue<App, LocalStorage>,
    pub(crate) saves: OwnerSignal<Saves>,
    pub(crate) bombs: OwnerSignal<Bombs>,
    pub(crate) open: OwnerSignal<Option<OpenPuzzle>>,
    pub(crate) navigation: OwnerSignal<Navigation>,
    pub(crate) notices: OwnerSignal<Notices>,
    /// Fires when another tab may have changed what is stored.
    pub(crate) stored_elsewhere: Trigger,
}

/// One owner. What follows it does not run again when only another changes.
pub(crate) struct OwnerSignal<Owner> {
    app: StoredValue<App, LocalStorage>,
    find: fn(&App) -> &Watched<Owner>,
    /// The owner's count of changes, as its readers last heard it.
    changes: StoredValue<u32>,
    /// A trigger is used once. Leptos never forgets the readers that have gone, so one that lasted
    /// would keep some memory of every page.
    next_change: StoredValue<ArcTrigger>,
}

pub(super) fn provide() {
    let stored = StoredValue::new_local(App::new(Box::new(Browser::new())));
    let app = AppSignal {
        app: stored,
        saves: OwnerSignal::new(stored, |app| &app.saves),
        bombs: OwnerSignal::new(stored, |app| &app.bombs),
        open: OwnerSignal::new(stored, |app| &app.open),
        navigation: OwnerSignal::new(stored, |app| &app.navigation),
        notices: OwnerSignal::new(stored, |app| &app.notices),
        stored_elsewhere: Trigger::new(),
    };
    provide_context(app);
    let on_storage_change = move |name: Option<String>| {
        app.update(|app| app.on_storage_change(name.as_deref()));
        app.stored_elsewhere.notify();
    };
    _ = use_event_listener(window(), ev::storage, move |event| {
        on_storage_change(event.key())
    });
    // A phone may end a hidden tab with no further word.
    _ = use_event_listener(document(), ev::visibilitychange, move |_| {
        app.update(App::save_clock)
    });
    // A page that the browser kept for Back has heard nothing in the meantime.
    _ = use_event_listener(window(), ev::pageshow, move |event| {
        if event.persisted() {
            on_storage_change(None);
        }
    });
}

pub(crate) fn use_app() -> AppSignal {
    expect_context()
}

impl AppSignal {
    /// Something that rests on several owners. Prefer an owner's own `select`.
    pub(crate) fn select<T>(self, part: impl Fn(&App) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| {
            self.saves.track();
            self.bombs.track();
            self.open.track();
            self.navigation.track();
            self.notices.track();
            self.peek(&part)
        })
    }

    /// Reads without following, as a handler does.
    pub(crate) fn peek<T>(self, read: impl FnOnce(&App) -> T) -> T {
        read(&self.app.read_value())
    }

    /// Makes a change and stores it, and then wakes the readers of each owner that it touched.
    pub(crate) fn update<T>(self, change: impl FnOnce(&mut App) -> T) -> T {
        let outcome = change(&mut self.app.write_value());
        self.app.write_value().settle();
        // The page goes first, so that one which is being left is taken down before it is redrawn.
        if self.navigation.notify_if_changed() {
            // Browsing changes no save, so this is what drops the last page's readers of the saves.
            self.saves.notify();
        }
        self.saves.notify_if_changed();
        self.bombs.notify_if_changed();
        self.notices.notify_if_changed();
        self.open.notify_if_changed();
        outcome
    }
}

impl<Owner: 'static> OwnerSignal<Owner> {
    fn new(app: StoredValue<App, LocalStorage>, find: fn(&App) -> &Watched<Owner>) -> Self {
        Self {
            app,
            find,
            changes: StoredValue::default(),
            next_change: StoredValue::default(),
        }
    }

    /// A part of the owner. What reads it runs again only when that part changes.
    pub(crate) fn select<T>(self, part: impl Fn(&Owner) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| {
            self.track();
            self.peek(&part)
        })
    }

    pub(crate) fn peek<T>(self, read: impl FnOnce(&Owner) -> T) -> T {
        read((self.find)(&self.app.read_value()))
    }

    pub(crate) fn track(self) {
        self.next_change.read_value().track();
    }

    fn notify_if_changed(self) -> bool {
        let has_changed = self.count() != self.changes.get_value();
        if has_changed {
            self.notify();
        }
        has_changed
    }

    fn notify(self) {
        self.changes.set_value(self.count());
        let trigger = std::mem::take(&mut *self.next_change.write_value());
        trigger.notify();
    }

    fn count(self) -> u32 {
        (self.find)(&self.app.read_value()).changes()
    }
}

impl<Owner> Clone for OwnerSignal<Owner> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Owner> Copy for OwnerSignal<Owner> {}
