//! What the player has chosen, or their system for them.

use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use leptos_use_preferences::{use_preferred_dark, use_prefers_reduced_motion};

use super::app::{AppSignal, use_app};
use play::app::App;
use play::app::preferences::Preference;
use play::puzzle::board::Room;

#[derive(Clone, Copy)]
pub(crate) struct Preferences {
    app: AppSignal,
    is_dark: Signal<bool>,
    answers_at_once: Memo<bool>,
    pub(crate) is_manual_only: Memo<bool>,
    pub(crate) is_muted: Memo<bool>,
    /// Whether colours are told apart by letters too.
    pub(crate) has_letters: Memo<bool>,
    pub(crate) reduces_motion: Signal<bool>,
    /// Whether there is a mouse. Without one, focusing a field is likely to open a keyboard.
    pub(crate) has_mouse: Signal<bool>,
    pub(crate) room: Memo<Room>,
}

pub(super) fn provide() {
    let app = use_app();
    let is_on = |preference: Preference| {
        app.saves
            .select(move |saves| preference.chosen(&saves.store) == Some(true))
    };
    let chosen_dark = app
        .saves
        .select(|saves| Preference::Dark.chosen(&saves.store));
    let system_dark = use_preferred_dark();
    // The style sheets change their layout at the same sizes.
    let is_narrow = use_media_query("(max-width: 860px)");
    let has_two_columns = use_media_query("(min-width: 601px) and (min-height: 600px)");
    let room = Memo::new(move |_| match (is_narrow.get(), has_two_columns.get()) {
        (false, _) => Room::Wide,
        (true, true) => Room::Tall,
        (true, false) => Room::Small,
    });
    provide_context(Preferences {
        room,
        is_manual_only: app.select(App::is_manual_only),
        app,
        is_dark: Signal::derive(move || chosen_dark.get().unwrap_or(system_dark.get())),
        answers_at_once: is_on(Preference::AnswersAtOnce),
        is_muted: is_on(Preference::Muted),
        has_letters: is_on(Preference::Letters),
        reduces_motion: use_prefers_reduced_motion(),
        has_mouse: use_media_query("(hover: hover)"),
    });

    Effect::new(move || {
        let theme = match chosen_dark.get() {
            None => "system",
            Some(true) => "dark",
            Some(false) => "light",
        };
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("data-theme", theme);
        }
    });
}

/// Gives a page its own memo of Manual only, which many views read. The tab's would keep some memory of
/// every reader.
pub(crate) fn provide_page_preferences() {
    let shared = use_preferences();
    provide_context(Preferences {
        is_manual_only: shared.app.select(App::is_manual_only),
        ..shared
    });
}

pub(crate) fn use_preferences() -> Preferences {
    expect_context()
}

impl Preferences {
    pub(crate) fn is_on(self, preference: Preference) -> bool {
        match preference {
            Preference::Dark => self.is_dark.get(),
            Preference::Muted => self.is_muted.get(),
            Preference::ManualOnly => self.is_manual_only.get(),
            Preference::Letters => self.has_letters.get(),
            Preference::AnswersAtOnce => self.answers_at_once.get(),
        }
    }

    pub(crate) fn switch(self, preference: Preference) {
        let is_on = untrack(|| self.is_on(preference));
        self.app.update(|app| preference.choose(app, !is_on));
    }
}
