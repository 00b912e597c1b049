//! Cuts the words of a line into phrases, from left to right.

use super::phrase::{Found, Meaning, Phrase};
use super::tokens::{Token, joined};
use super::{counts, indicators, ports, serial, twitch};

/// The phrases of each of the parts that `//` joins. A line without it is one part.
pub(super) fn parts<'a>(words: &'a [Token<'a>], has_parts: bool) -> Vec<Vec<Phrase<'a>>> {
    let parts = words.chunk_by(|_, word| !word.starts_part());
    parts.map(|part| phrases(part, has_parts)).collect()
}

pub(super) fn phrases<'a>(mut words: &'a [Token<'a>], has_parts: bool) -> Vec<Phrase<'a>> {
    let mut phrases: Vec<Phrase> = Vec::new();
    while !words.is_empty() {
        let before = phrases.last().map(|phrase| &phrase.meaning);
        let is_own_part = has_parts && before.is_none();
        let (meaning, length) = (is_own_part.then(|| twitch::harmless(words)).flatten())
            .or_else(|| serial::read(words, before, has_parts))
            .or_else(|| twitch::read(words))
            .or_else(|| with_article(words, before))
            .or_else(|| widget(words, before))
            .or_else(|| counts::read(words, before))
            .unwrap_or((Meaning::Stray, 1));
        let (taken, rest) = words.split_at(length);
        phrases.push(Phrase {
            meaning,
            words: taken,
        });
        words = rest;
    }
    phrases
}

fn widget(words: &[Token], before: Option<&Meaning>) -> Found {
    indicators::read(words).or_else(|| ports::read(words, before))
}

/// "A lit BOB", "an empty plate", or the "with DVI" of "1 plate with DVI".
fn with_article(words: &[Token], before: Option<&Meaning>) -> Found {
    let next = joined(words, 1).filter(|_| words[0].is("a an with"))?;
    let skipped = if words[0].is("with") && next.is("a an") {
        2
    } else {
        1
    };
    joined(words, skipped).filter(|word| word.count().is_none())?;
    let (meaning, length) = widget(&words[skipped..], before)?;
    Some((meaning, skipped + length))
}
