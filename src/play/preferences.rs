//! The choices that are remembered: theme, sound and letters on colours.

use super::store::Store;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Preference {
    Dark,
    Muted,
    Letters,
}

impl Preference {
    /// None until the player has made a choice.
    pub(crate) fn chosen(self, store: &Store) -> Option<bool> {
        store.get(self.key())?.parse().ok()
    }

    pub(crate) fn choose(self, store: &mut Store, is_on: bool) {
        store.set_text(self.key(), &is_on.to_string());
    }

    fn key(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Muted => "muted",
            Self::Letters => "letters",
        }
    }
}
