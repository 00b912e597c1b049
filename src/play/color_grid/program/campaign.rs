//! The Program as a worker runs it: a report goes back for each order.

use serde::{Deserialize, Serialize};

use super::report::{Best, Report};
use crate::play::color_grid::grid_text::GridText;
use crate::play::color_grid::{Setup, words};
use crate::play::prose::{count, thousands};
use crate::solver::color_grid::Decision;
use crate::solver::color_grid::program::{
    Attempt, Ending, Plan, Program, Record, Replay, Rescue, War, rank,
};

/// Roughly the cells that a slice of flat-out running looks at.
const SLICE: u64 = 2_000_000;
/// The highest move limit. Scrubbing repeats a 32nd of a run, so runs have to end.
pub(crate) const MOST_MOVES: u64 = 10_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Order {
    Attempt {
        seed: u64,
        move_limit: u64,
    },
    /// Takes up one of the best attempts again, and fills afresh from `first_cell` on.
    Retry {
        rank: usize,
        first_cell: usize,
        seed: u64,
        move_limit: u64,
    },
    Replay {
        rank: usize,
    },
    War {
        plan: Plan,
        seed: u64,
    },
    /// Hands the attempt to the fast solver.
    Rescue {
        seed: u64,
    },
    Seek {
        step: u64,
    },
    /// One slice of whatever is under way.
    Run,
}

pub(crate) struct Campaign {
    setup: Setup,
    replay: Replay,
    war: Option<War>,
    rescue: Option<Rescue>,
    best: Vec<Record>,
}

impl Campaign {
    pub(crate) fn new(setup: Setup) -> Self {
        let replay = Replay::new(&setup.rules, &Attempt::fresh(&setup.pins, 0, 0));
        Self {
            setup,
            replay,
            war: None,
            rescue: None,
            best: Vec::new(),
        }
    }

    pub(crate) fn carry_out(&mut self, order: Order) -> Report {
        let Setup { rules, pins, .. } = &self.setup;
        match order {
            Order::Attempt { seed, move_limit } => {
                self.play(&Attempt::fresh(pins, seed, move_limit))
            }
            Order::Retry {
                rank,
                first_cell,
                seed,
                move_limit,
            } => {
                if let Some(record) = self.best.get(rank) {
                    self.play(&record.retry(first_cell, seed, move_limit));
                }
            }
            Order::Replay { rank } => {
                if let Some(record) = self.best.get(rank) {
                    self.play(&record.attempt.clone());
                }
            }
            Order::War { plan, seed } => {
                self.war = Some(War::new(rules, pins, plan, seed));
                self.rescue = None;
            }
            Order::Rescue { seed } => {
                let best = self.best.first().filter(|_| self.war.is_some());
                let record = best.unwrap_or(self.program().record());
                self.rescue = Some(Rescue::new(rules, record, seed));
            }
            Order::Seek { step } => {
                self.leave_for_the_replay();
                self.replay.seek(step);
            }
            Order::Run => self.run(),
        }
        self.rank_ended_attempts();
        self.report()
    }

    fn play(&mut self, attempt: &Attempt) {
        self.leave_for_the_replay();
        self.replay = Replay::new(&self.setup.rules, attempt);
    }

    fn leave_for_the_replay(&mut self) {
        self.war = None;
        self.rescue = None;
    }

    fn run(&mut self) {
        let steps = SLICE / self.setup.rules.size().area() as u64;
        if let Some(rescue) = &mut self.rescue {
            rescue.step(2 * SLICE);
        } else if let Some(war) = &mut self.war {
            war.run(steps);
        } else {
            self.replay.seek(self.replay.program().steps() + steps / 4);
        }
    }

    fn rank_ended_attempts(&mut self) {
        let of_the_war = self.war.iter().flat_map(War::best);
        let replayed =
            Some(self.replay.program().record()).filter(|record| record.ending.is_some());
        for record in of_the_war.chain(replayed) {
            if record.moves > 0 && !self.best.contains(record) {
                rank(&mut self.best, record);
            }
        }
    }

    fn program(&self) -> &Program {
        self.war
            .as_ref()
            .map_or(self.replay.program(), War::program)
    }

    fn report(&self) -> Report {
        let last_step = self.replay.last_step().filter(|_| self.war.is_none());
        let mut report = Report::of(self.program(), last_step);
        report.step = self.replay.program().steps();
        report.furthest = self.replay.furthest();
        report.best = self.best.iter().map(Best::of).collect();
        if let Some(war) = &self.war {
            self.tell_of_war(war, &mut report);
        }
        if let Some(rescue) = &self.rescue {
            self.tell_of_rescue(rescue, &mut report);
        }
        report
    }

    fn tell_of_war(&self, war: &War, report: &mut Report) {
        report.has_ended = war.ending().is_some();
        if war
            .ending()
            .is_none_or(|ending| ending == Ending::OutOfMoves)
        {
            report.title = format!("Attempt {}", thousands(war.attempts()));
            report.caption = format!(
                "Stage {} of the plan, after {} thousand moves in all. The best attempt has \
                 filled {} of {} cells.",
                war.stage() + 1,
                thousands(war.moves() / 1000),
                war.best().first().map_or(0, Record::reached),
                self.setup.rules.size().area()
            );
        }
    }

    fn tell_of_rescue(&self, rescue: &Rescue, report: &mut Report) {
        let Setup { rules, pins, .. } = &self.setup;
        let kept = format!(
            "The fast solver keeps {} of the attempt",
            count(rescue.kept(), "cell")
        );
        let (grid, title, caption) = match &rescue.decision {
            Decision::Undecided => {
                let left = count(rescue.search().violations(), "violation");
                (
                    rescue.search().grid(),
                    "Still looking",
                    format!("{kept}, with {left} left."),
                )
            }
            Decision::Found { grid, method } => {
                let repetition = words::repetition(grid, *method).unwrap_or_default();
                (
                    grid.clone(),
                    "Finished",
                    format!("{kept}, with no violations left.{repetition}"),
                )
            }
            Decision::Impossible(_) => (
                pins.clone(),
                "There is no grid",
                "Press New grid to see what clashes.".into(),
            ),
        };
        report.grid = GridText::of(&grid, rules);
        report.has_ended = rescue.decision != Decision::Undecided;
        report.marks.clear();
        report.title = title.into();
        report.caption = caption;
    }
}
