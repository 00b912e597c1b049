//! Settles the words that make no phrase by themselves, by what stands beside them.
//!
//! Nothing is passed over. Such a word is a port count, an indicator that can't be read, or a fault.

use super::phrase::{Meaning, Phrase};
use super::tokens::Token;
use super::{counts, serial, twitch};
use crate::bomb::Serial;
use crate::edgework::Piece;
use crate::text::prose::clipped;

pub(super) fn settle(parts: &mut [Vec<Phrase>], has_parts: bool) {
    parts.iter_mut().for_each(|part| settle_headings(part));
    settle_serials(parts);
    let mut follows_batteries = false;
    for part in parts {
        let is_of_indicators = has_parts && lists_indicators(part, follows_batteries);
        follows_batteries = part.iter().any(is_of_batteries);
        let gives = |piece| part.iter().any(|phrase| phrase.piece() == Some(piece));
        let has_both = gives(Piece::Batteries) && gives(Piece::Holders);
        for place in 0..part.len() {
            let word = part[place].first();
            let is_starred = word.text.contains('*') && twitch::is_modded_indicator(word);
            part[place].meaning = match part[place].meaning {
                Meaning::Stray if is_of_indicators || is_starred => Meaning::Unreadable,
                Meaning::Stray if !has_parts && is_port_count(part, place, has_both) => {
                    Meaning::Number(Piece::Ports, word.number().unwrap_or_default())
                }
                Meaning::Stray => not_understood(&part[place]),
                _ => continue,
            };
        }
    }
}

/// A noun with no number must head its own piece. If not, a number near it may have been its own.
fn settle_headings(part: &mut [Phrase]) {
    for place in 0..part.len() {
        let Meaning::Heading(piece) = part[place].meaning else {
            continue;
        };
        // In "DVI port port RJ", a port's name has gone missing.
        let before = part[..place].last().map(|before| &before.meaning);
        let is_within_list = piece == Piece::Ports && matches!(before, Some(Meaning::Ports(_)));
        let (done, rest) = part.split_at_mut(place + 1);
        let heading = &mut done[place];
        let next = rest
            .first_mut()
            .filter(|next| next.first().is_joined() && !is_within_list);
        let expects_value = heading.last().expects_value();
        // The brackets of "indicators: (none)" are no empty plate.
        let has_bracket = next.as_ref().is_some_and(|next| next.first().is_bracket());
        match next {
            Some(next) if next.piece() == Some(piece.in_line()) && !is_heading(next) => {}
            Some(value) if is_stray(value) && (expects_value || piece == Piece::Serial) => {
                value.meaning = wrong_value(piece, heading, Some(value.first()));
            }
            _ if expects_value && !has_bracket => {
                heading.meaning = wrong_value(piece, heading, None)
            }
            _ => {
                let noun = clipped(heading.last().text);
                let advice = "Put it just before the word, or after an equals sign.";
                let text = format!("Which number goes with “{noun}”? {advice}");
                heading.meaning = Meaning::fault(None, text);
            }
        }
    }
}

fn wrong_value(piece: Piece, heading: &Phrase, value: Option<&Token>) -> Meaning {
    let noun = clipped(heading.last().text);
    let text = match (piece, value) {
        (Piece::Left, _) => "The time left goes like 9:30.".into(),
        (_, None) => format!("“{noun}” has nothing after it. Give its value, or take it out."),
        (_, Some(value)) => match (piece, value.text.parse::<Serial>(), clipped(value.text)) {
            (Piece::Serial, Err(error), _) => serial::mistyped(value, error),
            (Piece::RuleSeed, _, value) => {
                let most = i32::MAX;
                format!("“{value}” is not a rule seed: a whole number up to {most}.")
            }
            (Piece::Indicators, _, value) => format!("“{value}” is not an indicator's label."),
            (_, _, value) => format!("“{noun}” needs a whole number, not “{value}”."),
        },
    };
    Meaning::fault(piece, text)
}

/// A second serial number may bring a second bomb's widgets. With none, a stray word may be one.
fn settle_serials(parts: &mut [Vec<Phrase>]) {
    let mut phrases: Vec<_> = parts.iter_mut().flatten().collect();
    let mut serials = phrases
        .iter_mut()
        .filter(|phrase| matches!(phrase.meaning, Meaning::Serial(_)));
    if serials.next().is_some() {
        for second in serials {
            second.meaning = Meaning::Fault(None, counts::twice_given(Piece::Serial));
        }
        return;
    }
    let is_only_word = phrases.len() == 1 && phrases[0].first().number().is_none();
    let meant = phrases.into_iter().find(|phrase| {
        is_stray(phrase) && (is_only_word || serial::is_resembled_by(phrase.first()))
    });
    if let Some(phrase) = meant
        && let Err(error) = phrase.first().text.parse::<Serial>()
    {
        let word = phrase.first();
        let piece = (is_only_word || serial::is_surely_meant(word)).then_some(Piece::Serial);
        phrase.meaning = Meaning::fault(piece, serial::mistyped(word, error));
    }
}

/// Twitch Plays puts the indicators straight after the batteries.
fn lists_indicators(part: &[Phrase], follows_batteries: bool) -> bool {
    let is_known = |phrase: &Phrase| phrase.piece() == Some(Piece::Indicators);
    let may_be_one = |phrase: &Phrase| match phrase.meaning {
        // `sead=5` is no indicator.
        Meaning::Stray => !phrase.has_equals(),
        // A count such as `strikes=1` can be added to any part.
        _ => is_known(phrase) || phrase.has_equals(),
    };
    part.iter().all(may_be_one) && (follows_batteries || part.iter().any(is_known))
}

/// A bare number counts the ports only if neither neighbour could own it, as in `G82DR9 11`.
/// `has_both` tells whether the line gives both the batteries and their holders.
fn is_port_count(part: &[Phrase], place: usize, has_both: bool) -> bool {
    let number = part[place].first();
    let before = part[..place]
        .last()
        .map(|phrase| (phrase, phrase.last(), number.gap));
    let after = part
        .get(place + 1)
        .map(|phrase| (phrase, phrase.first(), phrase.first().gap));
    let mut neighbours = before.into_iter().chain(after);
    number.is_digits()
        && number.text.len() <= 2
        && neighbours.all(|(phrase, word, gap)| is_complete(phrase, word, gap, number, has_both))
}

/// Whether a phrase has no use for the number beside it. `word` is its nearest, across `gap`.
fn is_complete(phrase: &Phrase, word: &Token, gap: &str, number: &Token, has_both: bool) -> bool {
    let has_comma = gap.contains([',', ';']);
    let ends_in_number = word.number().is_some();
    match phrase.piece() {
        // In `G82DR 9`, the 9 is the rest of the serial number.
        Some(Piece::Serial) if matches!(phrase.meaning, Meaning::Fault(..)) => {
            !serial::is_cut_short(word)
        }
        // In `G 8 2 D R 9 9`, a character may have been said twice.
        Some(Piece::Serial) => {
            has_comma || number.text.len() > 1 || serial::character(word).is_none()
        }
        // `3B 2H 11`, or `3 batteries in 2 holders, 11`.
        Some(Piece::Batteries | Piece::Holders) => {
            has_both && (counts::printed(phrase.words).is_some() || (has_comma && !ends_in_number))
        }
        // In `2 DVI`, the 2 may count that port alone.
        Some(Piece::Indicators | Piece::Ports) => false,
        // `seed=5 11`, but not `solved=3/11` or `seed=1,23`.
        Some(_) if ends_in_number => {
            phrase.has_equals()
                && gap != ","
                && gap.trim_start_matches([',', ';']).trim().is_empty()
        }
        // `11 strikes=1`, or `1 strike, 11`.
        Some(_) => phrase.has_equals() || has_comma,
        None => matches!(phrase.meaning, Meaning::Aside),
    }
}

fn not_understood(phrase: &Phrase) -> Meaning {
    let (word, quoted) = (phrase.first(), phrase.quoted());
    let text = if word.number().is_some() {
        format!(
            "What does {quoted} count? Write a total as in “2 ports”, or name each \
             widget as often as it is there."
        )
    } else if serial::character(word).is_some() {
        format!("{quoted} spells a character. Only a serial number can be spelt, with all six.")
    } else {
        format!("{quoted} is not understood. Correct it, or say that part another way.")
    };
    Meaning::fault(None, text)
}

fn is_stray(phrase: &Phrase) -> bool {
    matches!(phrase.meaning, Meaning::Stray)
}

fn is_heading(phrase: &Phrase) -> bool {
    matches!(phrase.meaning, Meaning::Heading(_))
}

fn is_of_batteries(phrase: &Phrase) -> bool {
    matches!(phrase.piece(), Some(Piece::Batteries | Piece::Holders))
}
