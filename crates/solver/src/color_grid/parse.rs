//! Reads rules from text, as leniently as leaves one meaning.

use std::str::FromStr;

use super::color::{Ban, Bans};
use super::error::{RulesError, excerpt};
use super::parts::{Amount, ColorRule, Distribution, Family, RuleParts, SetRule};
use super::presets::Preset;
use super::rules::{MAX_AMOUNT, MAX_CELLS, MAX_GAP, MAX_SIDE, MAX_TEXT, Rules};
use super::size::Size;
use super::tokens::{SIGNS, TIMES, words};
use crate::text::number;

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
        let mut parts = RuleParts::new(
            Size {
                rows: 0,
                columns: 0,
            },
            Vec::new(),
        );
        for word in &words {
            if let Some(read) = read_size(word) {
                if size.replace(read?).is_some() {
                    return Err(RulesError::SecondSize(excerpt(word)));
                }
            } else if let Some(color) = read_color(word) {
                let color = color?;
                parts.colors.push(color);
                if let Some(sign) = word.find(SIGNS) {
                    let amount = read_amount(&word[sign..]);
                    let amount = amount.ok_or_else(|| RulesError::BadAmount(excerpt(word)))?;
                    parts.amounts.insert(color.letter, amount);
                }
            } else {
                read_named_part(word, &mut parts)?;
            }
        }
        parts.size = size.ok_or(RulesError::NoSize)?;
        parts.build()
    }
}

pub(super) fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_TEXT).is_some()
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

/// `None` if the word does not have the shape of a colour. Any amount is left unread.
fn read_color(word: &str) -> Option<Result<ColorRule, RulesError>> {
    let color = word.split(SIGNS).next()?;
    let (name, bans) = color.split_once(':').unwrap_or((color, ""));
    let letter: char = name.parse().ok().filter(char::is_ascii_alphabetic)?;
    Some(match read_bans(bans) {
        Some(bans) => Ok(ColorRule {
            letter: letter.to_ascii_uppercase(),
            bans,
        }),
        None => Err(RulesError::UnknownBan(excerpt(word))),
    })
}

fn read_bans(letters: &str) -> Option<Bans> {
    let read_ban = |letter: char| {
        let mut bans = Ban::ALL.into_iter();
        bans.find(|ban| ban.letter() == letter.to_ascii_lowercase())
    };
    letters.chars().map(read_ban).collect()
}

/// Reads `=12` or `<=1,200`.
fn read_amount(text: &str) -> Option<Amount> {
    let digits = text.trim_start_matches(SIGNS);
    let cells = number::read("", digits, 0..=MAX_AMOUNT as u64).ok()? as usize;
    match &text[..text.len() - digits.len()] {
        "=" => Some(Amount::Exactly(cells)),
        "<=" | "=<" | "≤" => Some(Amount::UpTo(cells)),
        _ => None,
    }
}

/// Adds a part that begins with its name.
fn read_named_part(word: &str, parts: &mut RuleParts) -> Result<(), RulesError> {
    let (name, details) = word.split_once('=').unwrap_or((word, ""));
    let name = name.to_ascii_lowercase();
    match (name.as_str(), details) {
        ("even", "") => parts.is_even = true,
        ("gap", _) => {
            let gap = read_number(details).filter(|gap| (1..=MAX_GAP).contains(gap));
            let gap = gap.ok_or_else(|| RulesError::BadGap(excerpt(word)))?;
            if parts.gap > 0 && parts.gap != gap {
                return Err(RulesError::SecondGap(excerpt(word)));
            }
            parts.gap = gap;
        }
        ("apart", _) => {
            let (letters, bans) = details.split_once(':').unwrap_or((details, "hv"));
            parts.families.push(Family {
                letters: letters.replace(',', "").to_ascii_uppercase(),
                bans: read_bans(bans).ok_or_else(|| RulesError::BadFamilyBan(excerpt(word)))?,
            });
        }
        _ => parts.sets.push(SetRule {
            distribution: read_set(word, name.strip_prefix('~').unwrap_or(&name), details)?,
            is_spread: name.starts_with('~'),
        }),
    }
    Ok(())
}

fn read_set(word: &str, name: &str, details: &str) -> Result<Distribution, RulesError> {
    match (name, details) {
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
