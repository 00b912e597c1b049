//! Sets a board beside one leg of a trace.
//!
//! A trace is cut into legs: the first Life step, each round, and the last Life step. Within a leg
//! the player may work in any order, so anything between its start and its end is no mistake.

use super::board::AntId;
use super::{Board, exit_spot};
use crate::play::help::Spot;
use crate::solver::ants::{Ant, Cell, Cells, Event, Exit, Moment, Trace};

/// A stretch of a trace, as indices of its moments.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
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
    /// None if it has left the grid.
    pub(super) id: Option<AntId>,
    /// The latest moment of the leg at which the walker is like that.
    pub(super) reached: usize,
}

pub(super) struct Fit<'a> {
    pub(super) moments: &'a [Moment],
    pub(super) leg: Leg,
    /// One for each walker.
    pub(super) matches: Vec<Option<Match>>,
    board: &'a Board,
}

impl<'a> Fit<'a> {
    pub(super) fn new(moments: &'a [Moment], leg: Leg, board: &'a Board, ids: &[AntId]) -> Self {
        let mut fit = Self {
            moments,
            leg,
            matches: Vec::new(),
            board,
        };
        fit.matches = fit.assign(board, ids, &mut Vec::new());
        fit
    }

    pub(super) fn end(&self) -> &'a Moment {
        &self.moments[self.leg.last]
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
        let is_behind = |found: &&Match| found.reached < self.leg.last;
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

    /// The walkers that the board has nowhere in this leg.
    pub(super) fn unmatched(&self) -> impl Iterator<Item = usize> {
        (0..self.matches.len()).filter(|&walker| self.matches[walker].is_none())
    }

    fn changes(&self) -> Cells {
        self.moments[self.leg.first].grid ^ self.end().grid
    }

    fn exits(&self) -> impl Iterator<Item = Exit> {
        let walkers = &self.moments[self.moments.len() - 1].walkers;
        walkers.iter().filter_map(|walker| walker.exit())
    }

    /// The best way to go on from `chosen`. It does not matter which ant is which.
    fn assign(
        &self,
        board: &Board,
        ids: &[AntId],
        chosen: &mut Vec<Option<Match>>,
    ) -> Vec<Option<Match>> {
        let walker = chosen.len();
        if walker == ids.len() {
            return chosen.clone();
        }
        let is_free = |id| chosen.iter().flatten().all(|found| found.id != Some(id));
        let free = board.ants.iter().filter(|&&(id, _)| is_free(id));
        let options: Vec<_> = (free
            .map(|&(id, ant)| (Some(id), Some(ant)))
            .chain([(None, None)]))
        .filter_map(|(id, ant)| {
            Some(Some(Match {
                id,
                reached: self.reached(walker, ant)?,
            }))
        })
        .collect();
        let mut complete = |option| {
            chosen.push(option);
            let completion = self.assign(board, ids, chosen);
            chosen.pop();
            completion
        };
        let mut completions: Vec<_> = options.into_iter().map(&mut complete).collect();
        // Leaving a walker out can only help one that has no match otherwise.
        if completions
            .iter()
            .all(|matches| matches[walker..].iter().any(Option::is_none))
        {
            completions.push(complete(None));
        }
        completions
            .into_iter()
            .max_by_key(|matches| merit(matches, ids))
            .unwrap_or_default()
    }

    fn reached(&self, walker: usize, ant: Option<Ant>) -> Option<usize> {
        let Leg { first, last } = self.leg;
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

fn merit(matches: &[Option<Match>], ids: &[AntId]) -> [usize; 4] {
    let mut merit = [0; 4];
    for (found, &id) in matches.iter().zip(ids) {
        if let Some(found) = found {
            let is_own = found.id == Some(id);
            let gains = [found.id.is_some().into(), 1, found.reached, is_own.into()];
            merit = std::array::from_fn(|rank| merit[rank] + gains[rank]);
        }
    }
    merit
}

pub(super) fn legs(trace: &Trace) -> impl Iterator<Item = Leg> {
    let moments = &trace.moments;
    let ends_leg = |&index: &usize| {
        let is_pushed_on = moments
            .get(index + 1)
            .is_some_and(|next| matches!(next.event, Event::Push(_)));
        moments[index].event != Event::Turn && !is_pushed_on
    };
    (1..moments.len()).filter(ends_leg).scan(0, |first, last| {
        Some(Leg {
            first: std::mem::replace(first, last),
            last,
        })
    })
}
