//! Finds how far along a trace a board is.
//!
//! A trace is cut into legs: the first Life step, each round, and the last Life step. Within a leg
//! the player may work in any order, so anything between its start and its end is no mistake.

use std::cmp::Reverse;

use super::Board;
use super::board::AntId;
use crate::play::flips::Stage;
use crate::solver::ants::{Ant, Cell, Event, Exit, Moment, Trace};

/// A misplaced ant says more about how far along a board is than a wrong cell does.
const ANT_WEIGHT: usize = 3;

/// A stretch of a trace, as indices of its moments.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    /// A round starts with the turns that end the one before, since moving an ant also faces it.
    pub(super) first: usize,
    pub(super) last: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mistake {
    Cell(Cell),
    /// An ant of the board that is where none should be.
    Ant(AntId),
    /// A walker of the trace that the board lacks.
    Missing(usize),
    Exit(Exit),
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
    pub(super) mistakes: Vec<Mistake>,
}

impl<'a> Fit<'a> {
    /// The leg that leaves the least wrong, and the latest of those.
    pub(super) fn best(traces: &'a [Trace], board: &Board, ids: &[AntId]) -> Option<Self> {
        let legs = traces
            .iter()
            .flat_map(|trace| legs(trace).map(move |leg| (trace, leg)));
        let fits = legs.map(|(trace, leg)| Self::new(&trace.moments, leg, board, ids));
        fits.min_by_key(|fit| (fit.cost(), Reverse(fit.leg.last), Reverse(fit.headway())))
    }

    pub(super) fn cost(&self) -> usize {
        let weight = |mistake: &Mistake| match mistake {
            Mistake::Ant(_) | Mistake::Missing(_) => ANT_WEIGHT,
            Mistake::Cell(_) | Mistake::Exit(_) => 1,
        };
        self.mistakes.iter().map(weight).sum()
    }

    pub(super) fn stage(&self) -> Stage<5> {
        Stage {
            before: self.moments[self.leg.first].grid,
            after: self.end().grid,
        }
    }

    pub(super) fn end(&self) -> &'a Moment {
        &self.moments[self.leg.last]
    }

    pub(super) fn exits(&self) -> impl Iterator<Item = Exit> {
        self.moments[self.moments.len() - 1]
            .walkers
            .iter()
            .filter_map(|walker| walker.exit())
    }

    fn headway(&self) -> usize {
        self.matches
            .iter()
            .flatten()
            .map(|found| found.reached)
            .sum()
    }

    fn new(moments: &'a [Moment], leg: Leg, board: &Board, ids: &[AntId]) -> Self {
        let mut fit = Self {
            moments,
            leg,
            matches: Vec::new(),
            mistakes: Vec::new(),
        };
        fit.matches = fit.assign(board, ids, &mut Vec::new());

        let is_matched = |id| {
            fit.matches
                .iter()
                .flatten()
                .any(|found| found.id == Some(id))
        };
        let strays: Vec<_> = board
            .ants
            .iter()
            .filter(|&&(id, _)| !is_matched(id))
            .collect();
        // A stray ant is a missing one in the wrong place, and that is one mistake.
        let missing = (0..ids.len())
            .filter(|&at| fit.matches[at].is_none())
            .skip(strays.len());
        let exits = board
            .exits
            .iter()
            .filter(|&&exit| fit.exits().all(|right| right != exit));
        fit.mistakes = (fit.stage().wrong(board.grid).iter().map(Mistake::Cell))
            .chain(strays.iter().map(|&&(id, _)| Mistake::Ant(id)))
            .chain(missing.map(Mistake::Missing))
            .chain(exits.map(|&exit| Mistake::Exit(exit)))
            .collect();
        fit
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
        .chain([None])
        .collect();
        let completions = options.into_iter().map(|option| {
            chosen.push(option);
            let completion = self.assign(board, ids, chosen);
            chosen.pop();
            completion
        });
        completions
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

fn legs(trace: &Trace) -> impl Iterator<Item = Leg> {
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
