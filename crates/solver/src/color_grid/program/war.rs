//! Osborne's plan run by itself: many quick attempts, then longer retries of the best.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Ending, Record};
use super::search::Program;
use crate::color_grid::grid::Grid;
use crate::color_grid::rules::Rules;
use crate::color_grid::size::Size;
use crate::random::{Random, seeded};

const KEPT_RECORDS: usize = 8;

/// One stage of a round of attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanStage {
    /// The cell, from 1, at which the round's best attempts are taken up again.
    pub first_cell: usize,
    /// The most moves that an attempt may make.
    pub move_limit: u64,
    /// How many attempts the stage makes.
    pub attempts: u32,
}

impl PlanStage {
    /// The most cells that a wrong decision can cost.
    pub fn penalty(self, size: Size) -> usize {
        size.area().saturating_sub(self.first_cell)
    }
}

/// The stages of a round. A stage that has no earlier attempt to retry starts from the pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan(pub [PlanStage; 3]);

impl Plan {
    /// What he calls its stages. They are also in the keys of saved settings.
    pub const NAMES: [&str; 3] = ["1", "1A", "2"];

    /// His move limits, and his first cells scaled from Grid #2213's 512 cells.
    pub fn osborne(size: Size) -> Self {
        let stage = |kept: usize, move_limit, attempts| PlanStage {
            first_cell: kept * size.area() / 512 + 1,
            move_limit,
            attempts,
        };
        Self([
            stage(0, 10_000, 100),
            stage(256, 50_000, 24),
            stage(360, 200_000, 8),
        ])
    }
}

/// Repeats a plan, round after round, until a grid is finished or shown not to exist.
#[derive(Clone, Debug)]
pub struct War {
    pins: Grid,
    plan: Plan,
    stage: usize,
    attempts_in_stage: u32,
    /// The best of the round's earlier stages, which this stage retries in turn.
    parents: Vec<Record>,
    best_of_round: Vec<Record>,
    best: Vec<Record>,
    present: Program,
    attempts: u64,
    earlier_moves: u64,
    ending: Option<Ending>,
    random: Random,
}

impl War {
    /// Stands before the plan's first attempt.
    pub fn new(rules: &Rules, pins: &Grid, plan: Plan, seed: u64) -> Self {
        pins.assert_fits(rules);
        let mut war = Self {
            pins: pins.clone(),
            plan,
            stage: 0,
            attempts_in_stage: 0,
            parents: Vec::new(),
            best_of_round: Vec::new(),
            best: Vec::new(),
            present: Program::new(rules, &Attempt::fresh(pins, seed, 0)),
            attempts: 0,
            earlier_moves: 0,
            ending: Some(Ending::OutOfMoves),
            random: seeded(seed),
        };
        if plan.0.iter().any(|stage| stage.attempts > 0) {
            war.ending = None;
            war.start_attempt();
        }
        war
    }

    /// Has the first round also retry the unfinished attempts of an earlier war.
    pub fn go_on_from(&mut self, earlier: &[Record]) {
        for record in earlier {
            if record.ending != Some(Ending::Solved) {
                rank(&mut self.best_of_round, record);
            }
        }
        // A plan that skips its first stage has begun an attempt with nothing to retry.
        if self.stage > 0 && self.ending.is_none() {
            self.parents.clone_from(&self.best_of_round);
            self.attempts_in_stage = 0;
            self.attempts = 0;
            self.start_attempt();
        }
    }

    /// Makes about so many more moves. Only a plan with no attempts ends out of moves.
    pub fn run(&mut self, mut moves: u64) -> Option<Ending> {
        while self.ending.is_none() && moves > 0 {
            let before = self.moves();
            let ending = self.present.run(moves);
            moves = moves.saturating_sub(self.moves() - before);
            if let Some(ending) = ending {
                // Setting up takes work too, even for an attempt that makes no move.
                moves = moves.saturating_sub(self.pins.cells().len() as u64);
                self.finish_attempt(ending);
            }
        }
        self.ending
    }

    /// How the whole plan ended. `None` while it is under way.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The attempt under way, or the last one.
    pub fn program(&self) -> &Program {
        &self.present
    }

    /// The best finished attempts, fullest first.
    pub fn best(&self) -> &[Record] {
        &self.best
    }

    /// The place in the plan of the stage under way.
    pub fn stage(&self) -> usize {
        self.stage
    }

    /// The attempts begun.
    pub fn attempts(&self) -> u64 {
        self.attempts
    }

    /// The moves of all the attempts so far.
    pub fn moves(&self) -> u64 {
        self.earlier_moves + self.present.record().moves
    }

    fn finish_attempt(&mut self, ending: Ending) {
        let record = self.present.record();
        rank(&mut self.best, record);
        rank(&mut self.best_of_round, record);
        if ending == Ending::Solved || ending == Ending::Exhausted && record.attempt.is_fresh() {
            self.ending = Some(ending);
        } else {
            self.start_attempt();
        }
    }

    fn start_attempt(&mut self) {
        while self.attempts_in_stage == self.plan.0[self.stage].attempts {
            self.attempts_in_stage = 0;
            self.stage = (self.stage + 1) % self.plan.0.len();
            if self.stage == 0 {
                self.best_of_round.clear();
            }
            self.parents.clone_from(&self.best_of_round);
        }
        let PlanStage {
            first_cell,
            move_limit,
            ..
        } = self.plan.0[self.stage];
        let seed = self.random.random();
        let attempt = match (self.attempts_in_stage as usize).checked_rem(self.parents.len()) {
            Some(turn) => self.parents[turn].retry(first_cell, seed, move_limit),
            None => Attempt::fresh(&self.pins, seed, move_limit),
        };
        self.earlier_moves = self.moves();
        self.present = Program::new(self.present.board().rules(), &attempt);
        self.attempts_in_stage += 1;
        self.attempts += 1;
    }
}

/// Puts a record in its place among the best, of which only a few are kept.
pub fn rank(best: &mut Vec<Record>, record: &Record) {
    let place = best.partition_point(|other| other.reached() >= record.reached());
    best.insert(place, record.clone());
    best.truncate(KEPT_RECORDS);
}
