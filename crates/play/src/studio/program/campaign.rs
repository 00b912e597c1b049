//! The Program as a worker runs it: a report goes back for each order.

use serde::{Deserialize, Serialize};

use super::report::Report;
use crate::studio::letter_grid::LetterGrid;
use crate::studio::look::Look;
use crate::studio::setup::Setup;
use crate::studio::words;
use solver::color_grid::program::{
    Attempt, Ending, Plan, Program, Record, Replay, Rescue, Trial, War, rank,
};
use solver::color_grid::{Decision, Grid};
use solver::text::prose::{count, thousands};

/// Roughly the cells that a slice of flat-out running looks at.
const SLICE: u64 = 2_000_000;
/// The highest move limit. Scrubbing repeats a 32nd of a run, so runs have to end.
pub(super) const MOST_MOVES: u64 = 10_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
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
    /// Goes to the end of an attempt that fills this grid.
    Retrace(LetterGrid),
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

/// What is run instead of the replay. Once it has a grid, the replay is the way to that.
enum Effort {
    War(Box<War>),
    Rescue(Box<Rescue>),
}

impl Effort {
    fn has_ended(&self) -> bool {
        match self {
            Self::War(war) => war.ending().is_some(),
            Self::Rescue(rescue) => rescue.decision != Decision::Undecided,
        }
    }
}

pub(crate) struct Campaign {
    setup: Setup,
    trial: Trial,
    replay: Replay,
    effort: Option<Effort>,
    /// The effort that waits while the player steps through an attempt. Running takes it up again.
    waiting: Option<Effort>,
    /// What is told at the end of a replay that an effort led to.
    epilogue: Option<String>,
    best: Vec<Record>,
    has_new_best: bool,
}

impl Campaign {
    /// `best` has the attempts that were saved on earlier visits.
    pub(crate) fn new(setup: Setup, best: Vec<Record>) -> Self {
        Self {
            trial: Trial::run(&setup.rules, &setup.pins),
            replay: Replay::new(&setup.rules, &Attempt::fresh(&setup.pins, 0, 0)),
            setup,
            effort: None,
            waiting: None,
            epilogue: None,
            best,
            has_new_best: false,
        }
    }

    /// The look has the names of the colours.
    pub(crate) fn carry_out(&mut self, order: Order, look: &Look) -> Report {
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
            Order::Retrace(grid) => self.retrace(&grid.adapted(rules)),
            Order::War { plan, seed } => {
                let mut war = War::new(rules, pins, plan, seed);
                war.go_on_from(&self.best);
                self.effort = Some(Effort::War(Box::new(war)));
            }
            Order::Rescue { seed } => self.rescue(seed),
            Order::Seek { step } => self.seek(step),
            Order::Run => self.run(),
        }
        self.rank_ended_attempts();
        self.replay_any_win();
        self.report(look)
    }

    fn play(&mut self, attempt: &Attempt) {
        self.effort = None;
        self.waiting = None;
        self.epilogue = None;
        self.replay = Replay::new(&self.setup.rules, attempt);
    }

    fn seek(&mut self, step: u64) {
        if let Some(effort) = self.effort.take() {
            if let Effort::War(war) = &effort {
                self.play(&war.program().record().attempt);
            }
            self.waiting = Some(effort).filter(|effort| !effort.has_ended());
        }
        self.replay.seek(step);
    }

    /// Replays the attempt that filled the grid. If that is not among the best, a new attempt is
    /// guided to the grid.
    fn retrace(&mut self, grid: &Grid) {
        let Setup { rules, pins, .. } = &self.setup;
        let winner = self.best.iter().find(|record| record.grid(rules) == *grid);
        let guided = Attempt::fresh(pins, 0, u64::MAX).guided_to(grid.clone());
        if let Some(record) = winner {
            self.play(&record.attempt.clone());
            self.replay.seek(u64::MAX);
            // A seed need not give the same attempt in another release.
            if self.replay.program().board().grid() == grid {
                return;
            }
        }
        self.play(&guided);
        self.replay.seek(u64::MAX);
        self.epilogue = Some("This is the grid that it finished earlier.".into());
    }

    /// A war hands over its best attempt. One that is finished needs no help.
    fn rescue(&mut self, seed: u64) {
        let record = match &self.effort {
            Some(Effort::War(war)) => war.best().first().unwrap_or(war.program().record()),
            _ => self.replay.program().record(),
        };
        if record.ending != Some(Ending::Solved) {
            let rescue = Rescue::new(&self.setup.rules, record, seed);
            self.effort = Some(Effort::Rescue(Box::new(rescue)));
        }
    }

    fn run(&mut self) {
        let steps = SLICE / self.setup.rules.size().area() as u64;
        let waiting = self.waiting.take();
        if self.effort.is_none() {
            self.effort = waiting;
        }
        match &mut self.effort {
            Some(Effort::Rescue(rescue)) => rescue.step(2 * SLICE),
            Some(Effort::War(war)) => _ = war.run(steps),
            None => self.replay.seek(self.replay.program().steps() + steps / 4),
        }
    }

    fn rank_ended_attempts(&mut self) {
        let records = match &self.effort {
            Some(Effort::War(war)) => war.best(),
            _ => std::slice::from_ref(self.replay.program().record()),
        };
        for record in records {
            let is_unaided = record.moves > 0 && !record.attempt.is_guided();
            if record.ending.is_some() && is_unaided && !self.best.contains(record) {
                rank(&mut self.best, record);
                self.has_new_best |= self.best.contains(record);
            }
        }
    }

    /// Makes the winning attempt the one on the timeline, at its last step.
    fn replay_any_win(&mut self) {
        let win = match &self.effort {
            Some(Effort::War(war)) if war.ending() == Some(Ending::Solved) => {
                Some((war.program().record().attempt.clone(), war_won(war)))
            }
            Some(Effort::Rescue(rescue)) => rescue
                .finished_attempt()
                .map(|attempt| (attempt, self.rescue_caption(rescue))),
            _ => None,
        };
        if let Some((attempt, epilogue)) = win {
            self.play(&attempt);
            self.replay.seek(u64::MAX);
            self.epilogue = Some(epilogue);
        }
    }

    fn program(&self) -> &Program {
        match &self.effort {
            Some(Effort::War(war)) => war.program(),
            _ => self.replay.program(),
        }
    }

    fn report(&mut self, look: &Look) -> Report {
        let last_step = self.replay.last_step().filter(|_| self.effort.is_none());
        let mut report = Report::of(self.program(), last_step, &self.trial, look);
        match &self.effort {
            Some(Effort::War(war)) => self.report_war(war, &mut report),
            Some(Effort::Rescue(rescue)) => self.report_rescue(rescue, &mut report),
            None => {
                report.furthest = self.replay.furthest();
                if let Some(epilogue) = self.epilogue.as_ref().filter(|_| report.has_ended) {
                    report.caption = if self.program().record().attempt.is_guided() {
                        epilogue.clone()
                    } else {
                        format!("{} {epilogue}", report.caption)
                    };
                }
            }
        }
        if let Some(effort) = &self.effort {
            report.is_stepless = true;
            report.has_ended = effort.has_ended();
        }
        report.can_go_on = self.effort.is_none() && self.waiting.is_some();
        report.best = std::mem::take(&mut self.has_new_best).then(|| self.best.clone());
        report
    }

    fn report_war(&self, war: &War, report: &mut Report) {
        match war.ending() {
            None => {
                report.stage = Some(war.stage());
                report.title = format!(
                    "Step {}, attempt {}",
                    Plan::NAMES[war.stage()],
                    thousands(war.attempts())
                );
                report.caption = format!(
                    "It has made {} in all.",
                    count(war.moves() as usize, "move")
                );
                if let Some(best) = self
                    .best
                    .iter()
                    .find(|best| best.ending != Some(Ending::Solved))
                {
                    let reached = thousands(best.reached());
                    let area = thousands(self.setup.rules.size().area());
                    report.caption +=
                        &format!(" The best attempt has filled {reached} of {area} cells.");
                }
            }
            Some(Ending::OutOfMoves) => {
                report.title = "No attempts".into();
                report.caption =
                    "Every step of the plan has 0 attempts. Change that under Settings.".into();
            }
            Some(Ending::Solved | Ending::Exhausted) => {}
        }
    }

    fn report_rescue(&self, rescue: &Rescue, report: &mut Report) {
        let Setup { rules, pins, .. } = &self.setup;
        let (grid, title) = match rescue.decision {
            Decision::Impossible(_) => (pins.clone(), "No grid is possible"),
            _ => (rescue.search().grid(), "Still looking"),
        };
        report.grid = LetterGrid::of(&grid, rules);
        report.marks.clear();
        report.title = title.into();
        report.caption = self.rescue_caption(rescue);
    }

    fn rescue_caption(&self, rescue: &Rescue) -> String {
        let pins = self.setup.pins.filled();
        let start = match rescue.kept() - pins {
            0 => "afresh".into(),
            1 => "from the attempt's first cell".into(),
            kept => format!("from the attempt's first {}", count(kept, "cell")),
        };
        match &rescue.decision {
            Decision::Undecided => format!("The fast solver has started {start}."),
            Decision::Found { grid, method } => {
                let repetition = words::repetition(grid, *method).unwrap_or_default();
                format!("The fast solver started {start}, and filled the grid.{repetition}")
            }
            Decision::Impossible(_) => "The Design tab shows why.".into(),
        }
    }
}

fn war_won(war: &War) -> String {
    format!(
        "This was attempt {}, in step {} of the plan.",
        thousands(war.attempts()),
        Plan::NAMES[war.stage()]
    )
}
