//! Changes to a line of edgework, from its field, its form and the counters.

use super::line::EdgeworkLine;
use crate::solver::edgework::Piece;
use crate::text::problem::Problem;
use crate::text::prose::{clipped, join};

impl EdgeworkLine {
    pub(crate) fn text(&self) -> &str {
        &self.text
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
