//! Showing notices and offers, and acting on the player's reply.

use super::Desk;
use super::notice::{Notice, Offer};

impl Desk {
    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub(crate) fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    pub(crate) fn tell(&mut self, text: &str) {
        self.show_notice(text, false);
    }

    pub(super) fn tell_with_undo(&mut self, text: &str) {
        self.show_notice(text, true);
    }

    fn show_notice(&mut self, text: &str, can_undo: bool) {
        self.notice = Some(Notice {
            text: text.into(),
            can_undo,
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
