//! Cuts a line of edgework into words and port plates.

use super::port_names;
use crate::solver::bomb::Serial;

/// A word, or a pair of brackets with all that is in them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    /// Where it starts, in bytes.
    pub(super) at: usize,
    /// The separators between it and the token before.
    pub(super) gap: &'a str,
}

impl Token<'_> {
    /// `spellings` are separated by spaces.
    pub(super) fn is(&self, spellings: &str) -> bool {
        let mut spellings = spellings.split(' ');
        spellings.any(|spelling| spelling.eq_ignore_ascii_case(self.text))
    }

    pub(super) fn is_number(&self) -> bool {
        is_number(self.text)
    }

    /// The number in a word such as `3B`.
    pub(super) fn number_before(&self, letter: char) -> Option<u32> {
        let digits = self
            .text
            .strip_suffix([letter, letter.to_ascii_lowercase()])?;
        digits.parse().ok().filter(|_| is_number(digits))
    }

    pub(super) fn is_serial(&self) -> bool {
        self.text.parse::<Serial>().is_ok()
    }

    /// Whether it has the length of a serial number, roughly, with both letters and digits.
    pub(super) fn resembles_serial(&self) -> bool {
        let has = |kind: fn(&u8) -> bool| self.text.as_bytes().iter().any(kind);
        (4..=8).contains(&self.text.len())
            && has(u8::is_ascii_digit)
            && has(u8::is_ascii_alphabetic)
    }

    pub(super) fn is_bracket(&self) -> bool {
        self.text.starts_with(['[', '('])
    }

    /// What a bracket holds. None for a word, or for a bracket that is never closed.
    pub(super) fn inside(&self) -> Option<&str> {
        self.text.strip_prefix(['[', '('])?.strip_suffix([']', ')'])
    }

    /// Whether it starts one of the parts that Twitch Plays joins with `//`.
    pub(super) fn starts_part(&self) -> bool {
        self.gap.contains("//")
    }

    /// Whether it is given as the value of the word before, as in `seed=5` or `Serial: AB1CD2`.
    pub(super) fn is_assigned(&self) -> bool {
        self.gap.contains(['=', ':']) && !self.starts_part()
    }

    pub(super) fn end(&self) -> usize {
        self.at + self.text.len()
    }
}

pub(super) fn split(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut last_end = 0;
    for (at, _) in text.char_indices() {
        if at < last_end {
            continue;
        }
        let length = token_length(&text[at..]);
        if length > 0 {
            tokens.push(Token {
                text: &text[at..at + length],
                at,
                gap: &text[last_end..at],
            });
            last_end = at + length;
        }
    }
    tokens
}

/// Drops what a chat client puts in front, as in `[12:04] SomeBot: Edgework:`.
pub(super) fn after_chat_prefix<'a, 'b>(tokens: &'b [Token<'a>]) -> &'b [Token<'a>] {
    let Some(label) = tokens.iter().position(|token| token.is("edgework")) else {
        return tokens;
    };
    let (prefix, rest) = tokens.split_at(label + 1);
    let has_serial = |tokens: &[Token]| tokens.iter().any(Token::is_serial);
    let is_prefix = !prefix.iter().any(Token::starts_part) && has_serial(rest);
    if is_prefix { rest } else { tokens }
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Of the token that the text starts with, or 0 if it starts with a separator.
fn token_length(text: &str) -> usize {
    if text.starts_with('[') {
        return text.find(']').map_or(text.len(), |close| close + 1);
    }
    if let Some(rest) = text.strip_prefix('(') {
        return match rest.find(['(', ')']) {
            Some(close) if rest[close..].starts_with(')') && is_plate(&rest[..close]) => close + 2,
            _ => 0,
        };
    }
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '-';
    let word = &text[..text.len() - text.trim_start_matches(is_in_word).len()];
    match word.split_once(['B', 'b']) {
        // `3B2H` is two words.
        Some((batteries, holders))
            if is_number(batteries) && holders.strip_suffix(['H', 'h']).is_some_and(is_number) =>
        {
            batteries.len() + 1
        }
        _ => word.len(),
    }
}

/// Round brackets also hold an indicator's colour, or an aside such as `(3 ports)`.
fn is_plate(inside: &str) -> bool {
    let words = split(inside);
    let names_port = |word: &Token| word.is("empty none") || port_names::named(word.text).is_some();
    words.iter().any(names_port) && !words.iter().any(Token::is_serial)
}
