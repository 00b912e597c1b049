//! The moves that made the present work, which are not always the last ones in the history.
//!
//! Reset and going back drop the moves that they undo, and a checkpoint brings its own.

use super::change::{Change, Move};
use super::moves::{Checkpoint, GameHistory};
use super::record;
use crate::puzzle::history::History;
use crate::puzzle::{Puzzle, SnapshotOf};

pub(crate) struct Lineage<'a, P: Puzzle> {
    /// The earliest state that is known, and then the one after each move.
    states: Vec<&'a SnapshotOf<P>>,
    moves: Vec<&'a Move<P>>,
    /// The states that the player has gone back to, by their places.
    returns: Vec<usize>,
}

impl<'a, P: Puzzle> Lineage<'a, P> {
    pub(super) fn of(history: &'a GameHistory<P>, checkpoints: &'a [Checkpoint<P>]) -> Self {
        let mut lineage = Self::from(history.first());
        for (before, step, state) in history.made() {
            if state.work == before.work {
                continue;
            }
            // Apply marks opens Solve with a snapshot, which goes on from the one before it.
            let opens_solve =
                state.start != before.start && state.start.as_ref() == Some(&state.work);
            if matches!(step.change, Change::Snapshot(_)) && !opens_solve {
                lineage.jump_to(state, checkpoints);
            } else {
                lineage.states.push(state);
                lineage.moves.push(step);
            }
        }
        lineage
    }

    /// Each work in it, the present one last, with whether the player has gone back to it.
    pub(crate) fn works(&self) -> impl Iterator<Item = (&'a P::Work, bool)> {
        let states = self.states.iter().enumerate();
        states.map(|(place, state)| (&state.work, self.returns.contains(&place)))
    }

    pub(crate) fn before_last(&self) -> Option<&'a P::Work> {
        Some(&self.states.iter().nth_back(1)?.work)
    }

    /// A history of these moves alone, for a checkpoint to keep.
    pub(super) fn to_history(&self) -> Option<GameHistory<P>> {
        let moves: Vec<_> = self.moves.iter().copied().cloned().collect();
        let dropped = moves.len() - record::moves_that_fit(&moves);
        let kept = moves[dropped..].to_vec();
        History::restore(self.states[dropped].clone(), kept, moves.len() - dropped)
    }

    fn from(start: &'a SnapshotOf<P>) -> Self {
        Self {
            states: vec![start],
            moves: Vec::new(),
            returns: Vec::new(),
        }
    }

    fn jump_to(&mut self, state: &'a SnapshotOf<P>, checkpoints: &'a [Checkpoint<P>]) {
        if let Some(place) = self.states.iter().rposition(|seen| seen.work == state.work) {
            self.states.truncate(place + 1);
            self.moves.truncate(place);
            self.returns.retain(|&earlier| earlier < place);
            self.returns.push(place);
            return;
        }
        let mut histories = checkpoints
            .iter()
            .filter_map(|saved| saved.history.as_ref());
        *self = match histories.rfind(|history| history.present().work == state.work) {
            Some(history) => Self::of(history, &[]),
            None => Self::from(state),
        };
    }
}
