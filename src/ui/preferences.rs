//! The choices that are remembered: theme, sound and letters on colours.

use leptos::prelude::{document, window};

use crate::play::desk::Desk;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Preference {
    Dark,
    Muted,
    Letters,
}

impl Preference {
    pub(super) fn is_on(self, desk: &Desk) -> bool {
        let system = || self == Self::Dark && matches_media("(prefers-color-scheme: dark)");
        self.chosen(desk).unwrap_or_else(system)
    }

    pub(super) fn switch(self, desk: &mut Desk) {
        desk.store
            .set(self.key(), Some(&(!self.is_on(desk)).to_string()));
    }

    fn chosen(self, desk: &Desk) -> Option<bool> {
        desk.store.get(self.key())?.parse().ok()
    }

    fn key(self) -> &'static str {
        ["dark", "muted", "letters"][self as usize]
    }
}

pub(super) fn apply_theme(desk: &Desk) {
    let theme = Preference::Dark
        .chosen(desk)
        .map_or("system", |dark| if dark { "dark" } else { "light" });
    let stale = document()
        .document_element()
        .filter(|root| root.get_attribute("data-theme").as_deref() != Some(theme));
    stale.map(|root| root.set_attribute("data-theme", theme));
}

pub(super) fn matches_media(query: &str) -> bool {
    window()
        .match_media(query)
        .ok()
        .flatten()
        .is_some_and(|media| media.matches())
}
