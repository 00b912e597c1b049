//! The desk, as a signal that components read through memos.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::browser::storage::Browser;
use play::app::desk::Desk;
use play::app::session::Session;
use play::puzzle::board::Showing;
use play::puzzle::mode::Mode;
use solver::edgework::Piece;

/// A memo can run once more after the desk has gone on to another puzzle, just before its page is
/// taken down. So whatever it reads of the desk must have a value for any puzzle.
#[derive(Clone, Copy)]
pub(crate) struct DeskSignal {
    desk: RwSignal<Desk, LocalStorage>,
    /// Tells one opened puzzle from the next.
    pub(crate) opening: Memo<u32>,
    pub(crate) mode: Memo<Mode>,
    pub(crate) showing: Memo<Showing>,
    /// The edgework that the open puzzle needs and lacks.
    pub(crate) missing: Memo<Vec<Piece>>,
    /// Fires when another tab may have changed what is stored.
    pub(crate) stored_elsewhere: Trigger,
}

pub(super) fn provide() {
    let desk = RwSignal::new_local(Desk::new(Box::new(Browser::new())));
    let stored_elsewhere = Trigger::new();
    provide_context(DeskSignal {
        desk,
        opening: Memo::new(move |_| desk.read().openings()),
        mode: Memo::new(move |_| desk.read().session().mode()),
        showing: Memo::new(move |_| desk.read().session().showing()),
        missing: Memo::new(move |_| desk.read().session().game().missing()),
        stored_elsewhere,
    });
    _ = use_event_listener(window(), ev::storage, move |event| {
        match event.key() {
            Some(name) => desk.write().hear_of(&name),
            None => desk.write().refresh(),
        }
        stored_elsewhere.notify();
    });
    // A phone may end a hidden tab with no further word.
    _ = use_event_listener(document(), ev::visibilitychange, move |_| {
        desk.write().keep_clock()
    });
    // A page that the browser kept for Back has heard nothing in the meantime.
    _ = use_event_listener(window(), ev::pageshow, move |event| {
        if event.persisted() {
            desk.write().refresh();
            stored_elsewhere.notify();
        }
    });
}

pub(crate) fn use_desk() -> DeskSignal {
    expect_context()
}

impl DeskSignal {
    /// A part of the desk. What reads it runs again only when that part changes.
    pub(crate) fn select<T>(self, part: impl Fn(&Desk) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.with(&part))
    }

    /// A part of the open session.
    pub(crate) fn session<T>(self, part: impl Fn(&Session) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.select(move |desk| part(desk.session()))
    }

    /// Follows every change. Prefer [`Self::select`].
    pub(crate) fn with<T>(self, read: impl FnOnce(&Desk) -> T) -> T {
        read(&self.desk.read())
    }

    /// Reads without following, as a handler does.
    pub(crate) fn peek<T>(self, read: impl FnOnce(&Desk) -> T) -> T {
        read(&self.desk.read_untracked())
    }

    pub(crate) fn update<T>(self, change: impl FnOnce(&mut Desk) -> T) -> T {
        change(&mut self.desk.write())
    }

    /// Changes the open session, and saves it.
    pub(crate) fn act(self, action: impl FnOnce(&mut Session)) {
        self.update(|desk| desk.act(action));
    }

    pub(crate) fn shows_timeline(self) -> bool {
        self.showing.get() == Showing::Timeline
    }

    pub(crate) fn is_generated(self) -> bool {
        self.mode.get() == Mode::Generated
    }
}
