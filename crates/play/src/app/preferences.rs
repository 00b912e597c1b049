//! The choices that are remembered: theme, sound, letters on colours and early answers.

use crate::storage::Store;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    Dark,
    Muted,
    Letters,
    /// Each answer shows as soon as its readout is complete.
    AnswersAtOnce,
}

impl Preference {
    /// The player's choice, if they have made one.
    pub fn chosen(self, store: &Store) -> Option<bool> {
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
            Self::AnswersAtOnce => "answers-at-once",
        }
    }
}
