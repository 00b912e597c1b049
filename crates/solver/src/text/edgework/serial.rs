//! The serial number among the words of a line.

use super::phrase::{Found, Meaning};
use super::tokens::{Token, joined};
use crate::bomb::{Serial, SerialError};
use crate::edgework::Piece;
use crate::text::prose::clipped;
use crate::text::spoken;

const LENGTH: usize = 6;

/// A serial number, with its label if it has one.
pub(super) fn read(words: &[Token], before: Option<&Meaning>, has_parts: bool) -> Found {
    if !words[0].is("serial sn") {
        return unlabelled(words);
    }
    let has_noun = joined(words, 1).is_some_and(|word| {
        word.is("number") || (word.is("no") && unlabelled(&words[2..]).is_some())
    });
    let length = 1 + usize::from(has_noun);
    let (label, rest) = words.split_at(length);
    let is_surely_label = has_noun || label[0].is("sn") || label[0].expects_value();
    let found = unlabelled(rest).filter(|_| is_surely_label || rest[0].is_joined());
    let may_be_port = has_parts || matches!(before, Some(Meaning::Ports(_) | Meaning::Plates(_)));
    match found {
        Some(_) if !is_surely_label && may_be_port => Some((port_or_label(), 1)),
        Some((serial, taken)) => Some((serial, length + taken)),
        None => is_surely_label.then_some((Meaning::Heading(Piece::Serial), length)),
    }
}

/// The meaning of a "Serial" that nothing marks as a port or as a label.
pub(super) fn port_or_label() -> Meaning {
    let question =
        "Is “Serial” a port here, or the serial number's label? Write “Serial port”, or “Serial:”.";
    Meaning::fault(Piece::Ports, question)
}

/// Whether a word has the length of a serial number, roughly, with both letters and digits.
pub(super) fn is_resembled_by(word: &Token) -> bool {
    let has = |kind: fn(&u8) -> bool| word.text.as_bytes().iter().any(kind);
    (4..=8).contains(&word.text.len()) && has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic)
}

/// Whether a word is too like a serial number to be a port or a count, as `RJ54` or `seed5` could be.
pub(super) fn is_surely_meant(word: &Token) -> bool {
    let bytes = word.text.as_bytes();
    let is_digit_then_letter =
        |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic();
    bytes.len().abs_diff(LENGTH) <= 1
        && bytes.iter().filter(|byte| byte.is_ascii_digit()).count() > 1
        && bytes.windows(2).any(is_digit_then_letter)
}

/// Whether a word is too short for a serial number, so that the next may be the rest of it.
pub(super) fn is_cut_short(word: &Token) -> bool {
    word.text.len() < LENGTH
}

/// What is wrong with a word as a serial number.
pub(super) fn mistyped(word: &Token, error: SerialError) -> String {
    let shape = "Those go like AB1CD2: two letters or digits, a digit, two letters, a digit.";
    let word = clipped(word.text);
    format!("“{word}” is not a serial number: {error}. {shape}")
}

/// One word, or six as it is read aloud: `G 8 2 D R 9`, or `golf eight two delta romeo niner`.
fn unlabelled(words: &[Token]) -> Found {
    if let Ok(serial) = words.first()?.text.parse::<Serial>() {
        return Some((Meaning::Serial(serial), 1));
    }
    let spelt: Option<String> = words.get(..LENGTH)?.iter().map(character).collect();
    Some((Meaning::Serial(spelt?.parse().ok()?), LENGTH))
}

/// The character that a word spells.
pub(super) fn character(word: &Token) -> Option<char> {
    let digit = || char::from_digit(spoken::number(word.text)?, 10);
    let alone = word.text.parse().ok().filter(char::is_ascii_alphanumeric);
    alone.or_else(|| spoken::letter(word.text)).or_else(digit)
}
