//! Indicators among the words of a line, and which of them are lit.

use super::counts;
use super::phrase::{Found, Meaning, Phrase};
use super::tokens::{Token, joined, optional};
use crate::edgework::{Indicator, Piece};
use crate::text::problem::Problem;

const LIGHTS: &str = "lit unlit";
const NOUN: &str = "indicators indicator";
/// The one label that the game repeats, once the others have run out.
const SPARE_LABEL: &str = "NLL";

pub(super) fn read(words: &[Token]) -> Found {
    let first = &words[0];
    if let Some(indicator) = starred(first.text) {
        let length = 1 + optional(words, 1, "indicator");
        return Some((Meaning::Indicator(indicator), length));
    }
    if first.is(LIGHTS) {
        let length = 1 + optional(words, 1, NOUN);
        return Some(match optional(words, length, "none") {
            0 => (Meaning::Light(first.is("lit")), length),
            _ => (Meaning::LightCount(first.is("lit"), 0), length + 1),
        });
    }
    let light = joined(words, 1).filter(|word| word.is(LIGHTS))?;
    let count = first.count()?;
    // In "2 lit BOB CAR", the "lit" goes on to cover the labels.
    let has_labels = joined(words, 2).is_some_and(|word| starred(word.text).is_some());
    let length = if count > 0 || has_labels {
        1
    } else {
        2 + optional(words, 2, NOUN)
    };
    Some((Meaning::LightCount(light.is("lit"), count), length))
}

/// The line's indicators. Twitch Plays may repeat a label, where a person has more likely slipped.
pub(super) fn add_up(
    phrases: &[Phrase],
    is_printed: bool,
) -> Result<Option<Vec<Indicator>>, Problem> {
    let stated = counts::stated(phrases, Piece::Indicators)?;
    let listed = with_lights(phrases).ok_or_else(|| {
        Problem::new("Which indicators are lit? Put a star on each that is, as in *BOB CAR.")
    })?;
    let mut lights_counted = [false; 2];
    for phrase in phrases {
        if let Meaning::LightCount(is_lit, count) = phrase.meaning {
            let alike = listed.iter().filter(|found| found.is_lit == is_lit);
            let light = if is_lit { "lit" } else { "unlit" };
            counts::check(Some(count), alike.count(), &format!("{light} indicators"))?;
            lights_counted[usize::from(is_lit)] = true;
        }
    }
    if listed.is_empty() {
        let are_none = stated.map_or(lights_counted == [true; 2], |count| count == 0);
        return Ok(are_none.then_some(listed));
    }
    counts::check(stated, listed.len(), "indicators")?;
    match repeated(&listed) {
        Some(label) if stated.is_none() && !is_printed => Err(Problem::new(format!(
            "{label} is there twice. If that is right, count them first: “{} indicators”.",
            listed.len()
        ))),
        _ => Ok(Some(listed)),
    }
}

/// A label that is there twice, which only a mod can do.
pub(super) fn repeated(indicators: &[Indicator]) -> Option<&'static str> {
    Indicator::LABELS.into_iter().find(|&label| {
        let mut alike = indicators.iter().filter(|found| found.label == label);
        label != SPARE_LABEL && alike.nth(1).is_some()
    })
}

/// `BOB`, or with a star on either side if it is lit.
fn starred(word: &str) -> Option<Indicator> {
    let label = word.strip_prefix('*').or(word.strip_suffix('*'));
    Indicator::new(label.unwrap_or(word), label.is_some())
}

/// The indicators, if the line keeps to one way of saying which are lit.
fn with_lights(phrases: &[Phrase]) -> Option<Vec<Indicator>> {
    lights_first(phrases).or_else(|| lights_last(phrases))
}

/// "lit BOB FRK unlit MSA": each word covers the labels up to the next. Before the first, stars tell.
fn lights_first(phrases: &[Phrase]) -> Option<Vec<Indicator>> {
    let is_label = |phrase: &Phrase| matches!(phrase.meaning, Meaning::Indicator(_));
    let mut indicators: Vec<Indicator> = Vec::new();
    let mut light = None;
    let mut is_said_again = false;
    let mut covers_several = false;
    for (place, phrase) in phrases.iter().enumerate() {
        let before = phrases[..place].last();
        match phrase.meaning {
            Meaning::Light(is_lit) => {
                let next = phrases.get(place + 1)?;
                // In "CAR lit BOB", either could be the lit one.
                let may_follow_label = light.is_none()
                    && phrase.first().is_joined()
                    && before.is_some_and(is_label)
                    && indicators.last().is_some_and(|last| !last.is_lit);
                if !is_label(next) || !next.first().is_joined() || may_follow_label {
                    return None;
                }
                is_said_again |= light.replace(is_lit) == Some(is_lit);
            }
            Meaning::Indicator(indicator) => {
                let goes_on =
                    before.is_some_and(|before| before.piece() == Some(Piece::Indicators));
                if light.is_some() && (indicator.is_lit || !goes_on) {
                    return None;
                }
                covers_several |= light.is_some() && before.is_some_and(is_label);
                let is_lit = light.unwrap_or(indicator.is_lit);
                indicators.push(Indicator {
                    is_lit,
                    ..indicator
                });
            }
            _ => {}
        }
    }
    // In "lit IND NSA lit SND", NSA may have lost a word of its own.
    (!(is_said_again && covers_several)).then_some(indicators)
}

/// "BOB lit, CAR unlit": each label has its own word.
fn lights_last(phrases: &[Phrase]) -> Option<Vec<Indicator>> {
    let mut indicators = Vec::new();
    let mut rest = phrases.iter();
    while let Some(phrase) = rest.next() {
        match phrase.meaning {
            Meaning::Indicator(indicator) if !indicator.is_lit => {
                let next = rest.next().filter(|next| next.first().is_joined())?;
                let Meaning::Light(is_lit) = next.meaning else {
                    return None;
                };
                indicators.push(Indicator {
                    is_lit,
                    ..indicator
                });
            }
            Meaning::Indicator(_) | Meaning::Light(_) => return None,
            _ => {}
        }
    }
    Some(indicators)
}
