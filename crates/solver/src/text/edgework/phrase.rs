//! A phrase of a line of edgework, and what it says.

use std::ops::Range;

use super::tokens::Token;
use crate::bomb::Serial;
use crate::edgework::{Indicator, Piece, Port};
use crate::text::problem::Problem;
use crate::text::prose::clipped;

pub(super) struct Phrase<'a> {
    pub(super) meaning: Meaning,
    /// The phrase's words, of which there is at least one.
    pub(super) words: &'a [Token<'a>],
}

/// The meaning of the phrase that some words start with, and how many of them it takes.
pub(super) type Found = Option<(Meaning, usize)>;

pub(super) enum Meaning {
    Serial(Serial),
    RuleSeed(i32),
    /// A piece's number. For the indicators or the plates, that is how many there are.
    Number(Piece, u32),
    /// So many holders with so many batteries in each, as in `2x[3]`.
    Holders(u32, u32),
    /// An indicator's label. It is lit if it has a star.
    Indicator(Indicator),
    /// "Lit" or "unlit".
    Light(bool),
    /// How many indicators are lit, or unlit.
    LightCount(bool, u32),
    Plates(Vec<Vec<Port>>),
    /// Ports that are not said to be on any one plate.
    Ports(Vec<Port>),
    /// A noun with no number, as in `Ports: DVI`. Its piece must come next.
    Heading(Piece),
    /// Widgets that the line says it does not know, as in `ports=?`.
    Unknown(Piece),
    /// An indicator whose label can't be read. The module counts it all the same.
    Unreadable,
    /// A widget that is covered, which may be of any kind.
    Hidden,
    /// A widget that no module here uses.
    Harmless,
    /// Words about the line and not the bomb, such as "Edgework".
    Aside,
    /// A word in no phrase, until its neighbours have settled what it is.
    Stray,
    /// A fault, with the piece that the phrase was meant to give if that can be told.
    Fault(Option<Piece>, Problem),
}

impl Phrase<'_> {
    pub(super) fn first(&self) -> &Token<'_> {
        &self.words[0]
    }

    pub(super) fn last(&self) -> &Token<'_> {
        &self.words[self.words.len() - 1]
    }

    /// The phrase's place in the line, in bytes.
    pub(super) fn span(&self) -> Range<usize> {
        self.first().at..self.last().end()
    }

    /// The phrase's first word, short enough for a message.
    pub(super) fn quoted(&self) -> String {
        format!("“{}”", clipped(self.first().text))
    }

    /// Whether it has an equals sign, as `ports=3` does.
    pub(super) fn has_equals(&self) -> bool {
        self.words.iter().any(Token::is_before_equals)
    }

    /// The piece that it is about.
    pub(super) fn piece(&self) -> Option<Piece> {
        self.meaning.piece()
    }
}

impl Meaning {
    pub(super) fn fault(piece: impl Into<Option<Piece>>, text: impl Into<String>) -> Self {
        Self::Fault(piece.into().map(Piece::in_line), Problem::new(text))
    }

    pub(super) fn piece(&self) -> Option<Piece> {
        match *self {
            Self::Serial(_) => Some(Piece::Serial),
            Self::RuleSeed(_) => Some(Piece::RuleSeed),
            Self::Number(piece, _) | Self::Heading(piece) | Self::Unknown(piece) => {
                Some(piece.in_line())
            }
            Self::Holders(..) => Some(Piece::Batteries),
            Self::Indicator(_) | Self::Light(_) | Self::LightCount(..) | Self::Unreadable => {
                Some(Piece::Indicators)
            }
            Self::Plates(_) | Self::Ports(_) => Some(Piece::Ports),
            Self::Hidden | Self::Harmless | Self::Aside | Self::Stray => None,
            Self::Fault(piece, _) => piece,
        }
    }
}
