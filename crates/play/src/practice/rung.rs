//! A lesson in its place on a ladder.

use std::fmt;

use crate::puzzle::kind::{Kind, Kinds};
use crate::puzzle::lesson::Lesson;

/// A lesson's place on a ladder, written `the-crule/one-channel`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    /// The puzzle that the ladder leads up to.
    pub top: &'static Kind,
    place: usize,
}

impl Rung {
    /// The rungs of a puzzle's ladder, from the lowest.
    pub fn all_of(top: &'static Kind) -> impl Iterator<Item = Self> {
        (0..top.ladder.len()).map(move |place| Self { top, place })
    }

    /// The rung that is written so.
    pub(crate) fn named(name: &str, kinds: Kinds) -> Option<Self> {
        let mut rungs = kinds.iter().flat_map(|&kind| Self::all_of(kind));
        rungs.find(|rung| rung.to_string() == name)
    }

    pub fn lesson(self) -> &'static Lesson {
        &self.top.ladder[self.place]
    }

    /// The puzzle that is played on it.
    pub(crate) fn kind(self) -> &'static Kind {
        self.lesson().kind.unwrap_or(self.top)
    }

    pub fn name(self) -> &'static str {
        self.lesson().name.unwrap_or(self.kind().name())
    }

    /// The rung's place on its ladder, from 1.
    pub fn number(self) -> usize {
        self.place + 1
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::all_of(self.top).nth(self.place + 1)
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.top.slug(), self.lesson().slug)
    }
}
