//! Changes to a line of edgework, from its form, its counters and the fields that ask for a piece.
//!
//! A change to one piece leaves every other as known, or as unknown, as it was.

use super::line::{EdgeworkLine, Role};
use super::{covered, field};
use crate::edgework::Piece;
use crate::text::problem::Problem;
use crate::text::prose::{clipped, count, join};
use crate::text::width::narrowed;

impl EdgeworkLine {
    /// The line as it was typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the canonical line would say all that this one does.
    pub fn is_settled(&self) -> bool {
        self.tally.faults.is_empty() && self.tally.doubts.is_empty()
    }

    /// Whether the text of this piece is not understood.
    pub fn has_fault_in(&self, piece: Piece) -> bool {
        self.tally.has_fault_in(piece)
    }

    /// The widgets that no module here uses.
    pub fn ignored(&self) -> Vec<String> {
        let words = self.words_of(Role::Harmless);
        words.iter().map(|words| clipped(words)).collect()
    }

    /// What a piece's own field starts with. A list with a label that can't be read is there as it
    /// was typed, for the player to correct.
    pub fn draft(&self, piece: Piece) -> String {
        let is_doubted = piece == Piece::Indicators && self.doubt_in(&[piece]).is_some();
        if is_doubted && self.words_of(Role::Hidden).is_empty() {
            return join(self.words_of(Role::Gives(piece)), " ");
        }
        let value = piece.value(self.edgework());
        value.unwrap_or_default()
    }

    /// Whether one covered widget is all that keeps the widgets from being known.
    pub fn can_uncover(&self) -> bool {
        self.words_of(Role::Hidden).len() == 1 && {
            let shown = self.without_hidden();
            let mut widgets = Piece::ALL.into_iter().filter(|piece| piece.is_widget());
            widgets.all(|piece| !piece.is_missing(shown.edgework()))
        }
    }

    /// Sets one piece from a field of its own. Text that is not such a piece leaves it unknown.
    pub fn supply(&mut self, piece: Piece, text: &str) -> Result<(), Problem> {
        let outcome = field::value(piece, text).and_then(|value| self.unless_partial(piece, value));
        let piece = piece.in_line();
        match &outcome {
            Ok(Some(value)) => self.set(piece, Some(value)),
            // The line's own words say more than "unknown" would.
            _ if self.doubt_in(&[piece]).is_some() => {}
            // An unknown seed counts as seed 1, so a mistyped one has to stay a fault.
            Err(_) if piece == Piece::RuleSeed => self.set(piece, Some("?")),
            _ => self.set(piece, None),
        }
        outcome.map(|_| ())
    }

    /// Puts what was under the line's one `Hidden` in its place. "Other" is any harmless widget.
    pub fn uncover(&mut self, text: &str) -> Result<(), Problem> {
        let widget = covered::read(text)?;
        if !self.can_uncover() {
            return Ok(());
        }
        let before = self.edgework().clone();
        *self = self.without_hidden();
        let whole = covered::add(self.edgework().clone(), widget);
        for piece in Piece::ALL.into_iter().filter(|piece| piece.is_widget()) {
            if let Some(value) = piece.value(&whole).filter(|_| piece.is_missing(&before)) {
                self.set(piece, Some(&value));
            }
        }
        Ok(())
    }

    /// `value` is as the piece's own field has it.
    ///
    /// A line with no other question is written afresh. Any other is changed in place, so that its
    /// question stays: 2 holders make `G82DR9 3B 2` into `G82DR9 holders=2 batteries=3 2?`.
    pub fn set(&mut self, piece: Piece, value: Option<&str>) {
        let mut faulty = self.tally.faults.iter().map(|(piece, _)| *piece);
        let mut doubted = self.tally.doubts.iter().map(|(piece, _)| *piece);
        if faulty.all(|of| of == Some(piece)) && doubted.all(|of| of == piece) {
            *self = self.rewritten(piece, value);
            return;
        }
        let mut changed = self.with_replaced(piece, value, "");
        // New neighbours can make a stray number pass for a port count. A question mark stops that.
        let strays = |line: &Self| line.words_of(Role::NotUnderstood).len();
        if strays(&changed) < strays(self) {
            changed = self.with_replaced(piece, value, "?");
        }
        // What Twitch Plays leaves out is "none" only while its line keeps its shape.
        for other in Piece::ALL.into_iter().filter(|&other| other != piece) {
            let before = other.value(self.edgework());
            if other.value(changed.edgework()) != before {
                changed = changed.with_replaced(other, before.as_deref(), "");
            }
        }
        *self = changed;
    }

    /// Someone who is asked about one indicator may give that one alone, and lose the others.
    fn unless_partial(
        &self,
        piece: Piece,
        value: Option<String>,
    ) -> Result<Option<String>, Problem> {
        let shown = self.tally.indicators_shown;
        let is_short = |list: &String| {
            let line = Self::read(&piece.labelled(list));
            line.tally.indicators_shown < shown
        };
        if piece == Piece::Indicators
            && self.doubt_in(&[piece]).is_some()
            && value.as_ref().is_some_and(is_short)
        {
            let text = format!(
                "The line shows {}. Give them all.",
                count(shown, "indicator")
            );
            return Err(Problem::new(text));
        }
        Ok(value)
    }

    fn without_hidden(&self) -> Self {
        Self::read(&self.edited(|role, words| match role {
            Role::Hidden => String::new(),
            _ => words.into(),
        }))
    }

    /// The canonical line, with another value for one piece.
    fn rewritten(&self, piece: Piece, value: Option<&str>) -> Self {
        let phrases = Piece::ALL.into_iter().filter_map(|other| {
            if other != piece {
                return other.phrase(self.edgework());
            }
            let labelled = piece.labelled(value?);
            Some(
                piece
                    .phrase(Self::read(&labelled).edgework())
                    .unwrap_or(labelled),
            )
        });
        Self::read(&join(phrases, " "))
    }

    /// The line as it was typed, but for the words of one piece. `mark` follows each stray word.
    fn with_replaced(&self, piece: Piece, value: Option<&str>, mark: &str) -> Self {
        let mut phrases = match value {
            None if !piece.is_widget() => String::new(),
            _ => piece.labelled(value.unwrap_or("?")),
        };
        // "5 in 3" and `2x[3]` give both, so neither can be replaced alone.
        let partner = match piece {
            Piece::Batteries => Some(Piece::Holders),
            Piece::Holders => Some(Piece::Batteries),
            _ => None,
        };
        let partner = partner.and_then(|other| Some((other, other.value(self.edgework())?)));
        if let Some((other, value)) = &partner {
            phrases = format!("{phrases} {}", other.labelled(value));
        }
        let is_replaced =
            |of| of == piece || partner.as_ref().is_some_and(|(other, _)| *other == of);
        let text = self.edited(|role, words| match role {
            Role::Gives(of) if is_replaced(of) => std::mem::take(&mut phrases),
            Role::NotUnderstood => format!("{words}{mark}"),
            _ => words.into(),
        });
        Self::read(&join(
            text.split_whitespace().chain(phrases.split_whitespace()),
            " ",
        ))
    }

    /// The text, with each phrase as `edit` gives it.
    fn edited(&self, mut edit: impl FnMut(Role, &str) -> String) -> String {
        let text = narrowed(&self.text);
        let mut edited = String::new();
        let mut done = 0;
        for (role, span) in &self.sources {
            let words = &text[span.clone()];
            edited += &text[done..span.start];
            edited += &edit(*role, words);
            done = span.end;
        }
        edited + &text[done..]
    }

    fn words_of(&self, role: Role) -> Vec<String> {
        let text = narrowed(&self.text);
        let spans = self.sources.iter().filter(|(of, _)| *of == role);
        spans.map(|(_, span)| text[span.clone()].into()).collect()
    }
}
