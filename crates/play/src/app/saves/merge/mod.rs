//! Merging records into storage: those of a file, and those that a tab has had no room for.
//! Nothing that the player made is lost, and merging the same again changes nothing.

mod bomb;
mod copies;
mod merger;
mod order;
mod puzzle;
pub(crate) mod report;

use std::collections::HashSet;

use super::Saves;
use super::damage::{check, clear_damage};
use crate::storage::Refusal;
use merger::Merger;
use order::Order;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    /// What does not fit is left out, since the file still has it.
    File { takes_players_bomb: bool },
    /// What does not fit goes on waiting.
    Tab,
}

/// What became of one record.
#[derive(Debug)]
pub(crate) struct Merged {
    pub(crate) key: String,
    /// The key that now holds it.
    pub(crate) into: String,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// Storage had all of it.
    Known,
    Added,
    Updated,
    /// It is kept beside the stored version.
    Copied,
    OutOfTheBin,
    /// It has replaced a record that could not be read.
    Repaired,
    /// It has nothing to add, and the record that could not be read has been deleted.
    Superfluous,
    Unreadable,
    NoRoom,
}

#[derive(Default)]
pub(crate) struct Merge {
    pub(crate) records: Vec<Merged>,
    /// Whether undo steps or candidates have made way.
    has_made_room: bool,
}

pub(crate) fn merge(saves: &mut Saves, records: Vec<(String, String)>, source: Source) -> Merge {
    let (sound, unreadable): (Vec<_>, Vec<_>) = records
        .into_iter()
        .partition(|(key, text)| check(key, text).is_ok());
    // This frees room, so it comes before anything is found not to fit.
    let replaced = sound
        .iter()
        .filter(|(key, _)| clear_damage(&mut saves.store, key));
    let replaced: HashSet<_> = replaced.map(|(key, _)| key.clone()).collect();
    let order = Order::of(sound);
    let mut merger = Merger::new(saves, source, &order);
    let mut merge = Merge::default();
    merge.add_what_fits(&mut merger, &order.work);
    merge.add_what_fits(&mut merger, &order.references);
    merge.records.extend(merger.take_all(&order.candidates));
    for record in &mut merge.records {
        record.outcome = match record.outcome {
            outcome if !replaced.contains(&record.key) => outcome,
            Outcome::Known => Outcome::Superfluous,
            Outcome::NoRoom => Outcome::NoRoom,
            _ => Outcome::Repaired,
        };
    }
    merge
        .records
        .extend(unreadable.into_iter().map(|(key, _)| Merged {
            into: key.clone(),
            key,
            outcome: Outcome::Unreadable,
        }));
    saves.refresh();
    saves.release_bombs_in_use();
    merge
}

impl Merge {
    fn add_what_fits(&mut self, merger: &mut Merger, records: &[(String, String)]) {
        if records.is_empty() {
            return;
        }
        let mut merged = merger.take_all(records);
        if merger.saves.store.has_waiting() {
            merger.saves.refresh();
            self.has_made_room |= merger.saves.make_room();
        }
        if merger.source != Source::Tab && merger.saves.store.refusal() == Some(Refusal::Full) {
            merger.leave_out_refused(&mut merged);
        }
        self.records.extend(merged);
    }
}
