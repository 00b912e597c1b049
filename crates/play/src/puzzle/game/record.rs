//! A game as it is saved. The puzzle's own values stay JSON here, so one type serves every puzzle.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::change::{Change, Move};
use super::moves::{Checkpoint, GameHistory};
use crate::puzzle::highlight::{Highlight, Highlights};
use crate::puzzle::history::{DEPTH, History, LONG_DEPTH};
use crate::puzzle::mode::Mode;
use crate::puzzle::snapshot::Snapshot;
use crate::puzzle::{Puzzle, Value};

/// The most that the changes of one history take when saved.
const MOST_BYTES: usize = 150_000;
/// A change this long, such as a grid, is saved once however often it is made.
const LONG: usize = 200;

type Json = Box<RawValue>;

#[derive(Serialize, Deserialize)]
struct GameRecord<'a> {
    snapshot: SnapshotRecord,
    moves: Vec<MoveRecord<'a>>,
    position: usize,
    checkpoints: Vec<SnapshotRecord>,
}

#[derive(Serialize, Deserialize)]
struct SnapshotRecord {
    setup: Json,
    work: Json,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Json>,
    typed: Option<String>,
    cleared: usize,
    #[serde(default, skip_serializing_if = "Highlights::is_empty")]
    highlights: Highlights,
    /// A checkpoint's mode.
    #[serde(default, rename = "saved_in", skip_serializing_if = "Option::is_none")]
    mode: Option<Mode>,
    /// The moves that made a checkpoint's work, as a [`GameRecord`] with no checkpoints.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    history: Option<Json>,
}

#[derive(Serialize, Deserialize)]
struct MoveRecord<'a> {
    mode: Mode,
    /// A [`ChangeRecord`].
    change: Cow<'a, RawValue>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ChangeRecord {
    Edits(Json),
    #[serde(rename = "sheet")]
    Snapshot(SnapshotRecord),
    Highlight(Highlight),
    /// The same long change as the move at this place.
    Again(usize),
}

/// How many of the latest moves a history keeps. The very last is kept whatever its size.
pub(super) fn moves_that_fit<P: Puzzle>(moves: &[Move<P>]) -> usize {
    let mut long = BTreeSet::new();
    let mut bytes = 0;
    let mut kept = 0;
    let depth = if P::READS_HISTORY { LONG_DEPTH } else { DEPTH };
    for step in moves.iter().rev().take(depth) {
        let text = step.saved.get();
        if text.len() < LONG || long.insert(text) {
            bytes += text.len();
        }
        if bytes > MOST_BYTES && kept > 0 {
            break;
        }
        kept += 1;
    }
    kept
}

pub(super) fn write_change<P: Puzzle>(change: &Change<P>) -> Json {
    json(&match change {
        Change::Highlight(highlight) => ChangeRecord::Highlight(highlight.clone()),
        Change::Edits(edits) => ChangeRecord::Edits(json(edits)),
        Change::Snapshot(snapshot) => ChangeRecord::Snapshot(SnapshotRecord::of(snapshot)),
    })
}

/// Each history is written with at most `steps` to undo and as many to redo.
pub(super) fn write<P: Puzzle>(
    history: &GameHistory<P>,
    checkpoints: &[Checkpoint<P>],
    steps: usize,
) -> Json {
    let (snapshot, moves, position) = history.parts(steps);
    let mut record = GameRecord {
        snapshot: SnapshotRecord::of(snapshot),
        moves: Vec::new(),
        position,
        checkpoints: Vec::new(),
    };
    let mut first_places = BTreeMap::new();
    for (place, Move { mode, saved, .. }) in moves.iter().enumerate() {
        let first = match saved.get() {
            text if text.len() < LONG => place,
            text => *first_places.entry(text).or_insert(place),
        };
        let change = if first == place {
            Cow::Borrowed(&**saved)
        } else {
            Cow::Owned(json(&ChangeRecord::Again(first)))
        };
        record.moves.push(MoveRecord {
            mode: *mode,
            change,
        });
    }
    for checkpoint in checkpoints {
        let history = checkpoint.history.as_ref();
        record.checkpoints.push(SnapshotRecord {
            mode: checkpoint.mode,
            history: history.map(|history| write(history, &[], steps)),
            ..SnapshotRecord::of(&checkpoint.snapshot)
        });
    }
    json(&record)
}

/// The history and the checkpoints.
pub(super) fn read<P: Puzzle>(saved: &RawValue) -> Option<(GameHistory<P>, Vec<Checkpoint<P>>)> {
    let record: GameRecord = serde_json::from_str(saved.get()).ok()?;
    let mut checkpoints = Vec::new();
    for snapshot in &record.checkpoints {
        // A checkpoint is whole without its history, so damage to that costs no more.
        let saved = snapshot.history.as_ref();
        let history = saved.and_then(|saved| read_history(serde_json::from_str(saved.get()).ok()?));
        checkpoints.push(Checkpoint {
            mode: snapshot.mode,
            snapshot: snapshot.parse()?,
            history,
        });
    }
    Some((read_history(record)?, checkpoints))
}

fn read_history<P: Puzzle>(record: GameRecord) -> Option<GameHistory<P>> {
    let mut moves: Vec<Move<P>> = Vec::new();
    for MoveRecord { mode, change } in record.moves {
        let change = change.into_owned();
        let (change, saved) = match serde_json::from_str(change.get()).ok()? {
            ChangeRecord::Edits(edits) => (Change::Edits(value(&edits)?), change),
            ChangeRecord::Snapshot(snapshot) => (Change::Snapshot(snapshot.parse()?), change),
            ChangeRecord::Highlight(highlight) => (Change::Highlight(highlight), change),
            ChangeRecord::Again(place) => {
                let first = moves.get(place)?;
                (first.change.clone(), first.saved.clone())
            }
        };
        moves.push(Move {
            mode,
            change,
            saved,
        });
    }
    History::restore(record.snapshot.parse()?, moves, record.position)
}

impl SnapshotRecord {
    fn of<Setup: Value, Work: Value>(snapshot: &Snapshot<Setup, Work>) -> Self {
        Self {
            setup: json(&snapshot.setup),
            work: json(&snapshot.work),
            start: snapshot.start.as_ref().map(json),
            typed: snapshot.typed.clone(),
            cleared: snapshot.cleared,
            highlights: snapshot.highlights.clone(),
            mode: None,
            history: None,
        }
    }

    fn parse<Setup: Value, Work: Value>(&self) -> Option<Snapshot<Setup, Work>> {
        let start = match &self.start {
            Some(start) => Some(value(start)?),
            None => None,
        };
        Some(Snapshot {
            setup: value(&self.setup)?,
            work: value(&self.work)?,
            start,
            typed: self.typed.clone(),
            cleared: self.cleared,
            highlights: self.highlights.clone(),
        })
    }
}

fn json(value: &impl Serialize) -> Json {
    to_raw_value(value).unwrap_or_default()
}

fn value<T: Value>(json: &RawValue) -> Option<T> {
    serde_json::from_str(json.get()).ok()
}
