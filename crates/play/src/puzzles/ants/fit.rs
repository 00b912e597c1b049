//! Compares a board with one stage of a trace.
//!
//! The stages are the first Life step, each round, and the last Life step. Within one the player
//! may work in any order, so anything between its start and its end is no mistake.

use super::board::{AntId, Board};
use super::scene::exit_spot;
use crate::puzzle::help::Spot;
use solver::puzzles::ants::{Ant, Cell, Cells, Event, Exit, Moment, Trace};

/// A stage, as the indices of its first and last moments in the trace.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    /// A round starts with the turns that end the one before, since moving an ant also faces it.
    pub(super) first: usize,
    pub(super) last: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Item {
    Cell(Cell),
    /// An ant of the board.
    Ant(AntId),
    /// A walker of the trace that the board lacks.
    Missing(usize),
    Exit(Spot),
}

/// Where one walker of the trace is on the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Match {
    /// The ant's id, unless it has left the grid.
    pub(super) id: Option<AntId>,
    /// The latest moment of the stage at which the walker is like that.
    pub(super) reached: usize,
}

pub(super) struct Fit<'a> {
    pub(super) moments: &'a [Moment],
    pub(super) span: Span,
    /// One for each walker.
    pub(super) matches: Vec<Option<Match>>,
    pub(super) board: &'a Board,
}

impl<'a> Fit<'a> {
    pub(super) fn new(moments: &'a [Moment], span: Span, board: &'a Board, ids: &[AntId]) -> Self {
        let mut fit = Self {
            moments,
            span,
            matches: Vec::new(),
            board,
        };
        fit.matches = fit.assign(ids, &mut Vec::new());
        fit
    }

    pub(super) fn end(&self) -> &'a Moment {
        &self.moments[self.span.last]
    }

    pub(super) fn wrong(&self) -> Vec<Item> {
        let board = self.board;
        let cells = (board.grid ^ self.end().grid) & !self.changes();
        let is_matched = |id| {
            self.matches
                .iter()
                .flatten()
                .any(|found| found.id == Some(id))
        };
        let ids = board.ants.iter().map(|&(id, _)| id);
        let strays: Vec<_> = ids.filter(|&id| !is_matched(id)).collect();
        // A stray ant is a missing one in the wrong place, and that is one mistake.
        let missing = self.unmatched().skip(strays.len());
        let exits = board
            .exits
            .iter()
            .filter(|&&exit| self.exits().all(|right| right != exit));
        (cells.iter().map(Item::Cell))
            .chain(strays.into_iter().map(Item::Ant))
            .chain(missing.map(Item::Missing))
            .chain(exits.map(|&exit| Item::Exit(exit_spot(exit))))
            .collect()
    }

    pub(super) fn pending(&self) -> Vec<Item> {
        let is_behind = |found: &&Match| found.reached < self.span.last;
        let ants = self
            .matches
            .iter()
            .flatten()
            .filter(is_behind)
            .filter_map(|found| found.id);
        (self.pending_cells().iter().map(Item::Cell))
            .chain(ants.map(Item::Ant))
            .chain(self.unmarked_exit().map(|exit| Item::Exit(exit_spot(exit))))
            .collect()
    }

    pub(super) fn pending_cells(&self) -> Cells {
        (self.board.grid ^ self.end().grid) & self.changes()
    }

    /// An exit can be marked late, so it is due only in the last Life step.
    pub(super) fn unmarked_exit(&self) -> Option<Exit> {
        let unmarked = self.exits().find(|exit| !self.board.exits.contains(exit));
        unmarked.filter(|_| self.end().event == Event::LastLife)
    }

    /// The walkers that the board has nowhere in this stage.
    pub(super) fn unmatched(&self) -> impl Iterator<Item = usize> {
        (0..self.matches.len()).filter(|&walker| self.matches[walker].is_none())
    }

    fn changes(&self) -> Cells {
        self.moments[self.span.first].grid ^ self.end().grid
    }

    fn exits(&self) -> impl Iterator<Item = Exit> {
        let walkers = &self.moments[self.moments.len() - 1].walkers;
        walkers.iter().filter_map(|walker| walker.exit())
    }

    /// Matches the remaining walkers to the board's ants in the best way, given those `chosen` for
    /// the first ones. Ants look alike on the module, so any of them can stand for any walker.
    fn assign(&self, ids: &[AntId], chosen: &mut Vec<Option<Match>>) -> Vec<Option<Match>> {
        let walker = chosen.len();
        if walker == ids.len() {
            return chosen.clone();
        }
        let candidates = self.candidates(walker, chosen);
        let mut complete = |candidate| {
            chosen.push(candidate);
            let completion = self.assign(ids, chosen);
            chosen.pop();
            completion
        };
        let mut completions: Vec<_> = candidates
            .into_iter()
            .map(Some)
            .map(&mut complete)
            .collect();
        // Leaving this walker out frees an ant, which is worth trying only if one is short.
        let has_gap = |matches: &Vec<Option<Match>>| matches[walker..].iter().any(Option::is_none);
        if completions.iter().all(has_gap) {
            completions.push(complete(None));
        }
        completions
            .into_iter()
            .max_by_key(|matches| Score::of(matches, ids))
            .unwrap_or_default()
    }

    /// The ways to account for a walker: as an ant that is not `chosen` yet, or as having left.
    fn candidates(&self, walker: usize, chosen: &[Option<Match>]) -> Vec<Match> {
        let is_free = |id| chosen.iter().flatten().all(|found| found.id != Some(id));
        let mut candidates = Vec::new();
        for &(id, ant) in &self.board.ants {
            if is_free(id)
                && let Some(reached) = self.reached(walker, Some(ant))
            {
                candidates.push(Match {
                    id: Some(id),
                    reached,
                });
            }
        }
        if let Some(reached) = self.reached(walker, None) {
            candidates.push(Match { id: None, reached });
        }
        candidates
    }

    /// The last moment of the stage at which a walker is like `ant`. None stands for off the grid.
    fn reached(&self, walker: usize, ant: Option<Ant>) -> Option<usize> {
        let Span { first, last } = self.span;
        // One ant may turn while the others have yet to move.
        let turns_next = self
            .moments
            .get(last + 1)
            .is_some_and(|next| next.event == Event::Turn);
        let found = (first..=last + usize::from(turns_next))
            .rfind(|&moment| self.moments[moment].walkers[walker].ant() == ant);
        found.map(|moment| moment.min(last))
    }
}

/// How good a set of matches is. Each field decides only where those before it are equal.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    ants_matched: usize,
    walkers_matched: usize,
    progress: usize,
    ids_kept: usize,
}

impl Score {
    fn of(matches: &[Option<Match>], ids: &[AntId]) -> Self {
        let mut score = Self::default();
        for (found, &id) in matches.iter().zip(ids) {
            let Some(found) = found else { continue };
            score.ants_matched += usize::from(found.id.is_some());
            score.walkers_matched += 1;
            score.progress += found.reached;
            score.ids_kept += usize::from(found.id == Some(id));
        }
        score
    }
}

/// Cuts a trace into its stages.
pub(super) fn spans(trace: &Trace) -> impl Iterator<Item = Span> {
    let moments = trace.moments();
    let ends_stage = |&index: &usize| {
        let is_pushed_on = moments
            .get(index + 1)
            .is_some_and(|next| matches!(next.event, Event::Push(_)));
        moments[index].event != Event::Turn && !is_pushed_on
    };
    (1..moments.len())
        .filter(ends_stage)
        .scan(0, |first, last| {
            Some(Span {
                first: std::mem::replace(first, last),
                last,
            })
        })
}
