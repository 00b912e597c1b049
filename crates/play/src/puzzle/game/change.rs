//! One move, which leads from one snapshot to the next.

use serde_json::value::RawValue;

use super::record;
use crate::puzzle::highlight::Highlight;
use crate::puzzle::history::Replay;
use crate::puzzle::mode::Mode;
use crate::puzzle::{Puzzle, SnapshotOf};

#[derive(Clone, Debug)]
pub(super) struct Move<P: Puzzle> {
    /// The mode that it was made in. Undo and Redo switch to it, so that their effect is seen.
    pub(super) mode: Mode,
    pub(super) change: Change<P>,
    /// The change as it is saved. Each save holds every move, so this is written only once.
    pub(super) saved: Box<RawValue>,
}

#[derive(Clone, Debug)]
pub(super) enum Change<P: Puzzle> {
    Edits(Vec<P::Edit>),
    Snapshot(SnapshotOf<P>),
    Highlight(Highlight),
}

impl<P: Puzzle> Move<P> {
    pub(super) fn new(mode: Mode, change: Change<P>) -> Self {
        Self {
            mode,
            saved: record::write_change(&change),
            change,
        }
    }
}

impl<P: Puzzle> Replay<SnapshotOf<P>> for Move<P> {
    fn replay(&self, before: &SnapshotOf<P>) -> SnapshotOf<P> {
        self.change.outcome(before)
    }
}

impl<P: Puzzle> Change<P> {
    pub(super) fn outcome(&self, before: &SnapshotOf<P>) -> SnapshotOf<P> {
        match self {
            Self::Snapshot(snapshot) => snapshot.clone(),
            Self::Highlight(highlight) => {
                let mut snapshot = before.clone();
                snapshot.highlights.toggle(highlight);
                snapshot
            }
            Self::Edits(edits) => {
                let mut snapshot = before.clone();
                for edit in edits {
                    P::apply(edit, &mut snapshot.setup, &mut snapshot.work);
                }
                if snapshot.setup != before.setup {
                    snapshot.typed = None;
                }
                snapshot
            }
        }
    }
}
