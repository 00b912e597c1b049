//! Why there is no grid: a few terms that clash, and the nearest cases that have one.
//!
//! Each is what [`solve`] decided. Work is limited, so a smaller or nearer one may exist.

mod nearby;
mod sieve;
mod terms;
#[cfg(test)]
mod tests;

pub(crate) use self::terms::Case;

use self::sieve::Sieve;
use self::terms::Terms;
use super::{Decision, Grid, Proof, Solver, solve};

/// A case that needs more work than this for its grid is not offered. It is too little for tiles.
const REMEDY_WORK: u64 = 150_000_000;
/// After this much work a phase starts no more tests.
const PHASE_WORK: u64 = 600_000_000;

enum Phase {
    /// Takes terms out while there is still a proof.
    Clash(Sieve),
    /// Tries the cases that lack one term of the clash.
    Dropping(std::vec::IntoIter<Case>),
    /// Tries other quotas and sizes.
    Reshaping(std::vec::IntoIter<Case>),
    /// Where no one change is enough, puts terms in while there is still a grid.
    Rebuilding(Sieve),
    Done,
}

struct Test {
    case: Case,
    solver: Solver,
    allowance: u64,
}

pub(crate) struct Diagnosis {
    terms: Terms,
    seed: u64,
    /// What a test for a proof may take.
    proof_work: u64,
    phase: Phase,
    test: Option<Test>,
    work: u64,
    phase_start: u64,
    /// As few of the terms as were shown to have no grid.
    pub(crate) clash: Option<Case>,
    /// Up to three cases that [`solve`] fills with this seed.
    pub(crate) remedies: Vec<Case>,
}

impl Diagnosis {
    /// For a case whose proof took so much work. Its kept cells that are not `pins` are paint.
    pub(crate) fn new(case: Case, pins: &Grid, seed: u64, proof: &Proof, work: u64) -> Self {
        let terms = Terms::new(case, pins);
        Self {
            phase: Phase::Clash(Sieve::shrinking(&terms)),
            terms,
            seed,
            // `solve` counts before its first step, so then no step is needed.
            proof_work: if matches!(proof, Proof::Counting(_)) {
                0
            } else {
                2 * work
            },
            test: None,
            work: 0,
            phase_start: 0,
            clash: None,
            remedies: Vec::new(),
        }
    }

    /// Does about `budget` more work, and tells whether it has finished.
    pub(crate) fn step(&mut self, budget: u64) -> bool {
        let stop = self.work.saturating_add(budget);
        while !matches!(self.phase, Phase::Done) {
            if self.work >= stop {
                return false;
            }
            if let Some(test) = self.test.take() {
                self.run(test);
            } else if let Some(case) = self.next_case() {
                self.start(case);
            } else {
                self.phase = self.next_phase();
                self.phase_start = self.work;
            }
        }
        true
    }

    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    fn next_case(&mut self) -> Option<Case> {
        if self.work - self.phase_start > PHASE_WORK + self.proof_work {
            return None;
        }
        match &mut self.phase {
            Phase::Clash(sieve) | Phase::Rebuilding(sieve) => {
                Some(self.terms.only(&sieve.trial()?))
            }
            Phase::Dropping(cases) if self.remedies.len() < 2 => cases.next(),
            Phase::Reshaping(cases) => cases.next(),
            _ => None,
        }
    }

    fn next_phase(&mut self) -> Phase {
        match &self.phase {
            Phase::Clash(sieve) => {
                self.clash = Some(self.terms.only(&sieve.is_in));
                Phase::Dropping(nearby::less_one_term(&self.terms, &sieve.is_in).into_iter())
            }
            Phase::Dropping(_) if !self.blames_cells() => {
                Phase::Reshaping(nearby::reshaped(&self.terms.whole).into_iter())
            }
            Phase::Rebuilding(sieve) => {
                self.remedies.push(self.terms.only(&sieve.is_in));
                Phase::Done
            }
            _ if self.remedies.is_empty() => Phase::Rebuilding(Sieve::growing(&self.terms)),
            _ => Phase::Done,
        }
    }

    fn blames_cells(&self) -> bool {
        let has_cells = |clash: &Case| clash.kept.cells().iter().any(Option::is_some);
        self.clash.as_ref().is_some_and(has_cells)
    }

    fn start(&mut self, case: Case) {
        let solver = solve(&case.rules, &case.kept, self.seed);
        self.work += solver.work();
        let (solver, allowance) = match self.phase {
            Phase::Clash(_) => (solver.doubting(), self.proof_work),
            _ => (solver, REMEDY_WORK),
        };
        self.test = Some(Test {
            case,
            solver,
            allowance,
        });
    }

    /// Gives a test one turn. It is put back unless it is decided or has had its allowance.
    fn run(&mut self, mut test: Test) {
        let before = test.solver.work();
        let has_allowance = before < test.allowance;
        let decision = test.solver.step(has_allowance.into());
        self.work += test.solver.work() - before;
        if has_allowance && decision == Decision::Undecided {
            self.test = Some(test);
            return;
        }
        let is_found = matches!(decision, Decision::Found { .. });
        match &mut self.phase {
            Phase::Clash(sieve) => sieve.settle(matches!(decision, Decision::Impossible(_))),
            Phase::Rebuilding(sieve) => sieve.settle(is_found),
            Phase::Dropping(_) if is_found => self.remedies.push(test.case),
            Phase::Reshaping(_) if is_found => {
                self.remedies.push(test.case);
                self.phase = Phase::Done;
            }
            _ => {}
        }
    }
}
