//! A line of edgework as it was typed, and what has been understood of it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::phrase::{self, Context, Meaning};
use super::port_names;
use super::tally::{Fault, Tally};
use super::tokens::{self, Token};
use crate::solver::edgework::{Edgework, Piece};
use crate::text::problem::Problem;
use crate::text::prose::clipped;

const MAX_LENGTH: usize = 10_000;

/// It is saved as its text, so that a reload gives back even a line that is half typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct EdgeworkLine {
    pub(super) text: String,
    pub(super) edgework: Edgework,
    pub(super) faults: Vec<Fault>,
    pub(super) ignored: Vec<Range<usize>>,
    /// Where each piece was given. None goes with the words of a fault that is in no one piece.
    pub(super) sources: Vec<(Option<Piece>, Range<usize>)>,
}

impl EdgeworkLine {
    pub(crate) fn read(text: &str) -> Self {
        let mut line = Self {
            text: text.into(),
            ..Self::default()
        };
        match Problem::unless_within(MAX_LENGTH, "edgework", text) {
            Ok(()) => line.take_all(tokens::after_chat_prefix(&tokens::split(text))),
            Err(problem) => {
                let piece = None;
                line.faults.push(Fault { piece, problem });
                line.sources.push((piece, 0..text.len()));
            }
        }
        line
    }

    pub(crate) fn edgework(&self) -> &Edgework {
        &self.edgework
    }

    /// The first thing that is wrong with the line.
    pub(crate) fn problem(&self) -> Option<&Problem> {
        self.faults.first().map(|fault| &fault.problem)
    }

    /// The first thing wrong that could change an answer that rests on these pieces.
    pub(crate) fn problem_in(&self, pieces: &[Piece]) -> Option<&Problem> {
        let matters = |fault: &&Fault| {
            let mut used = pieces.iter();
            used.any(|piece| fault.piece.is_none_or(|faulty| faulty == piece.in_line()))
        };
        self.faults.iter().find(matters).map(|fault| &fault.problem)
    }

    fn take_all(&mut self, tokens: &[Token]) {
        let has_parts = self.text.contains("//");
        let context = Context {
            has_parts,
            lists_widgets: has_parts || tokens.iter().any(is_listed_widget),
            has_serial: tokens.iter().any(Token::is_serial),
        };
        let mut tally = Tally::default();
        let mut next = 0;
        while next < tokens.len() {
            let (mut meaning, length) = phrase::read(&tokens[next..], context);
            if context.lists_widgets
                && length == 1
                && let Some(problem) = multiplier(tokens, next)
            {
                meaning = Meaning::Fault(Some(Piece::Ports), problem);
            }
            self.note(&meaning, &tokens[next..next + length]);
            tally.add(meaning);
            next += length;
        }
        let (edgework, faults) = tally.finish(has_parts);
        self.edgework = edgework;
        self.faults = faults;
    }

    fn note(&mut self, meaning: &Meaning, phrase: &[Token]) {
        let first = phrase[0];
        let span = first.at..phrase[phrase.len() - 1].end();
        match (meaning, self.ignored.last_mut()) {
            (Meaning::Filler, _) => {}
            // The words of one widget, such as `7.5V`, stay together.
            (Meaning::Ignored, Some(before))
                if before.end + first.gap.len() == span.start && !first.starts_part() =>
            {
                before.end = span.end;
            }
            (Meaning::Ignored, _) => self.ignored.push(span),
            _ => self.sources.push((meaning.piece(), span)),
        }
    }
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

fn is_listed_widget(token: &Token) -> bool {
    let is_port = port_names::named(token.text).is_some() && !token.is("serial");
    is_port || token.is_bracket() || token.number_before('B').is_some()
}

/// Ignoring the number in `2 DVI` or `DVI x2` would give a wrong port count.
fn multiplier(tokens: &[Token], place: usize) -> Option<Problem> {
    let word = &tokens[place];
    let digits = word.text.trim_matches(['x', 'X']);
    let is_port = |token: &Token| port_names::named(token.text).is_some();
    let follows_port = !word.starts_part() && tokens[..place].last().is_some_and(is_port);
    let next = tokens.get(place + 1).filter(|next| !next.starts_part());
    if !tokens::is_number(digits)
        || digits.len() > 2
        || !(follows_port || next.is_some_and(is_port))
    {
        return None;
    }
    Some(Problem::new(format!(
        "Does “{}” count a port? Name each port as often as it is there, as in DVI DVI.",
        clipped(word.text)
    )))
}
