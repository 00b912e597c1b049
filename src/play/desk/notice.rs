//! What the desk has to tell the player, and to offer them.

use std::sync::Arc;

use super::Desk;
use crate::play::storage::Entry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    /// Whether it tells of something that [`Desk::undo`] takes back.
    pub(crate) can_undo: bool,
    /// Tells it from an earlier notice with the same words.
    pub(crate) at: u64,
}

/// A choice about the open puzzle, which stays until it is taken or no longer applies.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Offer {
    /// Saved work on the puzzle that a link has just opened afresh.
    Resume(Arc<Entry>),
    /// The open module was typed over the one with this key, and may be meant to correct it.
    Correct(String),
    /// The open puzzle has been removed, in another tab or before Back.
    BringBack,
}

impl Desk {
    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub(crate) fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    pub(crate) fn tell(&mut self, text: &str) {
        self.notice = Some(Notice {
            text: text.into(),
            can_undo: false,
            at: self.now(),
        });
    }

    pub(crate) fn offer(&self) -> Option<Offer> {
        if self.library.is_removed(self.open_key()?) {
            return Some(Offer::BringBack);
        }
        self.offer.clone()
    }

    pub(crate) fn take_offer(&mut self) {
        match self.offer() {
            Some(Offer::Resume(entry)) => self.open_saved(&entry.key),
            Some(Offer::Correct(key)) => self.correct_instead(&key),
            Some(Offer::BringBack) => self.keep(),
            None => {}
        }
    }

    pub(crate) fn decline_offer(&mut self) {
        self.offer = None;
    }
}
