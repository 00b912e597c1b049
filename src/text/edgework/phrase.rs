//! What each phrase of a line of edgework says.

use super::ports;
use super::tokens::{self, Token};
use crate::solver::bomb::Serial;
use crate::solver::edgework::{Indicator, Piece, Port};
use crate::text::problem::Problem;
use crate::text::prose::clipped;

/// The words that name a number, on either side of it.
const COUNTS: [(&str, Piece); 7] = [
    ("ports port", Piece::Ports),
    ("batteries battery", Piece::Batteries),
    ("holders holder", Piece::Holders),
    ("strikes strike", Piece::Strikes),
    ("solved", Piece::Solved),
    ("modules", Piece::Modules),
    ("minutes", Piece::Minutes),
];
const FILLERS: &str = "number sn rule edgework indicators indicator plates plate in and";
const SERIAL_LENGTH: usize = 6;
const ZERO: &str = "0 no none";
/// The longest run of counts and labels. Looking further ahead would make a long line slow.
const LOOKAHEAD: usize = 2 * COUNTS.len();

pub(super) enum Meaning {
    /// A word such as "Edgework".
    Filler,
    /// A widget that no module here uses, or a word that may be one.
    Ignored,
    Serial(Serial),
    RuleSeed(i32),
    Number(Piece, u32),
    /// So many holders with so many batteries in each, as in `2x[3]`.
    Holders(u32, u32),
    Indicator(Indicator),
    NoIndicators,
    Plate(Vec<Port>),
    NoPlates,
    Port(Port),
    /// With the piece that it was meant to give, if that can be told.
    Fault(Option<Piece>, Problem),
}

/// What the line as a whole is, which decides what a stray word in it is.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// Whether it has a `//`. Twitch Plays can list any widget, so an unknown word is no fault.
    pub(super) has_parts: bool,
    /// Whether it names batteries or ports, among which "Serial" is a port.
    pub(super) lists_widgets: bool,
    pub(super) has_serial: bool,
}

/// The meaning of the phrase that the tokens start with, and how many of them it takes.
pub(super) fn read(tokens: &[Token], context: Context) -> (Meaning, usize) {
    let in_part = tokens[1..].iter().take_while(|token| !token.starts_part());
    let tokens = &tokens[..1 + in_part.take(LOOKAHEAD).count()];
    spelt_serial(tokens)
        .or_else(|| widget(tokens))
        .or_else(|| port(tokens, context))
        .or_else(|| labelled(tokens))
        .or_else(|| counted(tokens))
        .unwrap_or_else(|| (stray(&tokens[0], context), 1))
}

/// A serial number as it is read aloud: `G 8 2 D R 9`.
fn spelt_serial(tokens: &[Token]) -> Option<(Meaning, usize)> {
    let characters = tokens.get(..SERIAL_LENGTH)?;
    let text: String = characters.iter().map(|token| token.text).collect();
    Some((Meaning::Serial(text.parse().ok()?), SERIAL_LENGTH))
}

/// Batteries, indicators and plates.
fn widget(tokens: &[Token]) -> Option<(Meaning, usize)> {
    let first = &tokens[0];
    Some(match tokens {
        [_, bracket, ..] if first.number_before('X').is_some() && bracket.is_bracket() => {
            (holders(first, bracket)?, 2)
        }
        [word, zero, ..] | [zero, word, ..] if zero.is(ZERO) && word.is("indicators") => {
            (Meaning::NoIndicators, 2)
        }
        [word, zero, ..] | [zero, word, ..] if zero.is(ZERO) && word.is("plates") => {
            (Meaning::NoPlates, 2)
        }
        [state, label, ..] if state.is("lit unlit") => (indicator(label, state.is("lit"))?, 2),
        _ if first.is_bracket() => (plate(first), 1),
        _ => match (first.number_before('B'), first.number_before('H')) {
            (Some(batteries), _) => (Meaning::Number(Piece::Batteries, batteries), 1),
            (_, Some(holders)) => (Meaning::Number(Piece::Holders, holders), 1),
            _ => (indicator(first, first.gap.ends_with('*'))?, 1),
        },
    })
}

fn holders(times: &Token, bracket: &Token) -> Option<Meaning> {
    let holders = times.number_before('X')?;
    let inside = bracket.inside()?.trim();
    Some(match inside.parse() {
        Ok(each) => Meaning::Holders(holders, each),
        Err(_) if inside.eq_ignore_ascii_case("empty") => Meaning::Holders(holders, 0),
        Err(_) => fault(
            Piece::Ports,
            format!(
                "“{}” goes with battery holders. Write each port plate out, as in [DVI] [DVI].",
                clipped(times.text)
            ),
        ),
    })
}

fn indicator(word: &Token, is_lit: bool) -> Option<Meaning> {
    Indicator::new(word.text, is_lit).map(Meaning::Indicator)
}

fn plate(bracket: &Token) -> Meaning {
    let Some(inside) = bracket.inside() else {
        // It has swallowed the rest of the line, whatever that was.
        let problem = Problem::new("A port plate is missing its closing bracket.");
        return Meaning::Fault(None, problem);
    };
    let is_minutes = |word: &Token| word.gap == ":" && word.text.starts_with(char::is_numeric);
    if tokens::split(inside).iter().any(is_minutes) {
        // The time of a chat message.
        return Meaning::Ignored;
    }
    match ports::read_plate(inside) {
        Ok(ports) => Meaning::Plate(ports),
        Err(problem) => Meaning::Fault(Some(Piece::Ports), problem),
    }
}

/// A port outside any plate. "Serial" is one too, unless it labels the serial number.
fn port(tokens: &[Token], context: Context) -> Option<(Meaning, usize)> {
    let (port, length) = ports::starting(tokens)?;
    let says_port = tokens.get(length).is_some_and(|next| next.is("port"))
        && !tokens.get(length + 1).is_some_and(Token::is_number);
    if says_port {
        return Some((Meaning::Port(port), length + 1));
    }
    Some(match &tokens[length..] {
        _ if port != Port::Serial => (Meaning::Port(port), length),
        [next, ..] if next.is_assigned() || next.is("number no") => (Meaning::Filler, 1),
        _ if !context.lists_widgets => (Meaning::Filler, 1),
        [next, ..] if next.is_serial() && next.gap.trim().is_empty() => {
            let question = "Is “Serial” a port here, or the serial number's label? Write “Serial \
                            port”, or “Serial:”.";
            (fault(Piece::Ports, question.into()), 1)
        }
        _ => (Meaning::Port(port), 1),
    })
}

/// A label and then its value, as in `seed=5`.
fn labelled(tokens: &[Token]) -> Option<(Meaning, usize)> {
    let label = &tokens[0];
    let piece = match count_named(label) {
        Some(piece) => piece,
        None if label.is("seed ruleseed") => Piece::RuleSeed,
        None if label.is("left") => return Some(time_left(&tokens[1..])),
        None => return None,
    };
    // A question mark stands for a value that was typed wrongly in the form.
    let Some(value) = tokens.get(1).filter(|value| !value.gap.contains('?')) else {
        let text = format!("“{}” needs a whole number.", label.text);
        return Some((fault(piece, text), 1));
    };
    let lists_ports = value.is_bracket()
        || ports::starting(&tokens[1..]).is_some()
        || tokens.get(2).is_some_and(|next| next.is("plates"));
    Some(match piece {
        Piece::Ports if lists_ports => (Meaning::Filler, 1),
        Piece::Batteries if value.number_before('B').is_some() => (Meaning::Filler, 1),
        Piece::RuleSeed => (rule_seed(value), 2),
        _ => (number(piece, value, label), 2),
    })
}

/// A number and then its label, as in `3 ports`.
fn counted(tokens: &[Token]) -> Option<(Meaning, usize)> {
    let [value, label, ..] = tokens else {
        return None;
    };
    let piece = count_named(label)?;
    if value.is("no") {
        return Some((Meaning::Number(piece, 0), 2));
    }
    match alternations(tokens) {
        0 | 1 => None,
        even if even % 2 == 0 => Some((number(piece, value, label), 2)),
        odd => {
            let question = format!(
                "Which number goes with “{0}”? Write it as {0}={1}.",
                label.text,
                clipped(tokens[2].text)
            );
            Some((Meaning::Fault(None, Problem::new(question)), odd))
        }
    }
}

/// How many tokens go number, label, number and so on, with nothing to show which pair up.
fn alternations(tokens: &[Token]) -> usize {
    let continues = |&place: &usize| {
        let token = &tokens[place];
        if place % 2 == 0 {
            return token.is_number() && (place == 0 || token.gap.trim().is_empty());
        }
        let has_value = tokens
            .get(place + 1)
            .is_some_and(|next| next.is_assigned() && next.is_number());
        count_named(token).is_some() && !has_value && !token.gap.contains([',', ';'])
    };
    (0..tokens.len()).take_while(continues).count()
}

/// A word that is no part of any phrase.
fn stray(word: &Token, context: Context) -> Meaning {
    let error = match word.text.parse() {
        Ok(serial) => return Meaning::Serial(serial),
        Err(error) => error,
    };
    let quoted = clipped(word.text);
    let not_serial = || {
        let shape = "Those go like AB1CD2: two letters or digits, a digit, two letters, a digit.";
        let text = format!("“{quoted}” is not a serial number: {error}. {shape}");
        fault(Piece::Serial, text)
    };
    match word.text.parse() {
        _ if word.is(FILLERS) => Meaning::Filler,
        _ if word.resembles_serial() && !context.has_serial => not_serial(),
        _ if context.has_parts => Meaning::Ignored,
        Ok(ports) if word.is_number() && word.text.len() < 3 => {
            Meaning::Number(Piece::Ports, ports)
        }
        _ if context.lists_widgets => {
            let text = format!("“{quoted}” is not understood. Correct it, or take it out.");
            Meaning::Fault(None, Problem::new(text))
        }
        _ if !context.has_serial => not_serial(),
        _ => {
            let text = format!("“{quoted}” is not a port count, such as 0 or 11.");
            Meaning::Fault(None, Problem::new(text))
        }
    }
}

fn count_named(label: &Token) -> Option<Piece> {
    let (_, piece) = COUNTS.into_iter().find(|(words, _)| label.is(words))?;
    Some(piece)
}

fn number(piece: Piece, value: &Token, label: &Token) -> Meaning {
    match value.text.parse() {
        Ok(number) => Meaning::Number(piece, number),
        Err(_) if value.is("none") => Meaning::Number(piece, 0),
        Err(_) => {
            let label = label.text;
            let value = clipped(value.text);
            fault(
                piece,
                format!("“{label}” needs a whole number, not “{value}”."),
            )
        }
    }
}

fn rule_seed(value: &Token) -> Meaning {
    match value.text.parse() {
        Ok(seed) => Meaning::RuleSeed(seed),
        Err(_) => {
            let value = clipped(value.text);
            let most = i32::MAX;
            let text = format!("“{value}” is not a rule seed: a whole number up to {most}.");
            fault(Piece::RuleSeed, text)
        }
    }
}

/// The timer shows `9:30`, and `41.50` in its last minute. The length counts the label too.
fn time_left(tokens: &[Token]) -> (Meaning, usize) {
    let is_part = |&(place, token): &(usize, &Token)| {
        token.is_number() && (place == 0 || [":", "."].contains(&token.gap))
    };
    let length = tokens.iter().enumerate().take_while(is_part).count();
    let value = |token: &Token| token.text.parse::<u16>().map(u32::from).ok();
    let values: Option<Vec<_>> = tokens[..length].iter().map(value).collect();
    let meaning = match values.as_deref() {
        Some(&[seconds @ ..60, _]) if tokens[1].gap == "." => Meaning::Number(Piece::Left, seconds),
        Some(&[minutes, seconds @ ..60]) => Meaning::Number(Piece::Left, 60 * minutes + seconds),
        Some(&[hours @ ..1000, minutes @ ..60, seconds @ ..60]) => {
            Meaning::Number(Piece::Left, 3600 * hours + 60 * minutes + seconds)
        }
        _ => fault(Piece::Left, "The time left goes like 9:30.".into()),
    };
    (meaning, 1 + length)
}

fn fault(piece: Piece, text: String) -> Meaning {
    Meaning::Fault(Some(piece), Problem::new(text))
}

impl Meaning {
    /// The piece that the phrase is about.
    pub(super) fn piece(&self) -> Option<Piece> {
        match *self {
            Self::Filler | Self::Ignored => None,
            Self::Serial(_) => Some(Piece::Serial),
            Self::RuleSeed(_) => Some(Piece::RuleSeed),
            Self::Number(piece, _) => Some(piece),
            Self::Holders(..) => Some(Piece::Batteries),
            Self::Indicator(_) | Self::NoIndicators => Some(Piece::Indicators),
            Self::Plate(_) | Self::NoPlates | Self::Port(_) => Some(Piece::Ports),
            Self::Fault(piece, _) => piece,
        }
    }
}
