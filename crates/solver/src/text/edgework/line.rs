//! A line of edgework as it was typed, and what has been understood of it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::phrase::{Meaning, Phrase};
use super::tally::Tally;
use super::{grammar, stray, tokens, twitch};
use crate::edgework::{Edgework, Piece};
use crate::text::problem::Problem;
use crate::text::width::narrowed;

const MAX_LENGTH: usize = 10_000;

/// A line of edgework. It is saved as its text, so a reload gives back even a half-typed one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct EdgeworkLine {
    pub(super) text: String,
    pub(super) tally: Tally,
    /// Where each phrase is in the narrowed text, and what it is there for.
    pub(super) sources: Vec<(Role, Range<usize>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Gives(Piece),
    Hidden,
    Harmless,
    /// Words that could have been meant as any piece.
    NotUnderstood,
}

impl EdgeworkLine {
    /// Reads any text. What is not understood is kept as a fault.
    pub fn read(text: &str) -> Self {
        let mut line = Self {
            text: text.into(),
            ..Self::default()
        };
        if let Err(problem) = Problem::unless_within(MAX_LENGTH, "edgework", text) {
            line.tally.faults.push((None, problem));
            return line;
        }
        let text = narrowed(text);
        let words = tokens::split(&text);
        let has_parts = text.contains("//");
        let mut parts = grammar::parts(twitch::after_chat_prefix(&words), has_parts);
        stray::settle(&mut parts, has_parts);
        let is_printed = twitch::is_printed(&parts);
        let phrases: Vec<_> = parts.into_iter().flatten().collect();
        line.tally = Tally::of(&phrases, is_printed);
        line.sources = phrases.iter().filter_map(source).collect();
        line
    }

    /// All that the line makes known.
    pub fn edgework(&self) -> &Edgework {
        &self.tally.edgework
    }

    /// The first thing that is wrong with the line.
    pub fn problem(&self) -> Option<&Problem> {
        self.tally.faults.first().map(|(_, problem)| problem)
    }

    /// The first thing wrong that could change an answer that rests on these pieces.
    pub fn problem_in(&self, pieces: &[Piece]) -> Option<&Problem> {
        let matters = |faulty: Option<Piece>| {
            let mut used = pieces.iter();
            used.any(|piece| faulty.is_none_or(|faulty| faulty == piece.in_line()))
        };
        let fault = self.tally.faults.iter().find(|(piece, _)| matters(*piece));
        fault.map(|(_, problem)| problem)
    }

    /// Why one of these pieces is unknown, where the line has a widget that can't be read.
    pub fn doubt_in(&self, pieces: &[Piece]) -> Option<&Problem> {
        let matters = |doubted: Piece| pieces.iter().any(|piece| piece.in_line() == doubted);
        let doubt = self.tally.doubts.iter().find(|(piece, _)| matters(*piece));
        doubt.map(|(_, question)| question)
    }
}

fn source(phrase: &Phrase) -> Option<(Role, Range<usize>)> {
    let role = match phrase.meaning {
        Meaning::Hidden => Role::Hidden,
        Meaning::Harmless => Role::Harmless,
        Meaning::Fault(None, _) => Role::NotUnderstood,
        _ => Role::Gives(phrase.piece()?),
    };
    Some((role, phrase.span()))
}

impl From<String> for EdgeworkLine {
    fn from(text: String) -> Self {
        Self::read(&text)
    }
}

impl From<EdgeworkLine> for String {
    fn from(line: EdgeworkLine) -> Self {
        line.text
    }
}
