//! The record of generated puzzles that the player has finished.

use super::Store;
use crate::play::prose::{clock, count, join};
use crate::play::puzzle::Kind;

const KEPT: usize = 20;
pub(super) const PREFIX: &str = "scores:";

/// The lesser of two is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Score {
    pub(crate) seconds: u32,
    pub(crate) strikes: u32,
    pub(crate) helps: u32,
}

/// The fastest that needed no help.
pub(crate) fn best(scores: &[Score]) -> Option<Score> {
    scores
        .iter()
        .copied()
        .filter(|score| score.helps == 0)
        .min()
}

pub(crate) fn describe(score: Score) -> String {
    let help = match score.helps {
        0 => "no help".into(),
        helps => format!("help {}", count(helps as usize, "time")),
    };
    format!(
        "{}, {}, {help}",
        clock(score.seconds),
        count(score.strikes as usize, "strike")
    )
}

/// The latest first.
pub(crate) fn of(store: &Store, kind: &Kind) -> Vec<Score> {
    read(&store.get(&key(kind)).unwrap_or_default())
}

pub(in crate::play) fn clear(store: &mut Store, kind: &Kind) {
    store.remove(&key(kind));
}

pub(in crate::play) fn add(store: &mut Store, kind: &Kind, score: Score) {
    let mut scores = of(store, kind);
    scores.insert(0, score);
    let best = best(&scores);
    scores.truncate(KEPT);
    scores.extend(best.filter(|best| !scores.contains(best)));
    store.set_text(&key(kind), &write(&scores));
}

/// The stored scores, and after them those of the imported that they lack.
pub(super) fn merged(stored: &str, imported: &str) -> String {
    let (mut scores, mut new) = (read(stored), read(imported));
    for score in &scores {
        if let Some(place) = new.iter().position(|other| other == score) {
            new.remove(place);
        }
    }
    scores.extend(new);
    write(&scores)
}

fn key(kind: &Kind) -> String {
    format!("{PREFIX}{}", kind.slug)
}

fn read(text: &str) -> Vec<Score> {
    let score = |line: &str| {
        let mut numbers = line.split(' ').map(|number| number.parse().ok());
        Some(Score {
            seconds: numbers.next()??,
            strikes: numbers.next()??,
            helps: numbers.next()??,
        })
    };
    text.lines().filter_map(score).collect()
}

fn write(scores: &[Score]) -> String {
    let line = |score: &Score| join([score.seconds, score.strikes, score.helps], " ");
    join(scores.iter().map(line), "\n")
}
