//! Runs a puzzle and records every state on the way.

use super::push::Rule;
use super::{Answer, Cell, Cells, Departure, Puzzle, Walker};
use crate::solver::grid::Direction;
use crate::solver::life;

/// What led to a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Start,
    FirstLife,
    Move,
    /// One wave of pushes, and how it departs from the manual.
    Push(Option<Departure>),
    Turn,
    LastLife,
}

/// The state after an event. Walkers keep the order of the puzzle's ants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub(crate) event: Event,
    pub(crate) round: usize,
    pub(crate) grid: Cells,
    pub(crate) walkers: Vec<Walker>,
}

/// Every moment up to the last Life step or, if the ants never leave, until they repeat.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub(crate) moments: Vec<Moment>,
}

impl Trace {
    pub(super) fn run(puzzle: &Puzzle, rule: &Rule) -> Self {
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

    /// The trace of someone who has one cell wrong at a moment, and then does as the module does.
    /// The moment must end a Life step, or a round's moves and pushes.
    pub(crate) fn astray(&self, moment: usize, cell: Cell) -> Self {
        let mut moments = self.moments[..=moment].to_vec();
        moments[moment].grid.flip(cell);
        Self { moments }.walked_on()
    }

    /// The same for someone who faces one ant wrongly in the round after a moment. None if that is
    /// how the ant should face.
    pub(crate) fn misturned(
        &self,
        moment: usize,
        walker: usize,
        facing: Direction,
    ) -> Option<Self> {
        let mut trace = Self {
            moments: self.moments[..=moment].to_vec(),
        };
        let is_first_round = trace.last().event == Event::FirstLife;
        let mut is_wrong = false;
        trace.record(Event::Turn, |now| {
            if !is_first_round {
                now.turn();
            }
            is_wrong = std::mem::replace(&mut now.walkers[walker].facing, facing) != facing;
        });
        is_wrong.then(|| trace.walked_on())
    }

    fn walked_on(self) -> Self {
        if self.last().event == Event::LastLife {
            return self;
        }
        self.carry_on(&Rule::MODULE)
    }

    fn carry_on(mut self, rule: &Rule) -> Self {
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

    fn push_apart(&mut self, rule: &Rule) {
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

    fn record(&mut self, event: Event, change: impl FnOnce(&mut Moment)) {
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

    fn turn(&mut self) {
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
