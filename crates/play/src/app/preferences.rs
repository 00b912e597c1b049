//! The choices that are remembered: theme, sound, letters on colours, early answers and Manual only.

use super::App;
use crate::storage::Store;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    Dark,
    Muted,
    Letters,
    /// Each answer shows as soon as its readout is complete.
    AnswersAtOnce,
    /// The page works out no part of a module's solution.
    ManualOnly,
}

impl Preference {
    const ALL: [Self; 5] = [
        Self::Dark,
        Self::Muted,
        Self::Letters,
        Self::AnswersAtOnce,
        Self::ManualOnly,
    ];

    pub(super) fn has_key(key: &str) -> bool {
        Self::ALL.iter().any(|preference| preference.key() == key)
    }

    /// The player's choice, if they have made one.
    pub fn chosen(self, store: &Store) -> Option<bool> {
        store.get(self.key())?.parse().ok()
    }

    pub fn choose(self, app: &mut App, is_on: bool) {
        if self == Self::ManualOnly {
            app.navigation.is_manual_tab = false;
        }
        app.saves.store.set_text(self.key(), &is_on.to_string());
        app.catch_up();
    }

    fn key(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Muted => "muted",
            Self::Letters => "letters",
            Self::AnswersAtOnce => "answers-at-once",
            Self::ManualOnly => "manual-only",
        }
    }
}
