//! Typing a readout, and telling a correction from another puzzle that is typed over this one.
//!
//! An edit to part of the readout is always a correction. Typing that replaces all of it starts
//! another module, so the work, the bomb and the place in the rail stay with the one before.

use serde_json::value::RawValue;

use super::{MAX_READOUT, Session};
use crate::play::problem::Problem;

/// Someone who pastes or types a readout again, to mend it, changes no more values than this.
const MOST_MENDED: usize = 2;

/// How the readout field's text came to change.
#[derive(Clone, Copy, Default)]
pub(crate) struct Typing {
    pub(crate) is_pasted: bool,
    /// Whether all of the old text was selected.
    pub(crate) replaces_all: bool,
}

/// The puzzle as it was, before typing that may turn out to replace it.
pub(super) struct Overtyping {
    readout: String,
    game: Box<RawValue>,
    /// The game's revision after the last key. Any other move ends the typing.
    revision: u32,
}

impl Session {
    /// Takes the readout field's new text.
    pub(crate) fn type_in(&mut self, text: &str, typing: Typing) {
        let is_erasing = text.len() < self.game.text().len();
        if typing.replaces_all || (is_erasing && !self.is_overtyping()) {
            self.begin_overtyping();
        } else if !is_erasing {
            self.overtyping = None;
        }
        let is_all_new = typing.replaces_all || text.trim().is_empty();
        self.overtype(is_all_new, |session| session.retype(text, typing.is_pasted));
    }

    pub(in crate::play) fn begin_overtyping(&mut self) {
        let readout = self.game.readout().filter(|_| self.module.is_some());
        self.overtyping = readout.map(|readout| Overtyping {
            readout,
            game: self.game.save(),
            revision: self.game.revision(),
        });
    }

    /// Makes a move that goes on from [`Self::begin_overtyping`]. `is_all_new` tells whether the
    /// whole readout has now been typed over.
    pub(in crate::play) fn overtype(&mut self, is_all_new: bool, typing: impl FnOnce(&mut Self)) {
        let goes_on = self.is_overtyping();
        let before = self.overtyping.take();
        typing(self);
        let Some(before) = before.filter(|_| goes_on) else {
            return;
        };
        if !is_all_new {
            let revision = self.game.revision();
            self.overtyping = Some(Overtyping { revision, ..before });
        } else if !self.mends(&before.readout) {
            self.successor = Some((self.game.text(), self.is_asked));
            self.change(|game| _ = game.load(&before.game));
        }
    }

    /// The text that was typed over this module, for the next one, and whether it was pasted.
    pub(in crate::play) fn take_successor(&mut self) -> Option<(String, bool)> {
        self.successor.take()
    }

    /// Replaces the readout, as a move of its own.
    pub(in crate::play) fn rewrite(&mut self, text: &str) {
        self.game.end_typing();
        self.retype(text, false);
        self.game.end_typing();
    }

    pub(crate) fn retype(&mut self, text: &str, is_pasted: bool) {
        self.refused = Problem::unless_within(MAX_READOUT, "readout", text).err();
        if self.refused.is_none() && !self.is_generated() {
            self.change(|game| game.retype(text));
            self.is_asked = is_pasted;
        }
    }

    fn is_overtyping(&self) -> bool {
        let revision = self.overtyping.as_ref().map(|before| before.revision);
        revision == Some(self.game.revision())
    }

    /// Whether the text is this readout again, with a value or two put right.
    fn mends(&self, readout: &str) -> bool {
        let (text, old) = (self.best_text(), Vec::from_iter(readout.split(' ')));
        let new: Vec<_> = text.split_whitespace().collect();
        let changed = new.iter().filter(|value| !old.contains(value)).count();
        let is_as_long = self.game.readout().is_some() || new.len() >= old.len();
        is_as_long && changed <= MOST_MENDED
    }
}
