//! Cuts a line of edgework into words and port plates.

use super::port_names;
use crate::bomb::Serial;
use crate::text::spoken::{self, is_any};

/// Besides white space. Any other sign is part of a word, so that no sign is passed over unread.
/// The last three are invisible, and come along with pasted text.
const SEPARATORS: &str = ",;:=./\\|·&+<>(){}\"'“”‘’`\u{feff}\u{200b}\u{fe0f}";
/// Words that only separate.
const JOINTS: &str = "and - – —";

/// A word, or a pair of brackets with all that is in them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    /// Where it starts, in bytes.
    pub(super) at: usize,
    /// The separators between it and the token before.
    pub(super) gap: &'a str,
    /// The first character after it that is not white space.
    sign_after: Option<char>,
}

impl<'a> Token<'a> {
    /// `spellings` are separated by spaces.
    pub(super) fn is(&self, spellings: &str) -> bool {
        is_any(self.text, spellings)
    }

    pub(super) fn is_digits(&self) -> bool {
        is_digits(self.text)
    }

    /// The token's value, in digits or as a word.
    pub(super) fn number(&self) -> Option<u32> {
        let in_digits = self.text.parse().ok().filter(|_| self.is_digits());
        in_digits.or_else(|| spoken::number(self.text))
    }

    /// The token's value in front of a noun, where "no" is a number too.
    pub(super) fn count(&self) -> Option<u32> {
        self.number().or(self.is("no").then_some(0))
    }

    /// The number in a word such as `3B`.
    pub(super) fn number_before(&self, letter: char) -> Option<u32> {
        let digits = self
            .text
            .strip_suffix([letter, letter.to_ascii_lowercase()])?;
        digits.parse().ok().filter(|_| is_digits(digits))
    }

    pub(super) fn is_bracket(&self) -> bool {
        self.text.starts_with(['[', ']', '('])
    }

    /// What a bracket holds. None for a word, or for a bracket with no partner.
    pub(super) fn inside(&self) -> Option<&'a str> {
        self.text.strip_prefix(['[', '('])?.strip_suffix([']', ')'])
    }

    /// Whether it starts one of the parts that Twitch Plays joins with `//`.
    pub(super) fn starts_part(&self) -> bool {
        self.gap.contains("//")
    }

    /// Whether it can be in one phrase with the token before, as no comma or the like parts them.
    pub(super) fn is_joined(&self) -> bool {
        let joins = |sign: char| sign != '\n' && (sign.is_whitespace() || "=:-–—(".contains(sign));
        self.gap.chars().all(joins)
    }

    /// Whether a value must follow it, as in `seed=5` or `Serial: AB1CD2`.
    pub(super) fn expects_value(&self) -> bool {
        matches!(self.sign_after, Some('=' | ':'))
    }

    pub(super) fn is_before_equals(&self) -> bool {
        self.sign_after == Some('=')
    }

    /// Whether it can be the speaker's name in a chat, as in `SomeBot:` or `<SomeBot>`.
    pub(super) fn may_be_name(&self) -> bool {
        matches!(self.sign_after, Some(':' | '>'))
    }

    pub(super) fn end(&self) -> usize {
        self.at + self.text.len()
    }
}

pub(super) fn split(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut gap_start = 0;
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let word = &text[at..at + token_length(&text[at..])];
        if !word.is_empty() && !is_any(word, JOINTS) {
            let end = at + word.len();
            tokens.push(Token {
                text: word,
                at,
                gap: &text[gap_start..at],
                sign_after: text[end..].trim_start().chars().next(),
            });
            gap_start = end;
        }
        at += word.len().max(first.len_utf8());
    }
    tokens
}

/// The word at a place, if it can be in one phrase with the word before.
pub(super) fn joined<'a, 'b>(words: &'b [Token<'a>], place: usize) -> Option<&'b Token<'a>> {
    words.get(place).filter(|word| word.is_joined())
}

/// Whether the word at a place goes on with the phrase, and is one of the spellings.
pub(super) fn is_next(words: &[Token], place: usize, spellings: &str) -> bool {
    joined(words, place).is_some_and(|word| word.is(spellings) && !word.is_before_equals())
}

/// How many words a phrase gains by one that it may go on with: 1 or 0.
pub(super) fn optional(words: &[Token], place: usize, spellings: &str) -> usize {
    is_next(words, place, spellings).into()
}

pub(super) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The length of the token that the text starts with, or 0 if it starts with a separator.
fn token_length(text: &str) -> usize {
    if text.starts_with(['[', ']']) {
        // One with no partner is a token by itself.
        return enclosed(text, ['[', ']']).map_or(1, |inside| inside.len() + 2);
    }
    if text.starts_with('(') {
        let plate = enclosed(text, ['(', ')']).filter(|inside| is_plate(inside));
        return plate.map_or(0, |inside| inside.len() + 2);
    }
    let ends_word =
        |sign: char| sign.is_whitespace() || "[]".contains(sign) || SEPARATORS.contains(sign);
    let word = &text[..text.find(ends_word).unwrap_or(text.len())];
    // A colour belongs to its word, as in `123(Red)`.
    match enclosed(&text[word.len()..], ['(', ')']) {
        Some(colour) if !word.is_empty() && is_letters(colour) && !is_plate(colour) => {
            word.len() + colour.len() + 2
        }
        _ => first_of_run_together(word).len(),
    }
}

/// What is between the brackets that the text starts with.
fn enclosed(text: &str, [open, close]: [char; 2]) -> Option<&str> {
    let rest = text.strip_prefix(open)?;
    let end = rest.find([open, close])?;
    rest[end..].starts_with(close).then(|| &rest[..end])
}

fn is_letters(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
}

/// `3B2H` is two words, and `5in3` is three.
fn first_of_run_together(word: &str) -> &str {
    let rest = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let digits = word.len() - rest.len();
    let rest = rest.to_ascii_lowercase();
    let holders = rest
        .strip_prefix('b')
        .and_then(|rest| rest.strip_suffix('h'));
    if word.parse::<Serial>().is_ok() {
        word
    } else if digits > 0 && holders.is_some_and(is_digits) {
        &word[..=digits]
    } else if rest.strip_prefix("in").is_some_and(is_digits) {
        &word[..if digits > 0 { digits } else { "in".len() }]
    } else {
        word
    }
}

/// Round brackets also hold an aside such as `(3 ports)`.
fn is_plate(inside: &str) -> bool {
    let words = split(inside);
    let names_port = |word: &Token| word.is("empty none") || port_names::named(word.text).is_some();
    let is_serial = |word: &Token| word.text.parse::<Serial>().is_ok();
    words.iter().any(names_port) && !words.iter().any(is_serial)
}
