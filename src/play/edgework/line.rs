//! A line of edgework as it was typed, and what has been understood of it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::phrase::{self, Context, Meaning};
use super::tally::{Fault, Tally};
use super::tokens::{self, Token};
use super::{Piece, ports};
use crate::play::problem::Problem;
use crate::play::prose::{clipped, join};
use crate::play::puzzle::Kind;
use crate::solver::edgework::Edgework;

const MAX_LENGTH: usize = 10_000;

/// It is saved as its text, so that a reload gives back even a line that is half typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct EdgeworkLine {
    text: String,
    edgework: Edgework,
    faults: Vec<Fault>,
    ignored: Vec<Range<usize>>,
    /// Where each piece was given. None goes with the words of a fault that is in no one piece.
    sources: Vec<(Option<Piece>, Range<usize>)>,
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

    /// Twitch Plays prints no counts, so its line for the same bomb keeps those of this one.
    pub(crate) fn retyped(&self, text: &str) -> Self {
        let new = Self::read(text);
        let is_same_bomb =
            (self.edgework.serial).is_none_or(|old| new.edgework.serial == Some(old));
        if !is_same_bomb || self.text.contains("//") || !text.contains("//") {
            return new;
        }
        let counts = [Piece::Strikes, Piece::Solved].into_iter();
        let lacking = counts.filter(|&piece| new.source_of(Some(piece)).is_none());
        let kept = lacking.filter_map(|piece| piece.phrase(&self.edgework));
        Self::read(&join([text.to_owned()].into_iter().chain(kept), " "))
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn edgework(&self) -> &Edgework {
        &self.edgework
    }

    /// The first thing that is wrong with the line.
    pub(crate) fn problem(&self) -> Option<&Problem> {
        self.faults.first().map(|fault| &fault.problem)
    }

    /// The first thing wrong that could change the answer of such a puzzle.
    pub(crate) fn problem_for(&self, kind: &Kind) -> Option<&Problem> {
        let matters = |fault: &&Fault| {
            let mut used = kind.pieces();
            used.any(|piece| fault.piece.is_none_or(|faulty| faulty == piece.in_line()))
        };
        self.faults.iter().find(matters).map(|fault| &fault.problem)
    }

    /// The words that count for nothing.
    pub(crate) fn ignored(&self) -> impl Iterator<Item = String> {
        self.ignored
            .iter()
            .map(|span| clipped(&self.text[span.clone()]))
    }

    /// Sets one piece from a field of its own. Text that is not such a piece leaves it unknown.
    pub(crate) fn supply(&mut self, piece: Piece, text: &str) -> Result<(), Problem> {
        let text = match text.trim() {
            none if piece == Piece::Plates
                && ["0", "none"].contains(&&*none.to_ascii_lowercase()) =>
            {
                "no plates"
            }
            text => text,
        };
        let piece = piece.in_line();
        let outcome = phrase_for(piece, text);
        let phrase = match &outcome {
            Ok(phrase) => phrase.clone(),
            // An unknown seed counts as seed 1, so a mistyped one has to stay a fault.
            Err(_) if piece == Piece::RuleSeed => Some("seed=?".into()),
            Err(_) => None,
        };
        self.rewrite(piece, phrase);
        outcome.map(|_| ())
    }

    /// Counts the strikes or the solved modules up or down.
    pub(crate) fn count(&mut self, piece: Piece, by: i32) {
        let before = match piece {
            Piece::Strikes => self.edgework.strikes,
            _ => self.edgework.solved,
        };
        let number = before.unwrap_or(0).saturating_add_signed(by);
        self.rewrite(piece, Some(format!("{}={number}", piece.label())));
    }

    /// Writes the line out afresh with another phrase for one piece. Faults stay as they were typed.
    fn rewrite(&mut self, piece: Piece, phrase: Option<String>) {
        let phrases = Piece::ALL.map(|other| {
            if other == piece {
                phrase.clone()
            } else {
                other
                    .phrase(&self.edgework)
                    .or_else(|| self.source_of(Some(other)))
            }
        });
        let phrases = phrases.into_iter().chain([self.source_of(None)]);
        *self = Self::read(&join(phrases.flatten(), " "));
    }

    /// The words that gave a piece, as they were typed.
    fn source_of(&self, piece: Option<Piece>) -> Option<String> {
        let spans = self.sources.iter().filter(|(given, _)| *given == piece);
        let words = join(spans.map(|(_, span)| &self.text[span.clone()]), " ");
        Some(words).filter(|words| !words.is_empty())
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
        (self.edgework, self.faults) = tally.finish(has_parts);
    }

    fn note(&mut self, meaning: &Meaning, phrase: &[Token]) {
        let (first, last) = (phrase[0], phrase[phrase.len() - 1]);
        let span = first.at..last.end();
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
    let is_port = ports::starting(&[*token]).is_some() && !token.is("serial");
    is_port || token.is_bracket() || token.number_before('B').is_some()
}

/// Ignoring the number in `2 DVI` or `DVI x2` would give a wrong port count.
fn multiplier(tokens: &[Token], place: usize) -> Option<Problem> {
    let word = &tokens[place];
    let digits = word.text.trim_matches(['x', 'X']);
    let is_port = |token: &Token| ports::starting(&[*token]).is_some();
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

/// How a line gives what was typed in a piece's own field. None for an empty field.
fn phrase_for(piece: Piece, text: &str) -> Result<Option<String>, Problem> {
    if text.is_empty() {
        return Ok(None);
    }
    let line = match piece {
        Piece::Serial => EdgeworkLine::read(text),
        // Here "Serial" can only be a port, as it is in a line with parts.
        Piece::Ports => EdgeworkLine::read(&format!("// ports={text}")),
        _ => EdgeworkLine::read(&format!("{}={text}", piece.label())),
    };
    if let Some(fault) = line.faults.iter().find(|fault| fault.piece == Some(piece)) {
        return Err(fault.problem.clone());
    }
    let is_alone = line.ignored.is_empty() && line.sources.iter().all(|(of, _)| *of == Some(piece));
    match piece.phrase(&line.edgework) {
        Some(phrase) if is_alone => Ok(Some(phrase)),
        _ => Err(Problem::new(format!(
            "“{}” is not understood as the {}.",
            clipped(text),
            piece.name()
        ))),
    }
}
