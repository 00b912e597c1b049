//! Small pieces of English.

use std::fmt::Display;

use crate::grid::Direction;

/// "A", "A and B", "A, B and C".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    series(
        items.into_iter().map(|item| item.to_string()).collect(),
        "and",
    )
}

/// "A, B or C".
pub fn either<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    series(
        items.into_iter().map(|item| item.to_string()).collect(),
        "or",
    )
}

fn series(words: Vec<String>, conjunction: &str) -> String {
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => words.concat(),
    }
}

/// The items, with a separator between each two.
pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

/// "no cells", "1 cell", "2 cells".
pub fn count(number: usize, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{} {noun}s", thousands(number)),
    }
}

/// "white, 2 black, white".
pub fn runs(names: &[&str]) -> String {
    let run = |run: &[&str]| match run.len() {
        1 => run[0].to_owned(),
        length => format!("{length} {}", run[0]),
    };
    join(names.chunk_by(|a, b| a == b).map(run), ", ")
}

/// "12,345".
pub fn thousands(number: impl Display) -> String {
    let mut text = number.to_string();
    for place in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(place, ',');
    }
    text
}

/// The text, with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .map(|first| first.to_ascii_uppercase())
        .into_iter()
        .chain(letters)
        .collect()
}

/// The start of a player's word, short enough to quote.
pub fn clipped(word: &str) -> String {
    match word.char_indices().nth(30) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    }
}

/// "white" or "black".
pub fn shade(is_white: bool) -> &'static str {
    if is_white { "white" } else { "black" }
}

/// A direction as a word, such as "north".
pub fn compass(direction: Direction) -> &'static str {
    ["north", "east", "south", "west"][direction as usize]
}

/// "1:05".
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "5 minutes ago".
pub fn ago(milliseconds: u64) -> String {
    let minutes = (milliseconds / 60_000) as usize;
    match minutes {
        0 => "just now".into(),
        1..60 => format!("{} ago", count(minutes, "minute")),
        60..1440 => format!("{} ago", count(minutes / 60, "hour")),
        _ => format!("{} ago", count(minutes / 1440, "day")),
    }
}
