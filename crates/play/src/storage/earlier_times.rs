//! The times that earlier releases kept, which name no size or level.

use super::store::Store;
use crate::practice::Score;
use crate::puzzle::kind::Kind;
use solver::text::prose::join;

/// The latest first.
pub(crate) fn of(store: &Store, kind: &Kind) -> Vec<Score> {
    read(&store.get(&key(kind)).unwrap_or_default())
}

pub(crate) fn clear(store: &mut Store, kind: &Kind) {
    store.remove(&key(kind));
}

pub(crate) fn bring_back(store: &mut Store, kind: &Kind, scores: &[Score]) {
    if !scores.is_empty() {
        let stored = store.get(&key(kind)).unwrap_or_default();
        store.set_text(&key(kind), &merged(&stored, &write(scores)));
    }
}

/// The stored scores, and after them those of the imported that they lack.
pub(crate) fn merged(stored: &str, imported: &str) -> String {
    let mut scores = read(stored);
    Score::merge(&mut scores, read(imported));
    write(&scores)
}

pub(crate) fn is_sound(text: &str) -> bool {
    read(text).len() == text.lines().count()
}

fn key(kind: &Kind) -> String {
    format!("scores:{}", kind.slug())
}

fn read(text: &str) -> Vec<Score> {
    let score = |line: &str| {
        let mut words = line.split(' ');
        let mut number = || words.next()?.parse().ok();
        Some(Score {
            seconds: number()?,
            strikes: number()?,
            helps: number()?,
        })
    };
    text.lines().filter_map(score).collect()
}

fn write(scores: &[Score]) -> String {
    let line = |score: &Score| join([score.seconds, score.strikes, score.helps], " ");
    join(scores.iter().map(line), "\n")
}
