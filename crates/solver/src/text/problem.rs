//! Why there is no answer, in words for the player.

use super::prose::{list, thousands};
use crate::edgework::Missing;

/// What is wrong, in a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct Problem {
    /// The sentence for the player.
    pub text: String,
    /// The place in the text that is at fault, if there is one.
    pub excerpt: Option<Excerpt>,
    /// How many cells too many or too few there are, if that is the only fault.
    pub(crate) cells_off: Option<usize>,
}

/// The word at fault, with a little of the text on either side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// Where the word starts, in bytes.
    pub(crate) at: usize,
    /// The text just before the word.
    pub before: String,
    /// The word at fault.
    pub word: String,
    /// The text just after the word.
    pub after: String,
}

impl Problem {
    /// Where the word at fault starts in a readout, in bytes, if one word is to blame. A fault in
    /// the edgework has none.
    pub fn position(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.at)
    }

    /// A problem that points at no word.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            excerpt: None,
            cells_off: None,
        }
    }

    /// Refuses text over a limit without reading past the limit.
    pub fn unless_within(limit: usize, what: &str, text: &str) -> Result<(), Self> {
        match text.chars().nth(limit) {
            None => Ok(()),
            Some(_) => Err(Self::new(format!(
                "The {what} is too long: the limit is {} characters.",
                thousands(limit)
            ))),
        }
    }
}

impl From<Missing> for Problem {
    fn from(missing: Missing) -> Self {
        let names = missing.pieces().iter().map(|piece| piece.name());
        Self::new(format!("The answer needs the bomb's {}.", list(names)))
    }
}
