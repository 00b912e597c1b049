//! A lesson in its place on a ladder.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::lesson::Lesson;
use crate::puzzle::kind::Kind;
use crate::puzzles;
use solver::NotCanonical;

/// A lesson's place on a ladder, written `the-crule/one-channel`.
#[derive(Clone, Copy, Debug, PartialEq, SerializeDisplay, DeserializeFromStr)]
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

    pub fn lesson(self) -> &'static Lesson {
        &self.top.ladder[self.place]
    }

    /// The puzzle that is played on it.
    pub(crate) fn kind(self) -> &'static Kind {
        self.lesson()
            .kind
            .and_then(puzzles::with_slug)
            .unwrap_or(self.top)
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

impl FromStr for Rung {
    type Err = NotCanonical;

    fn from_str(text: &str) -> Result<Self, NotCanonical> {
        let (top, lesson) = text.split_once('/').ok_or(NotCanonical)?;
        Self::all_of(puzzles::with_slug(top).ok_or(NotCanonical)?)
            .find(|rung| rung.lesson().slug == lesson)
            .ok_or(NotCanonical)
    }
}
