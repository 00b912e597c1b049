//! What a merge did, in words.

use indexmap::IndexMap;

use super::{Merge, Merged, Outcome};
use crate::app::saves::damage::name;
use crate::app::saves::key::KeyKind;
use solver::text::prose::{count, join, list};

/// Up to this many records are named one by one, where it matters which they are.
const NAMED: usize = 3;

pub(crate) fn of_import(merge: &Merge) -> String {
    let merged = &merge.records;
    let with = |outcome| {
        let records = merged.iter().filter(|record| record.outcome == outcome);
        records
            .map(|record| record.key.as_str())
            .collect::<Vec<_>>()
    };
    let counted = |outcome, puzzle| tally(&with(outcome), puzzle);
    let named = |outcome| match with(outcome) {
        keys if keys.len() > NAMED => count(keys.len(), "save"),
        keys => list(keys.into_iter().map(name)),
    };
    let parts = [
        ("Imported ", counted(Outcome::Added, "new puzzle"), "."),
        ("Updated ", counted(Outcome::Updated, "puzzle"), "."),
        (
            "Kept both versions of ",
            counted(Outcome::Copied, "puzzle"),
            ".",
        ),
        (
            "Brought back ",
            counted(Outcome::OutOfTheBin, "puzzle"),
            " from the bin.",
        ),
        ("Repaired ", named(Outcome::Repaired), "."),
        (
            "Deleted ",
            named(Outcome::Superfluous),
            ", which was damaged and isn't needed.",
        ),
        (
            "Left out ",
            named(Outcome::Unreadable),
            ", which can't be read.",
        ),
        (
            "There was no room for ",
            counted(Outcome::NoRoom, "puzzle"),
            ". Keep the file, and import it again once you've made room.",
        ),
    ];
    let parts = parts.into_iter().filter(|(_, what, _)| !what.is_empty());
    let mut sentences: Vec<_> = parts
        .map(|(start, what, end)| format!("{start}{what}{end}"))
        .collect();
    let changes_edgework = |record: &Merged| {
        KeyKind::under(&record.key) == KeyKind::Bomb && record.outcome == Outcome::Updated
    };
    if merged.iter().any(changes_edgework) {
        sentences.push("Check the edgework and the strikes.".into());
    }
    if merge.has_made_room {
        sentences.push("To make room, some old undo steps or unstarred grids were dropped.".into());
    }
    let has_changed =
        |record: &&Merged| matches!(record.outcome, Outcome::Added | Outcome::Updated);
    let replaces_bomb = |record: &Merged| KeyKind::under(&record.key) == KeyKind::PlayersBomb;
    if sentences.is_empty() {
        let has_new_bomb = merged.iter().filter(has_changed).any(replaces_bomb);
        sentences.push(if has_new_bomb {
            "The file's bomb is your bomb again.".into()
        } else {
            "Imported no new puzzles. Nothing in the file is newer than what you have.".into()
        });
    }
    join(sentences, " ")
}

/// What to say when another tab has stored what this one could not. None if all of it merged.
pub(crate) fn of_overtaking(merged: &[Merged]) -> Option<&'static str> {
    let is_bomb = |record: &Merged| KeyKind::under(&record.key) == KeyKind::Bomb;
    if merged.iter().any(is_bomb) {
        Some("Another tab changed the edgework while storage was full. Check it and the strikes.")
    } else if merged
        .iter()
        .any(|record| record.outcome == Outcome::Copied)
    {
        Some("Another tab changed the same puzzle while storage was full. Both versions are kept.")
    } else {
        None
    }
}

/// "3 puzzles, 1 bomb and your practice records". It is empty if there is nothing worth telling.
fn tally(keys: &[&str], puzzle: &str) -> String {
    let mut counts: IndexMap<_, _> = [puzzle, "bomb", "starred grid", "candidate grid", "setting"]
        .map(|noun| (noun, 0))
        .into();
    let (mut has_records, mut has_attempts, mut has_place) = (false, false, false);
    for key in keys {
        match KeyKind::under(key) {
            KeyKind::Puzzle(_) => counts[puzzle] += 1,
            KeyKind::Bomb => counts["bomb"] += 1,
            KeyKind::Star => counts["starred grid"] += 1,
            KeyKind::Candidate => counts["candidate grid"] += 1,
            KeyKind::Preference
            | KeyKind::Setting(_)
            | KeyKind::ProgramSetting
            | KeyKind::Unknown => counts["setting"] += 1,
            KeyKind::Records(_) | KeyKind::EarlierTimes(_) | KeyKind::Mistakes => {
                has_records = true
            }
            KeyKind::Attempts => has_attempts = true,
            KeyKind::Made => has_place = true,
            KeyKind::Look | KeyKind::Removal | KeyKind::PlayersBomb | KeyKind::SetAside => {}
        }
    }
    let present = counts.into_iter().filter(|&(_, number)| number > 0);
    let mut things: Vec<_> = present.map(|(noun, number)| count(number, noun)).collect();
    things.extend(has_records.then(|| "your practice records".into()));
    things.extend(has_attempts.then(|| "The Program's attempts".into()));
    things.extend(has_place.then(|| "your place in Make it".into()));
    list(things)
}
