//! What is particular to the line that Twitch Plays prints, and to the chat that it is copied from.

use super::phrase::{Found, Meaning, Phrase};
use super::tokens::{self, Token, is_digits};
use super::{counts, grammar};
use crate::edgework::Piece;
use crate::text::spoken::is_any;

const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
/// Where in a message the edgework starts, at the latest. It bounds the search for that place.
const LONGEST_PREFIX: usize = 40;

/// Drops what a chat puts in front, as in `[12:04] SomeBot: Edgework for Parallel Mazes (6):`.
pub(super) fn after_chat_prefix<'a>(words: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let first_part = words.iter().take_while(|word| !word.starts_part()).count();
    let start = &words[..first_part.min(LONGEST_PREFIX)];
    let opens_line = |&place: &usize| {
        let (word, rest) = (&words[place], &words[place..]);
        let is_first_part = word.is("hidden ruleseed") || counts::printed(rest).is_some();
        let follows_name = place > 0 && word.gap.contains([':', '>']);
        word.is("edgework") || (is_first_part && follows_name && first_part < words.len())
    };
    let Some(opening) = (0..start.len()).find(opens_line) else {
        return words;
    };
    if !is_only_chat(&words[..opening]) {
        return words;
    }
    // A module's name can hold any word, so only its number shows where it ends.
    let is_for_module = words.get(opening + 1).is_some_and(|word| word.is("for"));
    let after_number = (opening..start.len()).find(|&place| words[place].gap.starts_with("):"));
    &words[after_number.filter(|_| is_for_module).unwrap_or(opening)..]
}

/// Whether the line is laid out as Twitch Plays does it, which leaves out a part that is empty.
pub(super) fn is_printed(parts: &[Vec<Phrase>]) -> bool {
    let has_batteries = |part: &Vec<Phrase>| {
        let mut phrases = part.iter();
        phrases.any(|phrase| counts::printed(phrase.words).is_some())
    };
    parts.split_last().is_some_and(|(last, others)| {
        last[0].piece() == Some(Piece::Serial) && others.iter().any(has_batteries)
    })
}

pub(super) fn read(words: &[Token]) -> Found {
    let first = &words[0];
    let is_minutes = |word: &Token| word.gap == ":" && word.text.starts_with(char::is_numeric);
    let is_chat_time = |inside| tokens::split(inside).iter().any(is_minutes);
    match words {
        _ if first.is("hidden") => Some((Meaning::Hidden, 1)),
        _ if first.is("edgework") || first.inside().is_some_and(is_chat_time) => {
            Some((Meaning::Aside, 1))
        }
        [_, number, ..] if first.is("bomb") && first.gap.contains('(') && number.is_digits() => {
            Some((Meaning::Aside, 2))
        }
        _ => None,
    }
}

/// A part that holds only widgets which no module here uses. Counts such as `strikes=1` may follow.
pub(super) fn harmless(part: &[Token]) -> Found {
    let length = part.iter().take_while(|word| !word.is_before_equals());
    let words = &part[..length.count()];
    let is_two_factor = |word: &Token| word.is_digits() && (4..=6).contains(&word.text.len());
    let is_dated = |word: &Token| {
        word.text
            .trim_start_matches('-')
            .starts_with(char::is_numeric)
    };
    let is_harmless = match words {
        [] => false,
        [volts] if volts.number_before('V').is_some() => true,
        [whole, tenths] if tenths.gap == "." => {
            whole.is_digits() && tenths.number_before('V').is_some()
        }
        [hours, minutes] if minutes.gap == ":" => {
            let minutes = minutes.text.to_ascii_lowercase();
            hours.is_digits() && is_digits(minutes.trim_end_matches(['a', 'p', 'm']))
        }
        [month, year] if month.is(MONTHS) => year.is_digits(),
        [day, date @ ..] if is_any(without_colour(day), WEEKDAYS) => date.iter().all(is_dated),
        _ => words.iter().all(is_two_factor),
    };
    is_harmless.then_some((Meaning::Harmless, words.len()))
}

/// Whether a word has the look of an encrypted or a numbered indicator.
pub(super) fn is_modded_indicator(word: &Token) -> bool {
    let label = without_colour(word).trim_matches('*');
    let is_glyphs = label.chars().all(|sign| !sign.is_ascii());
    label.chars().count() == 3 && (is_glyphs || is_digits(label) || word.text.contains('*'))
}

fn without_colour<'a>(word: &Token<'a>) -> &'a str {
    word.text.split('(').next().unwrap_or_default()
}

/// Whether some words say nothing about a bomb. The last is the speaker's name, which can be any.
fn is_only_chat(words: &[Token]) -> bool {
    let unnamed = match words.split_last() {
        Some((name, rest)) if name.may_be_name() => rest,
        _ => words,
    };
    // A badge such as `[Mod]` reads as a plate with a fault.
    let says_nothing = |phrase: &Phrase| match phrase.meaning {
        Meaning::Stray | Meaning::Aside | Meaning::Fault(..) => !phrase.has_equals(),
        _ => false,
    };
    grammar::phrases(unnamed, false).iter().all(says_nothing)
}
