//! A game as it is saved. The puzzle's own values stay JSON here, so one type serves every puzzle.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::change::{Change, Move};
use super::moves::Checkpoint;
use crate::puzzle::history::History;
use crate::puzzle::mode::Mode;
use crate::puzzle::snapshot::Snapshot;
use crate::puzzle::{Puzzle, SnapshotOf, Value};

type Json = Box<RawValue>;
type GameHistory<P> = History<SnapshotOf<P>, Move<P>>;

#[derive(Serialize, Deserialize)]
struct GameRecord {
    snapshot: SnapshotRecord,
    moves: Vec<MoveRecord>,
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
    /// A checkpoint's mode.
    #[serde(default, rename = "saved_in", skip_serializing_if = "Option::is_none")]
    mode: Option<Mode>,
}

#[derive(Serialize, Deserialize)]
struct MoveRecord {
    mode: Mode,
    change: ChangeRecord,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ChangeRecord {
    Edits(Json),
    #[serde(rename = "sheet")]
    Snapshot(SnapshotRecord),
}

pub(super) fn write<P: Puzzle>(history: &GameHistory<P>, checkpoints: &[Checkpoint<P>]) -> Json {
    let (snapshot, moves, position) = history.parts();
    let mut record = GameRecord {
        snapshot: SnapshotRecord::of(snapshot),
        moves: Vec::new(),
        position,
        checkpoints: Vec::new(),
    };
    for Move { mode, change } in moves {
        let change = match change {
            Change::Edits(edits) => ChangeRecord::Edits(json(edits)),
            Change::Snapshot(snapshot) => ChangeRecord::Snapshot(SnapshotRecord::of(snapshot)),
        };
        record.moves.push(MoveRecord {
            mode: *mode,
            change,
        });
    }
    for Checkpoint { mode, snapshot } in checkpoints {
        record.checkpoints.push(SnapshotRecord {
            mode: *mode,
            ..SnapshotRecord::of(snapshot)
        });
    }
    json(&record)
}

/// The history and the checkpoints.
pub(super) fn read<P: Puzzle>(saved: &RawValue) -> Option<(GameHistory<P>, Vec<Checkpoint<P>>)> {
    let record: GameRecord = serde_json::from_str(saved.get()).ok()?;
    let mut moves = Vec::new();
    for MoveRecord { mode, change } in &record.moves {
        let change = match change {
            ChangeRecord::Edits(edits) => Change::Edits(value(edits)?),
            ChangeRecord::Snapshot(snapshot) => Change::Snapshot(snapshot.parse()?),
        };
        moves.push(Move {
            mode: *mode,
            change,
        });
    }
    let mut checkpoints = Vec::new();
    for snapshot in &record.checkpoints {
        checkpoints.push(Checkpoint {
            mode: snapshot.mode,
            snapshot: snapshot.parse()?,
        });
    }
    let history = History::restore(record.snapshot.parse()?, moves, record.position)?;
    Some((history, checkpoints))
}

impl SnapshotRecord {
    fn of<Setup: Value, Work: Value>(snapshot: &Snapshot<Setup, Work>) -> Self {
        Self {
            setup: json(&snapshot.setup),
            work: json(&snapshot.work),
            start: snapshot.start.as_ref().map(json),
            typed: snapshot.typed.clone(),
            cleared: snapshot.cleared,
            mode: None,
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
        })
    }
}

fn json(value: &impl Serialize) -> Json {
    to_raw_value(value).unwrap_or_default()
}

fn value<T: Value>(json: &RawValue) -> Option<T> {
    serde_json::from_str(json.get()).ok()
}
