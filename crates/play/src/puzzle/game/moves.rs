//! The moves that have been made on a puzzle, and its checkpoints. Nothing here consults a solver.

use serde_json::value::RawValue;

use super::any::Command;
use super::change::{Change, Move};
use super::lineage::Lineage;
use super::record;
use crate::puzzle::highlight::{Highlight, Highlights};
use crate::puzzle::history::History;
use crate::puzzle::mode::Mode;
use crate::puzzle::snapshot::Snapshot;
use crate::puzzle::{Puzzle, SnapshotOf};

/// How many of the latest checkpoints keep their histories, which are written with every move.
const HISTORIES: usize = 12;

pub(super) type GameHistory<P> = History<SnapshotOf<P>, Move<P>>;

pub(crate) struct Moves<P: Puzzle> {
    pub(super) history: GameHistory<P>,
    pub(super) checkpoints: Vec<Checkpoint<P>>,
    /// The mode that the next move is made in.
    pub(super) mode: Mode,
    revision: u32,
    /// Whether the last move was typing, which more typing extends.
    is_typing: bool,
}

pub(super) struct Checkpoint<P: Puzzle> {
    /// The mode that it was saved in and is loaded in. The earliest saves have none.
    pub(super) mode: Option<Mode>,
    pub(super) snapshot: SnapshotOf<P>,
    /// The moves that made its work, for a puzzle whose help follows them.
    pub(super) history: Option<GameHistory<P>>,
}

/// Full storage can cut a checkpoint's history, which leaves it the same checkpoint.
impl<P: Puzzle> PartialEq for Checkpoint<P> {
    fn eq(&self, other: &Self) -> bool {
        self.mode == other.mode && self.snapshot == other.snapshot
    }
}

/// The moves of any puzzle.
pub trait AnyMoves {
    /// Rises with every move, Undo and new checkpoint.
    fn revision(&self) -> u32;
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn checkpoints(&self) -> usize;
    fn has_work(&self) -> bool;
    fn highlights(&self) -> &Highlights;
    /// Whether the text is as the player typed it, with no change on the board since.
    fn is_as_typed(&self) -> bool;
    /// Whether these have a saved game's last move and all its checkpoints, so that it adds nothing.
    fn include(&self, saved: &RawValue) -> bool;
    /// The game as it is saved, with at most `steps` to undo and as many to redo.
    fn save_within(&self, steps: usize) -> Box<RawValue>;

    fn save(&self) -> Box<RawValue> {
        self.save_within(usize::MAX)
    }
}

impl<P: Puzzle> Moves<P> {
    pub(super) fn new(start: SnapshotOf<P>) -> Self {
        Self {
            history: History::new(start),
            checkpoints: Vec::new(),
            mode: Mode::Read,
            revision: 0,
            is_typing: false,
        }
    }

    pub(crate) fn present(&self) -> &SnapshotOf<P> {
        self.history.present()
    }

    pub(crate) fn lineage(&self) -> Lineage<'_, P> {
        Lineage::of(&self.history, &self.checkpoints)
    }

    /// Starts from this snapshot, with nothing to undo.
    pub(crate) fn restart(&mut self, start: SnapshotOf<P>) {
        self.history = History::new(start);
    }

    /// A damaged save gives None, and changes nothing.
    pub(super) fn load(&mut self, saved: &RawValue) -> Option<()> {
        (self.history, self.checkpoints) = record::read(saved)?;
        self.moved(self.mode);
        Some(())
    }

    pub(crate) fn edit(&mut self, edits: Vec<P::Edit>) {
        self.make(self.mode, Change::Edits(edits));
    }

    pub(super) fn highlight(&mut self, highlight: Highlight) {
        self.push(self.mode, Change::Highlight(highlight));
    }

    /// Adds to the last move, so that a drag is undone at once.
    pub(crate) fn extend_edit(&mut self, edits: Vec<P::Edit>) {
        match self.history.last_move().map(|last| &last.change) {
            Some(Change::Edits(earlier)) => {
                let edits = [earlier.clone(), edits].concat();
                self.history.undo();
                self.push(self.mode, Change::Edits(edits));
            }
            _ => self.edit(edits),
        }
    }

    /// Applies an edit as part of the last move, so that it has no Undo of its own.
    pub(crate) fn add_to_present(&mut self, edit: P::Edit) {
        let mut snapshot = self.present().clone();
        P::apply(&edit, &mut snapshot.setup, &mut snapshot.work);
        self.history.revise(snapshot.clone(), |last| {
            let change = match &last.change {
                Change::Edits(edits) => Change::Edits([&edits[..], &[edit]].concat()),
                _ => Change::Snapshot(snapshot),
            };
            *last = Move::new(last.mode, change);
        });
    }

    /// Opens Solve with a move whose outcome is what Reset goes back to.
    pub(crate) fn start_solving(&mut self, edits: Vec<P::Edit>) {
        let mut snapshot = Change::<P>::Edits(edits).outcome(self.present());
        snapshot.start = Some(snapshot.work.clone());
        self.mode = Mode::Solve;
        self.make(self.mode, Change::Snapshot(snapshot));
    }

    /// Takes a new text. Texts that each append to the last are one move.
    pub(super) fn retype(&mut self, text: &str, setup: P::Setup, appends: bool) {
        let snapshot = Snapshot {
            setup,
            typed: Some(text.to_owned()),
            ..self.present().clone()
        };
        if self.is_typing && appends {
            self.history.undo();
        }
        self.push(self.mode, Change::Snapshot(snapshot));
        self.is_typing = appends;
    }

    pub(super) fn run(&mut self, command: Command) {
        let mut snapshot = self.present().clone();
        let mut mode = self.mode;
        match command {
            Command::Undo | Command::Redo => return self.travel(command),
            Command::SaveCheckpoint => {
                let history = P::READS_HISTORY
                    .then(|| self.lineage().to_history())
                    .flatten();
                self.checkpoints.push(Checkpoint {
                    mode: Some(mode),
                    snapshot,
                    history,
                });
                for old in self.checkpoints.iter_mut().rev().skip(HISTORIES) {
                    old.history = None;
                }
                self.revision += 1;
                return;
            }
            Command::LoadCheckpoint(number) => return self.load_checkpoint(number),
            Command::Reset => snapshot.reset_work(),
            Command::ClearHighlights => snapshot.highlights = Highlights::default(),
            Command::ResetCheckpoints => snapshot.cleared = self.checkpoints.len(),
            Command::ResetAll => {
                if mode.is_generated() {
                    snapshot.reset_work();
                    snapshot.highlights = Highlights::default();
                } else {
                    snapshot = Snapshot::default();
                    mode = Mode::Read;
                }
                snapshot.cleared = self.checkpoints.len();
            }
            Command::GoBack(0) => snapshot.work = P::Work::default(),
            Command::GoBack(place) => {
                if let Some((earlier, _)) = self.lineage().works().nth(place - 1) {
                    snapshot.work = earlier.clone();
                }
            }
        }
        self.make(mode, Change::Snapshot(snapshot));
    }

    fn travel(&mut self, command: Command) {
        let step = match command {
            Command::Undo => self.history.undo(),
            _ => self.history.redo(),
        };
        if let Some(mode) = step.map(|step| step.mode) {
            self.moved(mode);
        }
    }

    /// `number` is counted from 0 among the checkpoints that are visible.
    fn load_checkpoint(&mut self, number: usize) {
        let Some(checkpoint) = self.visible_checkpoints().get(number) else {
            return;
        };
        let (mode, snapshot) = (checkpoint.mode, checkpoint.snapshot.clone());
        let hides_work = self.mode == Mode::Read && snapshot.work != P::Work::default();
        // The mode switches even if the snapshot is the same, since the player wants to see it.
        self.mode = mode.unwrap_or(if hides_work { Mode::Solve } else { self.mode });
        let snapshot = Snapshot {
            cleared: self.present().cleared,
            ..snapshot
        };
        self.make(self.mode, Change::Snapshot(snapshot));
    }

    fn visible_checkpoints(&self) -> &[Checkpoint<P>] {
        let cleared = self.present().cleared;
        self.checkpoints.get(cleared..).unwrap_or_default()
    }

    /// A move that would change nothing is left out of the history.
    fn make(&mut self, mode: Mode, change: Change<P>) {
        if change.outcome(self.present()) != *self.present() {
            self.push(mode, change);
        }
    }

    fn push(&mut self, mode: Mode, change: Change<P>) {
        self.history
            .push(Move::new(mode, change), record::moves_that_fit);
        self.moved(mode);
    }

    fn moved(&mut self, mode: Mode) {
        self.mode = mode;
        self.revision += 1;
        self.is_typing = false;
    }
}

impl<P: Puzzle> AnyMoves for Moves<P> {
    fn revision(&self) -> u32 {
        self.revision
    }

    fn can_undo(&self) -> bool {
        self.history.last_move().is_some()
    }

    fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn checkpoints(&self) -> usize {
        self.visible_checkpoints().len()
    }

    fn has_work(&self) -> bool {
        self.present().work != P::Work::default()
    }

    fn highlights(&self) -> &Highlights {
        &self.present().highlights
    }

    fn is_as_typed(&self) -> bool {
        // A link's text is no move, so there is nothing to undo after it.
        self.present().typed.is_some() && self.can_undo()
    }

    fn include(&self, saved: &RawValue) -> bool {
        record::read::<P>(saved).is_some_and(|(history, checkpoints)| {
            self.history.passes_through(&history) && self.checkpoints.starts_with(&checkpoints)
        })
    }

    fn save_within(&self, steps: usize) -> Box<RawValue> {
        record::write(&self.history, &self.checkpoints, steps)
    }
}
