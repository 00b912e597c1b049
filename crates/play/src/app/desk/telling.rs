//! Showing notices and offers, and acting on the player's reply.

use super::Desk;
use super::notice::{Notice, Offer};

impl Desk {
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    pub fn tell(&mut self, text: &str) {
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

    pub fn offer(&self) -> Option<Offer> {
        if self.library.is_removed(self.open_key()?) {
            return Some(Offer::BringBack);
        }
        self.offer.clone()
    }

    pub fn take_offer(&mut self) {
        match self.offer() {
            Some(Offer::Resume(entry)) => self.open_saved(&entry.key),
            Some(Offer::Correct(key)) => self.correct_instead(&key),
            Some(Offer::BringBack) => self.keep(),
            None => {}
        }
    }

    pub fn decline_offer(&mut self) {
        self.offer = None;
    }
}
