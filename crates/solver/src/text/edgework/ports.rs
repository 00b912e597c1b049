//! Ports among the words of a line, and plates of them.

use super::phrase::{Found, Meaning, Phrase};
use super::tokens::{self, Token, is_next, optional};
use super::{counts, port_names, serial};
use crate::edgework::{Piece, Port, Ports};
use crate::text::problem::Problem;
use crate::text::prose::clipped;

/// Far more than a bomb has room for. It keeps a mistyped count from filling the memory.
const MOST_EMPTY_PLATES: u32 = 99;

pub(super) fn read(words: &[Token], before: Option<&Meaning>) -> Found {
    if words[0].is_bracket() {
        return Some((bracket(&words[0], before), 1));
    }
    let follows_ports = before.and_then(Meaning::piece) == Some(Piece::Ports);
    empty_plates(words, follows_ports).or_else(|| {
        let (port, length) = starting(words)?;
        let noun = optional(words, length, "port");
        let rest = &words[length..];
        let is_among_ports = follows_ports
            || starting(rest).is_some()
            || rest.first().is_some_and(Token::is_bracket);
        let is_whole_part = words[0].starts_part() && rest.is_empty();
        let is_repeated = is_next(words, length, "serial");
        let is_clear = noun == 1 || is_whole_part || (is_among_ports && !is_repeated);
        if port == Port::Serial && !is_clear {
            return Some((serial::port_or_label(), 1));
        }
        Some((Meaning::Ports(vec![port]), length + noun))
    })
}

/// The line's ports, checked against any count of them or of their plates.
pub(super) fn add_up(phrases: &[Phrase]) -> Result<Option<Ports>, Problem> {
    let port_count = counts::stated(phrases, Piece::Ports)?;
    let plate_count = counts::stated(phrases, Piece::Plates)?;
    let mut plates = Vec::new();
    let mut loose = Vec::new();
    for phrase in phrases {
        match &phrase.meaning {
            Meaning::Plates(more) => plates.extend(more.iter().cloned()),
            Meaning::Ports(more) => loose.extend(more),
            _ => {}
        }
    }
    let fewest_plates = plates.len() + usize::from(!loose.is_empty());
    let ports = match plate_count {
        _ if fewest_plates == 0 && plate_count != Some(0) => {
            return Ok(port_count.map(Ports::Count));
        }
        Some(1) if plates.is_empty() => Ports::Plates(vec![unless_repeated(loose)?]),
        _ if loose.is_empty() => {
            counts::check(plate_count, plates.len(), "plates")?;
            Ports::Plates(plates)
        }
        _ => {
            // Loose ports are on one plate at the least, and on one each at the most.
            let most_plates = plates.len() + loose.len();
            let nearest = plate_count
                .map_or(0, |count| count as usize)
                .clamp(fewest_plates, most_plates);
            counts::check(plate_count, nearest, "plates")?;
            Ports::Named([plates.concat(), loose].concat())
        }
    };
    counts::check(port_count, ports.count() as usize, "ports")?;
    Ok(Some(ports))
}

/// Reads what is between a plate's brackets.
pub fn read_plate(inside: &str) -> Result<Vec<Port>, Problem> {
    let mut words = tokens::split(inside);
    words.retain(|word| !word.is("a an plate port ports"));
    if words.iter().all(|word| word.is("empty none no 0")) {
        return Ok(Vec::new());
    }
    let mut rest = &words[..];
    let mut ports = Vec::new();
    while let Some(word) = rest.first() {
        let Some((port, length)) = starting(rest) else {
            return Err(Problem::new(format!(
                "“{}” is on a port plate, and is no port that Cellmate knows. Which port is it?",
                clipped(word.text)
            )));
        };
        ports.push(port);
        rest = &rest[length..];
    }
    unless_repeated(ports)
}

fn unless_repeated(plate: Vec<Port>) -> Result<Vec<Port>, Problem> {
    match (0..plate.len()).find(|&place| plate[..place].contains(&plate[place])) {
        Some(place) => Err(Problem::new(format!(
            "One plate has {} twice. Is that two plates? Give each its own brackets.",
            port_names::names(&plate[place..=place])
        ))),
        None => Ok(plate),
    }
}

fn bracket(bracket: &Token, before: Option<&Meaning>) -> Meaning {
    let Some(inside) = bracket.inside() else {
        let end = if bracket.is("[") {
            "closing"
        } else {
            "opening"
        };
        return Meaning::fault(None, format!("A port plate is missing its {end} bracket."));
    };
    // In "2 ports (DVI, RJ)", the brackets only explain the count.
    let explains_count =
        bracket.text.starts_with('(') && matches!(before, Some(Meaning::Number(Piece::Ports, _)));
    match read_plate(inside) {
        Ok(ports) if explains_count => Meaning::Ports(ports),
        Ok(ports) => Meaning::Plates(vec![ports]),
        Err(problem) => Meaning::Fault(Some(Piece::Ports), problem),
    }
}

/// "2 empty plates". Away from other ports the noun is needed, since a holder can be empty too.
fn empty_plates(words: &[Token], follows_ports: bool) -> Found {
    let count = words[0].count().filter(|_| is_next(words, 1, "empty"));
    let mut length = usize::from(count.is_some());
    if !words[length].is("empty") {
        return None;
    }
    length += 1;
    length += optional(words, length, "port");
    let noun = optional(words, length, "plates plate");
    let is_vague = count.is_none() && is_next(words, length, "plates");
    let count = count.unwrap_or(1);
    let is_clear = (noun == 1 || follows_ports) && !is_vague && count <= MOST_EMPTY_PLATES;
    is_clear.then(|| {
        (
            Meaning::Plates(vec![Vec::new(); count as usize]),
            length + noun,
        )
    })
}

/// The port that the words start with, and how many of them its name takes.
fn starting(words: &[Token]) -> Option<(Port, usize)> {
    if let [first, second, ..] = words
        && let Some(port) = port_names::named(&format!("{}-{}", first.text, second.text))
    {
        return Some((port, 2));
    }
    Some((port_names::named(words.first()?.text)?, 1))
}
