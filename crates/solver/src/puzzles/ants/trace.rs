//! Runs a puzzle and records every state on the way.

use super::answer::Answer;
use super::ant::Walker;
use super::cell::Cells;
use super::push::{Departure, PushRule};
use super::puzzle::Puzzle;
use crate::life;

/// What led to a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing yet: this is the puzzle.
    Start,
    /// The Life step before the walk.
    FirstLife,
    /// Each ant flips its cell and steps forward.
    Move,
    /// One wave of pushes, and how it departs from the manual.
    Push(Option<Departure>),
    /// Each ant turns right on white, and left on black.
    Turn,
    /// The Life step once an ant has left.
    LastLife,
}

/// The state after an event.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// What has just happened.
    pub event: Event,
    /// How many times the ants have stepped forward, pushes aside.
    pub round: usize,
    /// The white cells.
    pub grid: Cells,
    /// The ants, in the puzzle's order.
    pub walkers: Vec<Walker>,
}

/// Every moment up to the last Life step or, if the ants never leave, until they repeat.
#[derive(Clone, Debug)]
pub struct Trace {
    pub(crate) moments: Vec<Moment>,
}

impl Trace {
    /// The moments in order, from the puzzle on.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    pub(super) fn run(puzzle: &Puzzle, rule: &PushRule) -> Self {
        let walkers = puzzle.ants.iter().map(|&ant| ant.into()).collect();
        let start = Moment {
            event: Event::Start,
            round: 0,
            grid: puzzle.grid,
            walkers,
        };
        let mut trace = Self {
            moments: vec![start],
        };
        trace.record(Event::FirstLife, Moment::live);
        trace.carry_on(rule)
    }

    pub(super) fn carry_on(mut self, rule: &PushRule) -> Self {
        // Brent's method: a repeat is found against a landmark that moves ever more rarely.
        let mut landmark = None::<Moment>;
        loop {
            if self
                .last()
                .walkers
                .iter()
                .any(|walker| walker.cell().is_none())
            {
                self.record(Event::LastLife, Moment::live);
                return self;
            }
            if matches!(self.last().event, Event::Move | Event::Push(_)) {
                self.record(Event::Turn, Moment::turn);
            }
            let now = self.last();
            if landmark
                .as_ref()
                .is_some_and(|then| now.grid == then.grid && now.walkers == then.walkers)
            {
                return self;
            }
            if now.round.is_power_of_two() {
                landmark = Some(now.clone());
            }
            self.record(Event::Move, Moment::walk);
            self.push_apart(rule);
        }
    }

    pub(crate) fn last(&self) -> &Moment {
        &self.moments[self.moments.len() - 1]
    }

    pub(super) fn answer(&self) -> Option<Answer> {
        let Moment {
            event,
            grid,
            walkers,
            ..
        } = self.last();
        let ants = walkers.iter().filter_map(|walker| walker.ant()).collect();
        let exits: Vec<_> = walkers.iter().filter_map(|walker| walker.exit()).collect();
        (*event == Event::LastLife).then(|| Answer::new(*grid, ants, &exits))
    }

    pub(crate) fn departures(&self) -> impl Iterator<Item = Departure> {
        self.moments.iter().filter_map(|moment| match moment.event {
            Event::Push(departure) => departure,
            _ => None,
        })
    }

    fn push_apart(&mut self, rule: &PushRule) {
        loop {
            let wave = rule.wave(&self.last().walkers);
            if !wave.moves.contains(&true) {
                return;
            }
            self.record(Event::Push(wave.departure), |moment| {
                for (walker, _) in moment
                    .walkers
                    .iter_mut()
                    .zip(wave.moves)
                    .filter(|(_, moves)| *moves)
                {
                    *walker = walker.stepped();
                }
            });
        }
    }

    pub(super) fn record(&mut self, event: Event, change: impl FnOnce(&mut Moment)) {
        let mut moment = Moment {
            event,
            ..self.last().clone()
        };
        change(&mut moment);
        self.moments.push(moment);
    }
}

impl Moment {
    fn live(&mut self) {
        self.grid = life::step(self.grid);
    }

    fn walk(&mut self) {
        self.round += 1;
        for walker in &mut self.walkers {
            if let Some(cell) = walker.cell() {
                self.grid.flip(cell);
            }
            *walker = walker.stepped();
        }
    }

    pub(super) fn turn(&mut self) {
        for walker in &mut self.walkers {
            let on_white = walker.cell().is_some_and(|cell| self.grid.contains(cell));
            walker.facing = if on_white {
                walker.facing.right()
            } else {
                walker.facing.left()
            };
        }
    }
}
