//! Numbers, and the nouns that say what they count.

use super::phrase::{Found, Meaning, Phrase};
use super::tokens::{Token, is_next, joined};
use crate::edgework::Piece;
use crate::text::problem::Problem;
use crate::text::prose::clipped;

/// Each noun as the spellings of its words. One that starts with another comes before it.
const NOUNS: [(&[&str], Piece); 17] = [
    (&["port", "plates plate"], Piece::Plates),
    (&["battery", "holders holder"], Piece::Holders),
    (&["solved", "modules module"], Piece::Solved),
    (&["modules module", "solved"], Piece::Solved),
    (&["rule", "seed"], Piece::RuleSeed),
    (&["time", "left"], Piece::Left),
    (&["batteries battery"], Piece::Batteries),
    (&["holders holder"], Piece::Holders),
    (&["indicators indicator"], Piece::Indicators),
    (&["ports port"], Piece::Ports),
    (&["plates plate"], Piece::Plates),
    (&["strikes strike"], Piece::Strikes),
    (&["solved solves"], Piece::Solved),
    (&["modules module"], Piece::Modules),
    (&["minutes minute"], Piece::Minutes),
    (&["seed ruleseed"], Piece::RuleSeed),
    (&["left"], Piece::Left),
];

pub(super) fn read(words: &[Token], before: Option<&Meaning>) -> Found {
    printed(words)
        .or_else(|| in_holders(words, before))
        .or_else(|| clock_first(words))
        .or_else(|| number_first(words))
        .or_else(|| noun_first(words))
}

/// The number that a line gives for a piece. Two are not added up, nor taken as one.
pub(super) fn stated(phrases: &[Phrase], piece: Piece) -> Result<Option<u32>, Problem> {
    let numbers = phrases.iter().filter_map(|phrase| match phrase.meaning {
        Meaning::Number(counted, number) if counted == piece => Some(number),
        _ => None,
    });
    at_most_one(numbers, piece)
}

/// The batteries or the holders, which can also be listed holder by holder.
pub(super) fn with_listed_holders(
    phrases: &[Phrase],
    piece: Piece,
) -> Result<Option<u32>, Problem> {
    let listed = phrases.iter().filter_map(|phrase| match phrase.meaning {
        Meaning::Holders(holders, _) if piece == Piece::Holders => Some(holders),
        Meaning::Holders(holders, each) => Some(holders.saturating_mul(each)),
        _ => None,
    });
    let stated = stated(phrases, piece)?;
    match listed.reduce(u32::saturating_add) {
        Some(listed) => check(stated, listed as usize, piece.label()).map(|()| Some(listed)),
        None => Ok(stated),
    }
}

pub(super) fn at_most_one<T>(
    mut values: impl Iterator<Item = T>,
    piece: Piece,
) -> Result<Option<T>, Problem> {
    match (values.next(), values.next()) {
        (value, None) => Ok(value),
        _ => Err(twice_given(piece)),
    }
}

pub(super) fn twice_given(piece: Piece) -> Problem {
    let plural = piece.plural();
    Problem::new(format!("The edgework has two {plural}. Which is right?"))
}

/// Compares a stated count with its list. `what` is a plural, such as "ports".
pub(super) fn check(stated: Option<u32>, listed: usize, what: &str) -> Result<(), Problem> {
    match stated {
        Some(stated) if stated as usize != listed => Err(Problem::new(format!(
            "The edgework counts its {what} as {stated}, and lists {listed}. Which is right?"
        ))),
        _ => Ok(()),
    }
}

/// Reads batteries as Twitch Plays prints them: `3B`, `2H` or `2x[3]`.
pub(super) fn printed(words: &[Token]) -> Found {
    let first = words.first()?;
    if let Some(batteries) = first.number_before('B') {
        return Some((Meaning::Number(Piece::Batteries, batteries), 1));
    }
    if let Some(holders) = first.number_before('H') {
        return Some((Meaning::Number(Piece::Holders, holders), 1));
    }
    let holders = first.number_before('X')?;
    let inside = words.get(1)?.inside()?.trim();
    let meaning = match inside.parse() {
        Ok(each) => Meaning::Holders(holders, each),
        Err(_) if inside.eq_ignore_ascii_case("empty") => Meaning::Holders(holders, 0),
        Err(_) => {
            let times = clipped(first.text);
            let advice = "Write each port plate out, as in [DVI] [DVI].";
            let text = format!("“{times}” goes with battery holders. {advice}");
            Meaning::fault(Piece::Ports, text)
        }
    };
    Some((meaning, 2))
}

/// Reads either half of "5 in 3", and the "on 2 plates" of "3 ports on 2 plates".
fn in_holders(words: &[Token], before: Option<&Meaning>) -> Found {
    let second = joined(words, 1)?;
    if second.is("in") {
        return Some((Meaning::Number(Piece::Batteries, words[0].number()?), 1));
    }
    let (meaning, length) = match before? {
        Meaning::Number(Piece::Batteries, _) if words[0].is("in") => {
            let holders = second.number().or(second.number_before('H'))?;
            let noun = noun_after_number(&words[2..]).filter(|&(piece, _)| piece == Piece::Holders);
            let length = noun.map_or(0, |(_, length)| length);
            (Meaning::Number(Piece::Holders, holders), 1 + length)
        }
        Meaning::Number(Piece::Ports, _) if words[0].is("on in") => number_first(&words[1..])
            .filter(|(meaning, _)| matches!(meaning, Meaning::Number(Piece::Plates, _)))?,
        _ => return None,
    };
    Some((meaning, 1 + length))
}

/// "3 ports".
fn number_first(words: &[Token]) -> Found {
    let number = words[0].count()?;
    let (piece, length) = noun_after_number(&words[1..])?;
    Some((Meaning::Number(piece, number), 1 + length))
}

/// A noun with a value of its own does not take the number before it, as in `11 strikes=2`.
fn noun_after_number(words: &[Token]) -> Option<(Piece, usize)> {
    joined(words, 0)?;
    nouns(words).find(|&(piece, length)| {
        let noun = &words[length - 1];
        let has_number = joined(words, length).is_some_and(|next| next.number().is_some());
        // "11 modules solved 3" is two counts, where "3 modules solved" is one.
        let prefers_next = noun.expects_value() || (piece == Piece::Solved && length > 1);
        let has_value = noun.is_before_equals() || (prefers_next && has_number);
        !has_value && !matches!(piece, Piece::RuleSeed | Piece::Left)
    })
}

/// "ports=3", or a heading such as "Ports:".
fn noun_first(words: &[Token]) -> Found {
    // In "solved modules=11", the solved count has gone missing.
    let (piece, length) = nouns(words).find(|&noun| noun != (Piece::Solved, 2))?;
    let value = joined(words, length).and_then(|_| value_of(piece, &words[length..]));
    let (meaning, taken) = value.unwrap_or((Meaning::Heading(piece), 0));
    Some((meaning, length + taken))
}

fn value_of(piece: Piece, words: &[Token]) -> Found {
    let value = &words[0];
    let meaning = match piece {
        Piece::RuleSeed => Meaning::RuleSeed(value.text.parse().ok()?),
        _ if value.is("?") && piece.is_widget() => Meaning::Unknown(piece),
        Piece::Left => return clock(words),
        _ if value.is("none") => Meaning::Number(piece, 0),
        _ => Meaning::Number(piece, value.number()?),
    };
    Some((meaning, 1))
}

/// Each noun that the words start with and its length, the longest first.
fn nouns(words: &[Token]) -> impl Iterator<Item = (Piece, usize)> {
    let is_next = |noun: &[&str]| {
        let rest = (1..noun.len()).map(|place| (joined(words, place), noun[place]));
        let mut pairs = [(words.first(), noun[0])].into_iter().chain(rest);
        pairs.all(|(word, spellings)| word.is_some_and(|word| word.is(spellings)))
    };
    let found = NOUNS.into_iter().filter(move |(noun, _)| is_next(noun));
    found.map(|(noun, piece)| (piece, noun.len()))
}

/// "17:23 left".
fn clock_first(words: &[Token]) -> Found {
    let (meaning, length) = clock(words)?;
    is_next(words, length, "left").then_some((meaning, length + 1))
}

/// The timer shows `9:30`, and `41.50` in its last minute.
fn clock(words: &[Token]) -> Found {
    let value = |(place, word): (usize, &Token)| {
        let goes_on = word.is_digits() && (place == 0 || [":", "."].contains(&word.gap));
        word.text.parse::<u16>().ok().filter(|_| goes_on)
    };
    let values = words.iter().take(4).enumerate().map_while(value);
    let values: Vec<_> = values.map(u32::from).collect();
    let seconds = match values[..] {
        [seconds @ ..60, _] if words[1].gap == "." => seconds,
        [minutes, seconds @ ..60] => 60 * minutes + seconds,
        [hours @ ..1000, minutes @ ..60, seconds @ ..60] => 3600 * hours + 60 * minutes + seconds,
        _ => return None,
    };
    Some((Meaning::Number(Piece::Left, seconds), values.len()))
}
