//! The ways in which people say each piece of a bomb. They are written without the reader's help.

use crate::edgework::{Edgework, Indicator, Piece, Port, Ports};
use crate::text::prose::join;
use crate::text::spoken::{LETTERS, NUMBERS};

/// What is said in one breath. The batteries bring their holders.
pub(super) const TOPICS: [Piece; 7] = [
    Piece::Batteries,
    Piece::Indicators,
    Piece::Ports,
    Piece::Serial,
    Piece::Strikes,
    Piece::Solved,
    Piece::Modules,
];

/// The first is how Twitch Plays prints it.
pub(super) fn sayings(topic: Piece, bomb: &Edgework) -> Vec<String> {
    let sayings = match topic {
        Piece::Serial => bomb.serial.map(|serial| spelt(&serial.to_string())),
        Piece::Batteries => Some(batteries(bomb.batteries, bomb.holders)),
        Piece::Indicators => Some(match &bomb.indicators {
            Some(all) => indicators(all),
            // A count alone leaves them unknown.
            None => (1..24)
                .flat_map(|count| counted(count, "indicators"))
                .collect(),
        }),
        Piece::Ports => bomb.ports.as_ref().map(ports),
        Piece::Strikes => bomb.strikes.map(|count| counted(count, "strikes")),
        Piece::Solved => bomb.solved.map(|count| {
            [
                counted(count, "solved"),
                vec![format!("{count} modules solved")],
            ]
            .concat()
        }),
        _ => bomb.modules.map(|count| counted(count, "modules")),
    };
    sayings.unwrap_or_default()
}

fn spelt(serial: &str) -> Vec<String> {
    let word = |character: char| match character.to_digit(10) {
        Some(digit) => first(NUMBERS[digit as usize]),
        None => first(LETTERS[character as usize - 'A' as usize]),
    };
    vec![
        serial.into(),
        format!("serial number {serial}"),
        join(serial.chars(), " "),
        join(serial.chars().map(word), " "),
    ]
}

fn first(spellings: &str) -> &str {
    spellings.split(' ').next().unwrap()
}

fn counted(count: u32, noun: &str) -> Vec<String> {
    let mut sayings = vec![
        format!("{noun}={count}"),
        format!("{count} {noun}"),
        format!("{noun} {count}"),
    ];
    sayings.extend((count == 0).then(|| format!("no {noun}")));
    sayings.extend((NUMBERS.get(count as usize)).map(|word| format!("{} {noun}", first(word))));
    sayings
}

fn batteries(batteries: Option<u32>, holders: Option<u32>) -> Vec<String> {
    let alone = |count: Option<u32>, letter, noun| match count {
        Some(count) => [vec![format!("{count}{letter}")], counted(count, noun)].concat(),
        None => vec![String::new()],
    };
    let mut sayings = Vec::new();
    for first in alone(batteries, 'B', "batteries") {
        let seconds = alone(holders, 'H', "holders").into_iter();
        sayings.extend(seconds.map(|second| format!("{first} {second}")));
    }
    if let Some((batteries, holders)) = batteries.zip(holders) {
        for noun in ["", "B", " batteries"] {
            sayings.push(format!("{batteries}{noun} in {holders}"));
            sayings.push(format!("{batteries}{noun} in {holders} holders"));
        }
    }
    sayings
}

fn indicators(all: &[Indicator]) -> Vec<String> {
    if all.is_empty() {
        return [vec![String::new()], counted(0, "indicators")].concat();
    }
    let light = |is_lit| if is_lit { "lit" } else { "unlit" };
    let star = |is_lit| if is_lit { "*" } else { "" };
    let each = |say: &dyn Fn(&Indicator) -> String| join(all.iter().map(say), " ");
    let run = |run: &[Indicator]| {
        let labels = join(run.iter().map(|one| one.label), " ");
        format!("{} {labels}", light(run[0].is_lit))
    };
    let lists = [
        each(&|one| format!("{}{}", star(one.is_lit), one.label)),
        each(&|one| format!("{}{}", one.label, star(one.is_lit))),
        each(&|one| format!("{} {}", light(one.is_lit), one.label)),
        each(&|one| format!("{} {}", one.label, light(one.is_lit))),
        join(all.chunk_by(|a, b| a.is_lit == b.is_lit).map(run), " "),
    ];
    with_heading(&lists, all.len(), "indicators")
}

fn ports(ports: &Ports) -> Vec<String> {
    let name = |port: &Port| format!("{port:?}");
    let loose = |ports: &[Port]| join(ports.iter().map(|port| name(port) + " port"), " ");
    let plate = |ports: &Vec<Port>| match ports[..] {
        [] => "[Empty]".into(),
        _ => format!("[{}]", join(ports.iter().map(name), ", ")),
    };
    match ports {
        Ports::Count(count) => [counted(*count, "ports"), vec![count.to_string()]].concat(),
        Ports::Named(ports) => {
            let lists = [loose(ports), join(ports.iter().map(name), " ")];
            with_heading(&lists, ports.len(), "ports")
        }
        Ports::Plates(plates) if plates.is_empty() => {
            [vec![String::new()], counted(0, "plates")].concat()
        }
        Ports::Plates(plates) => with_heading(
            &[join(plates.iter().map(plate), " ")],
            plates.len(),
            "plates",
        ),
    }
}

/// Each list alone, after its noun, and after its count.
fn with_heading(lists: &[String], count: usize, noun: &str) -> Vec<String> {
    let headings = [
        String::new(),
        format!("{noun} "),
        format!("{count} {noun} "),
    ];
    let headed =
        |heading: &String| Vec::from_iter(lists.iter().map(|list| format!("{heading}{list}")));
    headings.iter().flat_map(headed).collect()
}
