//! The state that views share, and the root of the page.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::clipboard::{Copied, Toast};
use super::header::Header;
use super::home::Home;
use super::keys::KeyList;
use super::notices::Notices;
use super::preferences::Preferences;
use super::storage::Browser;
use super::workbench::Workbench;
use super::{PUZZLES, address, keys, page, sound};
use crate::play::desk::Desk;
use crate::play::session::Session;

#[derive(Clone, Copy)]
pub(super) struct App {
    pub(super) desk: RwSignal<Desk, LocalStorage>,
    pub(super) preferences: Preferences,
    pub(super) copied: RwSignal<Option<Copied>>,
    /// The id of the element in which the player last entered a puzzle.
    pub(super) entry: StoredValue<&'static str>,
}

pub(super) fn app() -> App {
    expect_context()
}

impl App {
    /// Follows one aspect of the open session.
    pub(super) fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        aspect: fn(&Session) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| self.desk.with(|desk| aspect(desk.session())))
    }

    /// Follows one aspect of the desk.
    pub(super) fn survey<T: PartialEq + Send + Sync + 'static>(
        self,
        aspect: fn(&Desk) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| self.desk.with(aspect))
    }

    pub(super) fn act(self, action: impl FnOnce(&mut Session)) {
        self.desk.write().act(action);
    }

    /// A button's handler that changes the open session.
    pub(super) fn acting(self, action: fn(&mut Session)) -> Callback<()> {
        Callback::new(move |()| self.act(action))
    }

    /// A button's handler that changes the desk.
    pub(super) fn doing(self, action: fn(&mut Desk)) -> Callback<()> {
        Callback::new(move |()| self.desk.update(action))
    }

    pub(super) fn new_puzzle(self) {
        self.desk.write().new_puzzle();
        let is_generated = self.desk.read_untracked().session().is_generated();
        focus(if is_generated { "board" } else { self.entry.get_value() });
    }

    pub(super) fn toggle_solution(self) {
        self.act(
            |session| if session.answer().is_some() { session.hide() } else { session.reveal() },
        );
        focus("read-back");
    }
}

/// Focuses an element once the change in hand has been drawn.
pub(super) fn focus(id: &'static str) {
    let try_focus = move || {
        let element = document().get_element_by_id(id)?.dyn_into::<web_sys::HtmlElement>().ok()?;
        let options = web_sys::FocusOptions::new();
        // On a phone the answer is below the board, and the timeline should stay in view.
        options.set_prevent_scroll(id == "read-back");
        element.focus_with_options(&options).ok()
    };
    if try_focus().is_none() {
        set_timeout(move || _ = try_focus(), std::time::Duration::ZERO);
    }
}

#[component]
pub(super) fn Root() -> impl IntoView {
    let kinds = PUZZLES.iter().map(|page| page.kind).collect();
    let desk = RwSignal::new_local(Desk::new(Box::new(Browser), kinds));
    let app = App {
        desk,
        preferences: Preferences::new(desk),
        copied: RwSignal::new(None),
        entry: StoredValue::new("board"),
    };
    provide_context(app);
    address::follow(app);
    keys::listen(app);
    sound::accompany(app);
    window_event_listener(leptos::ev::storage, move |_| desk.write().refresh());

    let slug = app.survey(|desk| desk.page().to_owned());
    let content = move || match page(&slug.read()) {
        Some(page) => {
            document().set_title(&format!("{} · Cellmate", page.kind.name));
            view! { <Workbench page /> }.into_any()
        }
        None => {
            document().set_title("Cellmate");
            view! { <Home /> }.into_any()
        }
    };
    view! {
        <div class="sprites" aria-hidden="true" inner_html=include_str!("sprites.svg") />
        <Header />
        <main class:lettered=app.preferences.letters>
            <Notices />
            {content}
            <Toast />
        </main>
        <KeyList />
    }
}
