//! Edgework as text: the canonical form, what people type, and the line that Twitch Plays prints.

use super::problem::Problem;
use super::prose::{clipped, count, join, list};
use crate::solver::bomb::{Bomb, Serial};

const MAX_LENGTH: usize = 10_000;

/// A piece of edgework that a puzzle can need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Piece {
    Serial,
    Ports,
}

impl Piece {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Serial => "serial number",
            Self::Ports => "port count",
        }
    }

    /// The piece as it is typed, or nothing if it is unknown.
    pub(crate) fn text(self, bomb: &Bomb) -> String {
        let text = match self {
            Self::Serial => bomb.serial.map(|serial| serial.to_string()),
            Self::Ports => bomb.ports.map(|ports| ports.to_string()),
        };
        text.unwrap_or_default()
    }

    pub(crate) fn is_missing(self, bomb: &Bomb) -> bool {
        match self {
            Self::Serial => bomb.serial.is_none(),
            Self::Ports => bomb.ports.is_none(),
        }
    }

    /// Sets this piece alone. Text that is not one leaves it unknown.
    pub(crate) fn supply(self, text: &str, bomb: &mut Bomb) -> Result<(), Problem> {
        let text = text.trim();
        match self {
            Self::Serial => {
                bomb.serial = None;
                bomb.serial = Some(serial(text)?);
            }
            Self::Ports => {
                bomb.ports = None;
                bomb.ports = Some(ports(text)?);
            }
        }
        Ok(())
    }
}

/// "G82DR9 · 11 ports".
pub(crate) fn summary(bomb: &Bomb) -> String {
    let pieces = [
        bomb.serial.map(|serial| serial.to_string()),
        bomb.ports.map(|ports| count(ports as usize, "port")),
        bomb.unusual_seed().map(|seed| format!("rule seed {seed}")),
    ];
    join(pieces.iter().flatten(), " · ")
}

/// Asks for the pieces that the bomb lacks.
pub(super) fn lacking(needs: &[Piece], bomb: &Bomb) -> Problem {
    let missing = needs
        .iter()
        .filter(|piece| piece.is_missing(bomb))
        .map(|piece| piece.name());
    Problem::new(format!("The answer needs the bomb's {}.", list(missing)))
}

/// What to ask again, if the game could not have printed this serial number.
pub(super) fn warnings(bomb: &Bomb) -> Vec<String> {
    let unused = bomb.serial.into_iter().flat_map(Serial::unused_letters);
    let warning = |(position, letter)| {
        format!("Serial numbers have no {letter}. Ask again for character {position}.")
    };
    unused.map(warning).collect()
}

/// What is valid of the text, and what is wrong with the rest.
pub(crate) fn read(text: &str) -> (Bomb, Option<Problem>) {
    let mut bomb = Bomb::default();
    let problem = read_into(text, &mut bomb).err();
    (bomb, problem)
}

fn read_into(text: &str, bomb: &mut Bomb) -> Result<(), Problem> {
    Problem::unless_within(MAX_LENGTH, "edgework", text)?;
    let (rest, plates) = split_plates(text)?;
    let is_part = |letter: char| letter.is_alphanumeric() || letter == '-';
    let words: Vec<_> = rest
        .split(|letter| !is_part(letter))
        .filter(|w| !w.is_empty())
        .collect();
    // Twitch Plays always lists the batteries, and lists no plates if the bomb has none.
    let has_batteries = words
        .iter()
        .any(|word| word.strip_suffix(['B', 'b']).is_some_and(is_number));
    let lists_widgets = has_batteries || plates.is_some() || text.contains("//");

    let mut near_serial = None;
    let mut words = &words[..];
    loop {
        words = match words {
            [] => break,
            [label, rest @ ..] if is(label, &["serial", "number", "sn", "rule", "edgework"]) => {
                rest
            }
            [label, value, rest @ ..] if is(label, &["seed", "ruleseed"]) => {
                set(&mut bomb.rule_seed, rule_seed(value)?, "rule seeds")?;
                rest
            }
            [label, value, rest @ ..] | [value, label, rest @ ..]
                if is(label, &["ports", "port"]) && is_number(value) =>
            {
                set(&mut bomb.ports, ports(value)?, "port counts")?;
                rest
            }
            [value, label, rest @ ..] if is(value, &["no"]) && is(label, &["ports"]) => {
                set(&mut bomb.ports, 0, "port counts")?;
                rest
            }
            [label, rest @ ..] if is(label, &["ports", "port", "seed", "ruleseed"]) => {
                let value = rest
                    .first()
                    .map(|value| format!(", not “{}”", clipped(value)));
                let value = value.unwrap_or_default();
                return Err(Problem::new(format!(
                    "“{label}” needs a whole number{value}."
                )));
            }
            [word, rest @ ..] => {
                match serial(word) {
                    Ok(serial) => set(&mut bomb.serial, serial, "serial numbers")?,
                    Err(problem) if lists_widgets => {
                        near_serial = near_serial.or(resembles_serial(word).then_some(problem));
                    }
                    Err(_) if is_number(word) && word.len() < 3 => {
                        set(&mut bomb.ports, ports(word)?, "port counts")?;
                    }
                    Err(_) if bomb.serial.is_some() => return Err(not_ports(word)),
                    Err(problem) => return Err(problem),
                }
                rest
            }
        };
    }
    match plates {
        Some(ports) => set(&mut bomb.ports, ports, "port counts")?,
        None if has_batteries && text.contains("//") => bomb.ports = bomb.ports.or(Some(0)),
        None => {}
    }
    near_serial
        .filter(|_| bomb.serial.is_none())
        .map_or(Ok(()), Err)
}

/// The text outside square brackets, and the number of ports inside them.
fn split_plates(text: &str) -> Result<(String, Option<u32>), Problem> {
    /// These words name no port of their own, as in "Stereo RCA" and "Component Video".
    const FILLERS: [&str; 7] = ["", "empty", "plate", "port", "stereo", "video", "power"];
    let mut parts = text.split('[');
    let mut rest = parts.next().unwrap_or_default().to_owned();
    let mut ports = None;
    for part in parts {
        let unclosed = || Problem::new("A port plate is missing its closing bracket.");
        let (plate, after) = part.split_once(']').ok_or_else(unclosed)?;
        let names = plate.split(|letter: char| letter.is_whitespace() || ",;".contains(letter));
        *ports.get_or_insert(0) += names.filter(|name| !is(name, &FILLERS)).count() as u32;
        rest.extend([" ", after]);
    }
    Ok((rest, ports))
}

fn serial(word: &str) -> Result<Serial, Problem> {
    word.parse().map_err(|error| {
        let shape = "Those go like AB1CD2: two letters or digits, a digit, two letters, a digit.";
        Problem::new(format!(
            "“{}” is not a serial number: {error}. {shape}",
            clipped(word)
        ))
    })
}

fn ports(word: &str) -> Result<u32, Problem> {
    word.parse().map_err(|_| not_ports(word))
}

fn not_ports(word: &str) -> Problem {
    Problem::new(format!(
        "“{}” is not a port count, such as 0 or 11.",
        clipped(word)
    ))
}

fn rule_seed(word: &str) -> Result<i32, Problem> {
    word.parse().map_err(|_| {
        let word = clipped(word);
        Problem::new(format!(
            "“{word}” is not a rule seed: a whole number up to {}.",
            i32::MAX
        ))
    })
}

fn set<T: PartialEq>(slot: &mut Option<T>, value: T, plural: &str) -> Result<(), Problem> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(Problem::new(format!(
            "The edgework has two {plural}. Which is right?"
        )));
    }
    *slot = Some(value);
    Ok(())
}

fn is(word: &str, labels: &[&str]) -> bool {
    labels.iter().any(|label| label.eq_ignore_ascii_case(word))
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn resembles_serial(word: &str) -> bool {
    let has = |kind: fn(&u8) -> bool| word.as_bytes().iter().any(kind);
    (4..=8).contains(&word.len()) && has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::read;
    use crate::play::testing::seeded;

    #[test]
    fn edgework_is_read_as_it_is_typed_and_as_twitch_plays_prints_it() {
        for (text, canonical) in [
            (
                "g82dr9 ports=11 seed=62995276",
                "G82DR9 ports=11 seed=62995276",
            ),
            ("G82DR9 11", "G82DR9 ports=11"),
            ("G82DR9, no ports", "G82DR9 ports=0"),
            (
                "3 ports, Serial: G82DR9; rule seed -5",
                "G82DR9 ports=3 seed=-5",
            ),
            ("G82DR9\tseed=1", "G82DR9"),
            (
                "RuleSeed:5 // 3B 2H // *BOB CAR // [DVI, RJ] [Empty] [Serial] // AB1CD2",
                "AB1CD2 ports=3 seed=5",
            ),
            (
                "AB1CD2 // [Stereo RCA, PS/2] // 123456 // 0B 0H",
                "AB1CD2 ports=2",
            ),
            ("1B 1H // FRK // AB1CD2", "AB1CD2 ports=0"),
        ] {
            let (bomb, problem) = read(text);
            assert_eq!(
                (bomb.to_string().as_str(), problem),
                (canonical, None),
                "{text}"
            );
        }
    }

    #[test]
    fn a_fault_is_named() {
        for (text, message) in [
            ("G82DR", "needs 6 characters and has 5"),
            ("G8XDR9", "character 3 must be a digit"),
            ("2B 1H // AB1C22", "character 5 must be a letter"),
            ("G82DR9 eleven", "“eleven” is not a port count"),
            ("G82DR9 111", "“111” is not a port count"),
            ("G82DR9 ports=many", "needs a whole number"),
            ("G82DR9 seed=3000000000", "not a rule seed"),
            ("G82DR9 AB1CD2", "two serial numbers"),
            ("G82DR9 [DVI", "closing bracket"),
        ] {
            assert!(read(text).1.expect(text).text.contains(message), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn what_is_understood_reads_back(text in "(G82DR9|ports|seed|-|[0-9]{1,11}|[ =\\[\\]/B]|\\PC){0,9}") {
            let (bomb, _) = read(&text);
            prop_assert_eq!(read(&bomb.to_string()).0.to_string(), bomb.to_string());
        }
    }
}
