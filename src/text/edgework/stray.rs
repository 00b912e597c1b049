//! Settles the words that make no phrase by themselves, by what stands beside them.
//!
//! Nothing is passed over. Such a word is a port count, an indicator that can't be read, or a fault.

use super::phrase::{Meaning, Phrase};
use super::tokens::Token;
use super::{counts, serial, twitch};
use crate::solver::bomb::Serial;
use crate::solver::edgework::Piece;
use crate::text::prose::clipped;

pub(super) fn settle(parts: &mut [Vec<Phrase>], has_parts: bool) {
    parts.iter_mut().for_each(|part| settle_headings(part));
    settle_serials(parts);
    let mut follows_batteries = false;
    for part in parts {
        let is_of_indicators = has_parts && lists_indicators(part, follows_batteries);
        follows_batteries = part.iter().any(is_of_batteries);
        for place in 0..part.len() {
            let word = part[place].first();
            let is_starred = word.text.contains('*') && twitch::is_modded_indicator(word);
            part[place].meaning = match part[place].meaning {
                Meaning::Stray if is_of_indicators || is_starred => Meaning::Unreadable,
                Meaning::Stray if !has_parts && is_port_count(part, place) => {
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
        let is_label = heading.last().is_label();
        match next {
            Some(next) if next.piece() == Some(piece.in_line()) && !is_heading(next) => {}
            Some(value) if is_stray(value) && (is_label || piece == Piece::Serial) => {
                value.meaning = wrong_value(piece, heading, Some(value.first()));
            }
            _ if is_label => heading.meaning = wrong_value(piece, heading, None),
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
            (Piece::Serial, Err(error), _) => return serial::mistyped(value, error),
            (Piece::RuleSeed, _, value) => {
                let most = i32::MAX;
                format!("“{value}” is not a rule seed: a whole number up to {most}.")
            }
            (Piece::Indicators, _, value) => format!("“{value}” is no indicator's label."),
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
        phrase.meaning = serial::mistyped(phrase.first(), error);
    }
}

/// Twitch Plays puts the indicators straight after the batteries.
fn lists_indicators(part: &[Phrase], follows_batteries: bool) -> bool {
    let is_known = |phrase: &Phrase| phrase.piece() == Some(Piece::Indicators);
    // A count such as `strikes=1` can be added anywhere, unless its noun is not understood.
    let may_be_one = |phrase: &Phrase| is_known(phrase) || is_stray(phrase) != phrase.has_equals();
    part.iter().all(may_be_one) && (follows_batteries || part.iter().any(is_known))
}

/// A bare number counts the ports only if neither neighbour could own it, as in `G82DR9 11`.
fn is_port_count(part: &[Phrase], place: usize) -> bool {
    let number = part[place].first();
    let gives = |piece| part.iter().any(|phrase| phrase.piece() == Some(piece));
    let could_own = |neighbour: &Phrase, word: &Token, gap: &str| {
        let has_comma = gap.contains([',', ';']);
        // Signs between digits can make one value of them, as in `solved=3/11` or `seed=1,23`.
        let is_spaced = gap.trim_start_matches([',', ';']).trim().is_empty() && gap != ",";
        match neighbour.piece() {
            // A serial number that is spelt out, or cut short, could have one more character.
            Some(Piece::Serial) if matches!(neighbour.meaning, Meaning::Fault(..)) => {
                serial::is_cut_short(word)
            }
            Some(Piece::Serial) => {
                serial::character(word).is_some() && number.text.len() == 1 && !has_comma
            }
            Some(Piece::Batteries | Piece::Holders) => {
                let is_set_off = counts::printed(neighbour.words).is_some()
                    || (has_comma && word.number().is_none());
                !(is_set_off && gives(Piece::Batteries) && gives(Piece::Holders))
            }
            Some(Piece::Indicators | Piece::Ports) => true,
            Some(_) if word.number().is_some() => !(neighbour.has_equals() && is_spaced),
            Some(_) => !(neighbour.has_equals() || has_comma),
            None => !matches!(neighbour.meaning, Meaning::Aside),
        }
    };
    let (before, after) = (part[..place].last(), part.get(place + 1));
    number.is_digits()
        && number.text.len() <= 2
        && !before.is_some_and(|before| could_own(before, before.last(), number.gap))
        && !after.is_some_and(|after| could_own(after, after.first(), after.first().gap))
}

fn not_understood(phrase: &Phrase) -> Meaning {
    let (word, quoted) = (phrase.first(), phrase.quoted());
    let text = if word.number().is_some() {
        format!("What does {quoted} count? Put its name after it, as in “2 ports”.")
    } else if serial::character(word).is_some() {
        format!("{quoted} is no part of a whole serial number. Spell all six characters of it.")
    } else {
        format!("{quoted} is not understood. Correct it, or take it out.")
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
