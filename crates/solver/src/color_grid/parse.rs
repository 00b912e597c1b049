//! Reads rules from text, as leniently as leaves one meaning.

use std::str::FromStr;

use super::color::{Ban, Bans};
use super::presets::Preset;
use super::rules::{ColorRule, Distribution, MAX_CELLS, MAX_SIDE, MAX_TEXT, Rules, RulesError};
use super::size::Size;

const TIMES: [char; 3] = ['x', 'X', '×'];

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        if is_too_long(text) {
            return Err(RulesError::TooLong);
        }
        let words = words(text);
        if let [name] = &words[..] {
            let named = |preset: &&Preset| preset.name().eq_ignore_ascii_case(name);
            if let Some(preset) = Preset::ALL.iter().find(named) {
                return Ok(preset.rules());
            }
        }
        let mut size = None;
        let mut colors = Vec::new();
        let mut sets = Vec::new();
        for word in &words {
            if let Some(read) = read_size(word) {
                if size.replace(read?).is_some() {
                    return Err(RulesError::SecondSize(excerpt(word)));
                }
            } else if let Some(color) = read_color(word) {
                colors.push(color?);
            } else {
                sets.push(read_set(word)?);
            }
        }
        Self::new(size.ok_or(RulesError::NoSize)?, colors, sets)
    }
}

pub(super) fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_TEXT).is_some()
}

/// Whether a character only parts words. Pasted text often carries the invisible ones.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '\u{200b}' | '\u{feff}')
}

/// Splits the text into one word for each part, joining what spaces took apart, as in `4 x 8`.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut rest = text;
    loop {
        let start = rest.trim_start_matches(is_separator);
        let gap = &rest[..rest.len() - start.len()];
        let (piece, after) = start.split_at(start.find(is_separator).unwrap_or(start.len()));
        if piece.is_empty() {
            return words;
        }
        let joint = words.last().and_then(|word| joint(word, gap, start));
        match (words.last_mut(), joint) {
            (Some(word), Some(joint)) => word.extend([joint, piece]),
            _ => words.push(piece.to_owned()),
        }
        rest = after;
    }
}

/// What joins a word to the text after a gap, if that text continues it.
fn joint(word: &str, gap: &str, next: &str) -> Option<&'static str> {
    let is_digit = |character: char| character.is_ascii_digit();
    let starts_with_number = |text: &str| text.trim_start().starts_with(is_digit);
    let after_number = word.ends_with(is_digit);
    let before_times = after_number && next.strip_prefix(TIMES).is_some_and(starts_with_number);
    let after_times = word
        .strip_suffix(TIMES)
        .is_some_and(|rows| rows.ends_with(is_digit));
    let at_mark = word.ends_with([':', '=', '/']) || next.starts_with([':', '=', '/']);

    if after_number && word.contains(':') && starts_with_number(next) && !gap.contains(';') {
        // The numbers are quotas, unless the next one begins a size.
        let is_size = next.trim_start_matches(is_digit).starts_with(TIMES);
        (!is_size).then_some(",")
    } else if gap.contains([',', ';']) {
        None
    } else {
        (at_mark || before_times || after_times && starts_with_number(next)).then_some("")
    }
}

/// `None` if the word does not have the shape of a size.
fn read_size(word: &str) -> Option<Result<Size, RulesError>> {
    let (rows, columns) = word.split_once(TIMES)?;
    let (rows, columns) = (read_number(rows)?, read_number(columns)?);
    Some(if rows.min(columns) == 0 || rows.max(columns) > MAX_SIDE {
        Err(RulesError::SizeOutOfRange(excerpt(word)))
    } else {
        Ok(Size { rows, columns })
    })
}

/// A number too large to hold reads as the largest, which every limit then refuses.
fn read_number(digits: &str) -> Option<usize> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// `None` if the word does not have the shape of a colour.
fn read_color(word: &str) -> Option<Result<ColorRule, RulesError>> {
    let (name, bans) = word.split_once(':').unwrap_or((word, ""));
    let letter = name.parse().ok().filter(char::is_ascii_alphabetic)?;
    let read_ban = |letter: char| {
        let mut bans = Ban::ALL.into_iter();
        bans.find(|ban| ban.letter() == letter.to_ascii_lowercase())
    };
    Some(match bans.chars().map(read_ban).collect::<Option<Bans>>() {
        Some(bans) => Ok(ColorRule {
            letter: letter.to_ascii_uppercase(),
            bans,
        }),
        None => Err(RulesError::UnknownBan(excerpt(word))),
    })
}

fn read_set(word: &str) -> Result<Distribution, RulesError> {
    let (name, details) = word.split_once('=').unwrap_or((word, ""));
    match (name.to_ascii_lowercase().as_str(), details) {
        ("rows", "") => Ok(Distribution::Rows),
        ("columns" | "cols", "") => Ok(Distribution::Columns),
        ("rings", "") => Ok(Distribution::Rings),
        ("blocks", _) => {
            let (size, quotas) = match details.split_once(':') {
                Some((size, quotas)) => (size, Some(quotas)),
                None => (details, None),
            };
            let Some(size) = read_size(size) else {
                return Err(RulesError::NoBlockSize(excerpt(word)));
            };
            Ok(Distribution::Blocks {
                size: size?,
                quotas: quotas.map(read_quotas).transpose()?,
            })
        }
        _ => Err(RulesError::UnknownWord(excerpt(word))),
    }
}

fn read_quotas(text: &str) -> Result<Vec<Vec<u16>>, RulesError> {
    let mut lists = Vec::new();
    for list in text.split('/') {
        let mut quotas = Vec::new();
        for quota in list.split(',') {
            let number = read_number(quota).filter(|&cells| cells <= MAX_CELLS);
            quotas.push(number.ok_or_else(|| RulesError::BadQuota(excerpt(quota)))? as u16);
        }
        lists.push(quotas);
    }
    Ok(lists)
}

/// The start of a word, as far as an error message has room for it.
fn excerpt(word: &str) -> String {
    match word.char_indices().nth(32) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    }
}
