//! The Program as a worker runs it: orders come in as text, and a report goes back for each.

mod narration;
mod report;

pub(crate) use report::Report;

use super::Setup;
use crate::play::prose::{count, thousands};
use crate::solver::color_grid::program::{
    Attempt, Ending, Plan, Program, Record, Replay, Rescue, Stage, War, rank,
};

/// Roughly the cells that a slice of flat-out running looks at.
const SLICE: u64 = 2_000_000;
/// Scrubbing repeats a 32nd of a run, so runs have to end.
const MOST_MOVES: u64 = 10_000_000;

/// Each is sent as its number, followed by its own numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    /// A seed and a move limit.
    Attempt,
    /// A seed, a move limit, a place among the best, and the first cell to fill afresh.
    Retry,
    /// A place among the best.
    Replay,
    /// A seed, then the first cell, move limit and attempts of each stage.
    War,
    /// A seed.
    Rescue,
    /// A step of the timeline.
    Seek,
    /// One slice of whatever is under way.
    Run,
}

impl Order {
    pub(crate) fn request(self, numbers: &[u64]) -> String {
        numbers
            .iter()
            .fold(format!("order\n{}", self as u8), |text, own| {
                format!("{text} {own}")
            })
    }
}

/// Sets The Program up, for orders to follow.
pub(crate) fn request(setup: &Setup) -> String {
    format!("program\n{setup}")
}

pub(super) struct Campaign {
    setup: Setup,
    replay: Replay,
    war: Option<War>,
    rescue: Option<Rescue>,
    best: Vec<Record>,
}

impl Campaign {
    pub(super) fn new(setup: Setup) -> Self {
        let replay = Replay::new(&setup.rules, &Attempt::fresh(&setup.pins, 0, 0));
        Self {
            setup,
            replay,
            war: None,
            rescue: None,
            best: Vec::new(),
        }
    }

    pub(super) fn obey(&mut self, order: &str) -> String {
        const ORDERS: [Order; 7] = [
            Order::Attempt,
            Order::Retry,
            Order::Replay,
            Order::War,
            Order::Rescue,
            Order::Seek,
            Order::Run,
        ];
        let mut numbers = order.split(' ');
        let mut next = || {
            numbers
                .next()
                .and_then(|word| word.parse::<u64>().ok())
                .unwrap_or(0)
        };
        let Setup { rules, pins, .. } = &self.setup;
        let attempt = match ORDERS[next() as usize] {
            Order::Attempt => Some(Attempt::fresh(pins, next(), next().min(MOST_MOVES))),
            Order::Retry => {
                let (seed, limit, place) = (next(), next().min(MOST_MOVES), next() as usize);
                self.best
                    .get(place)
                    .map(|record| record.retry(next() as usize, seed, limit))
            }
            Order::Replay => self
                .best
                .get(next() as usize)
                .map(|record| record.attempt.clone()),
            Order::War => {
                let seed = next();
                let mut stage = || Stage {
                    first_cell: next() as usize,
                    move_limit: next().min(MOST_MOVES),
                    attempts: next() as u32,
                };
                self.war = Some(War::new(
                    rules,
                    pins,
                    Plan([stage(), stage(), stage()]),
                    seed,
                ));
                self.rescue = None;
                None
            }
            Order::Rescue => {
                let best = self.best.first().filter(|_| self.war.is_some());
                self.rescue = Some(Rescue::new(
                    rules,
                    best.unwrap_or(self.program().record()),
                    next(),
                ));
                None
            }
            Order::Seek => {
                (self.war, self.rescue) = (None, None);
                self.replay.seek(next());
                None
            }
            Order::Run => {
                self.run();
                None
            }
        };
        if let Some(attempt) = attempt {
            self.replay = Replay::new(&self.setup.rules, &attempt);
            (self.war, self.rescue) = (None, None);
        }
        let ended = Some(self.replay.program().record()).filter(|own| own.ending.is_some());
        for record in self
            .war
            .as_ref()
            .map_or(&[][..], War::best)
            .iter()
            .chain(ended)
        {
            if record.moves > 0 && !self.best.contains(record) {
                rank(&mut self.best, record);
            }
        }
        self.report().text()
    }

    fn run(&mut self) {
        let steps = SLICE / self.setup.rules.size().area() as u64;
        match (&mut self.rescue, &mut self.war) {
            (Some(rescue), _) => _ = rescue.step(2 * SLICE),
            (_, Some(war)) => _ = war.run(steps),
            _ => self.replay.seek(self.replay.program().steps() + steps / 4),
        }
    }

    fn program(&self) -> &Program {
        self.war
            .as_ref()
            .map_or(self.replay.program(), War::program)
    }

    fn report(&self) -> Report {
        let (program, rules) = (self.program(), &self.setup.rules);
        let mut report = Report::of(
            program,
            self.replay.last_step().filter(|_| self.war.is_none()),
        );
        report.furthest = self.replay.furthest();
        for record in &self.best {
            let (cells, moves) = (
                count(record.reached(), "cell"),
                count(record.moves as usize, "move"),
            );
            report.best += &format!(
                "{cells} in {moves}, from cell {}|",
                record.attempt.first_cell()
            );
        }
        if let Some(war) = &self.war {
            report.step = self.replay.program().steps();
            report.has_ended = war.ending().is_some();
            if war
                .ending()
                .is_none_or(|ending| ending == Ending::OutOfMoves)
            {
                report.title = format!("Attempt {}", thousands(war.attempts() as usize));
                report.caption = format!(
                    "Stage {} of the plan, after {} thousand moves in all. The best attempt has filled {} of {} cells.",
                    war.stage() + 1,
                    thousands((war.moves() / 1000) as usize),
                    war.best().first().map_or(0, Record::reached),
                    rules.size().area()
                );
            }
        }
        if let Some(rescue) = &self.rescue {
            let left = rescue.search().violations();
            (report.grid, report.has_ended) = (rescue.search().grid().to_text(rules), left == 0);
            report.marks.clear();
            report.title = if left == 0 {
                "Finished"
            } else {
                "Still looking"
            }
            .into();
            report.caption = format!(
                "The fast solver keeps the attempt's first {}, with {} left.",
                count(rescue.kept(), "cell"),
                count(left, "violation")
            );
        }
        report
    }
}
