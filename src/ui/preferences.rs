//! The choices that are remembered: theme, sound and letters on colours.

use leptos::prelude::*;

use crate::play::desk::Desk;

#[derive(Clone, Copy)]
pub(super) struct Preferences {
    desk: RwSignal<Desk, LocalStorage>,
    /// None while the page follows the system.
    dark: Memo<Option<bool>>,
    pub(super) muted: Memo<bool>,
    pub(super) letters: Memo<bool>,
}

pub(super) fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

impl Preferences {
    pub(super) fn new(desk: RwSignal<Desk, LocalStorage>) -> Self {
        let stored = move |key| desk.read().store.get(key)?.parse::<bool>().ok();
        let flag = |key| Memo::new(move |_| stored(key).unwrap_or(false));
        let dark = Memo::new(move |_| stored("dark"));
        Effect::new(move || {
            let theme = dark.get().map_or("system", |dark| if dark { "dark" } else { "light" });
            document().document_element().map(|root| root.set_attribute("data-theme", theme));
        });
        Self { desk, dark, muted: flag("muted"), letters: flag("letters") }
    }

    pub(super) fn switch_theme(self) {
        let system = || matches_media("(prefers-color-scheme: dark)");
        self.remember("dark", !self.dark.get_untracked().unwrap_or_else(system));
    }

    pub(super) fn switch_sound(self) {
        self.remember("muted", !self.muted.get_untracked());
    }

    pub(super) fn switch_letters(self) {
        self.remember("letters", !self.letters.get_untracked());
    }

    fn remember(self, key: &str, value: bool) {
        self.desk.write().store.set(key, Some(&value.to_string()));
    }
}
