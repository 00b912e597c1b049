//! A game as it is saved. The puzzle's own values stay JSON here, so one type serves every puzzle.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::moves::{Change, Move};
use crate::puzzle::history::History;
use crate::puzzle::mode::Mode;
use crate::puzzle::sheet::Sheet;
use crate::puzzle::{Puzzle, SheetOf, Value};

type Json = Box<RawValue>;
type GameHistory<P> = History<SheetOf<P>, Move<P>>;

#[derive(Serialize, Deserialize)]
struct GameRecord {
    snapshot: SheetRecord,
    moves: Vec<MoveRecord>,
    position: usize,
    checkpoints: Vec<SheetRecord>,
}

#[derive(Serialize, Deserialize)]
struct SheetRecord {
    setup: Json,
    work: Json,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Json>,
    typed: Option<String>,
    cleared: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    saved_in: Option<Mode>,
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
    Sheet(SheetRecord),
}

pub(super) fn write<P: Puzzle>(history: &GameHistory<P>, checkpoints: &[SheetOf<P>]) -> Json {
    let (snapshot, moves, position) = history.parts();
    let mut record = GameRecord {
        snapshot: SheetRecord::of(snapshot),
        moves: Vec::new(),
        position,
        checkpoints: Vec::new(),
    };
    for Move { mode, change } in moves {
        let change = match change {
            Change::Edits(edits) => ChangeRecord::Edits(json(edits)),
            Change::Sheet(sheet) => ChangeRecord::Sheet(SheetRecord::of(sheet)),
        };
        record.moves.push(MoveRecord {
            mode: *mode,
            change,
        });
    }
    for sheet in checkpoints {
        record.checkpoints.push(SheetRecord::of(sheet));
    }
    json(&record)
}

/// The history and the checkpoints.
pub(super) fn read<P: Puzzle>(saved: &RawValue) -> Option<(GameHistory<P>, Vec<SheetOf<P>>)> {
    let record: GameRecord = serde_json::from_str(saved.get()).ok()?;
    let mut moves = Vec::new();
    for MoveRecord { mode, change } in &record.moves {
        let change = match change {
            ChangeRecord::Edits(edits) => Change::Edits(value(edits)?),
            ChangeRecord::Sheet(sheet) => Change::Sheet(sheet.sheet()?),
        };
        moves.push(Move {
            mode: *mode,
            change,
        });
    }
    let mut checkpoints = Vec::new();
    for sheet in &record.checkpoints {
        checkpoints.push(sheet.sheet()?);
    }
    let history = History::restore(record.snapshot.sheet()?, moves, record.position)?;
    Some((history, checkpoints))
}

impl SheetRecord {
    fn of<Setup: Value, Work: Value>(sheet: &Sheet<Setup, Work>) -> Self {
        Self {
            setup: json(&sheet.setup),
            work: json(&sheet.work),
            start: sheet.start.as_ref().map(json),
            typed: sheet.typed.clone(),
            cleared: sheet.cleared,
            saved_in: sheet.saved_in,
        }
    }

    fn sheet<Setup: Value, Work: Value>(&self) -> Option<Sheet<Setup, Work>> {
        let start = match &self.start {
            Some(start) => Some(value(start)?),
            None => None,
        };
        Some(Sheet {
            setup: value(&self.setup)?,
            work: value(&self.work)?,
            start,
            typed: self.typed.clone(),
            cleared: self.cleared,
            saved_in: self.saved_in,
        })
    }
}

fn json(value: &impl Serialize) -> Json {
    to_raw_value(value).unwrap_or_default()
}

fn value<T: Value>(json: &RawValue) -> Option<T> {
    serde_json::from_str(json.get()).ok()
}
