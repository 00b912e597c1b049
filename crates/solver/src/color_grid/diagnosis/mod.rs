//! Why there is no grid: a few terms that clash, and the nearest cases that have one.
//!
//! Each is what [`solve`] decided. Work is limited, so a smaller or nearer one may exist.

mod easing;
mod nearby;
mod sieve;
mod terms;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::vec::IntoIter;

pub use self::easing::allowing_corners;
pub use self::terms::Case;

use self::sieve::Sieve;
use self::terms::Terms;
use super::grid::Grid;
use super::solve::{Decision, Proof, Solver, solve};

/// What a test for a grid may take. Most grids need far less, and a failure takes it all.
const QUICK_WORK: u64 = 30_000_000;
/// What a second test may take. It is too little for the solver to resort to repeating tiles.
const PATIENT_WORK: u64 = 150_000_000;
const MOST_SECOND_TESTS: usize = 4;
const MOST_REMEDIES: usize = 3;

/// Cases that are alike, to try in order until so many more have a grid.
struct Kind {
    cases: IntoIter<Case>,
    wanted: usize,
}

/// The phases of a diagnosis, in order. The last two are only for when nothing has worked yet.
enum Phase {
    /// Takes terms out while there is still a proof.
    Clash(Sieve),
    /// Tries each kind of change in turn.
    Mending(VecDeque<Kind>),
    /// Gives more work to those that were left undecided.
    Retrying(IntoIter<Case>),
    /// Puts terms in, from none, while there is still a grid.
    Rebuilding(Sieve),
    Done,
}

struct Test {
    case: Case,
    solver: Solver,
    allowance: u64,
}

/// The search for what clashes and what would mend it, taken in steps.
pub struct Diagnosis {
    terms: Terms,
    seed: u64,
    /// What a test for a proof may take.
    proof_work: u64,
    phase: Phase,
    test: Option<Test>,
    undecided: Vec<Case>,
    /// The work done so far.
    pub work: u64,
    /// The fewest terms that were shown to have no grid.
    pub clash: Option<Case>,
    /// Up to three cases that [`solve`] fills with this seed.
    pub remedies: Vec<Case>,
}

impl Diagnosis {
    /// `work` is what the proof took. The case's kept cells that are not in `pins` are paint.
    pub fn new(case: Case, pins: &Grid, seed: u64, proof: &Proof, work: u64) -> Self {
        let terms = Terms::new(case, pins);
        Self {
            phase: Phase::Clash(Sieve::shrinking(&terms, terms.used_by(proof))),
            terms,
            seed,
            // `solve` finds a proof by counting before its first step, so that needs no work.
            proof_work: if matches!(proof, Proof::Counting(_)) {
                0
            } else {
                work
            },
            test: None,
            undecided: Vec::new(),
            work: 0,
            clash: None,
            remedies: Vec::new(),
        }
    }

    /// Does about `budget` more work, and tells whether it has finished.
    pub fn step(&mut self, budget: u64) -> bool {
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
            }
        }
        true
    }

    fn next_case(&mut self) -> Option<Case> {
        match &mut self.phase {
            Phase::Clash(sieve) | Phase::Rebuilding(sieve) => {
                Some(self.terms.only(&sieve.trial()?))
            }
            Phase::Mending(_) if self.remedies.len() == MOST_REMEDIES => None,
            Phase::Mending(kinds) => loop {
                let kind = kinds.front_mut()?;
                if let Some(case) = kind.cases.next().filter(|_| kind.wanted > 0) {
                    break Some(case);
                }
                kinds.pop_front();
            },
            Phase::Retrying(cases) => cases.next(),
            Phase::Done => None,
        }
    }

    fn next_phase(&mut self) -> Phase {
        match &self.phase {
            Phase::Clash(sieve) => {
                let clash = self.terms.only(&sieve.is_in);
                let drops = nearby::less_one_term(&self.terms, &sieve.is_in);
                let kinds = kinds(&self.terms.whole, &clash, drops);
                self.clash = Some(clash);
                Phase::Mending(kinds)
            }
            Phase::Rebuilding(sieve) => {
                self.remedies.push(self.terms.only(&sieve.is_in));
                Phase::Done
            }
            _ if !self.remedies.is_empty() => Phase::Done,
            Phase::Retrying(_) => Phase::Rebuilding(Sieve::growing(&self.terms)),
            _ => {
                self.undecided.truncate(MOST_SECOND_TESTS);
                Phase::Retrying(std::mem::take(&mut self.undecided).into_iter())
            }
        }
    }

    fn start(&mut self, case: Case) {
        let solver = solve(&case.rules, &case.kept, self.seed);
        self.work += solver.work();
        // A large grid takes more work, however easy its rules are.
        let quick = QUICK_WORK.max(4_000 * case.rules.size().area() as u64);
        let (solver, allowance) = match self.phase {
            Phase::Clash(_) => (solver.without_head_start(), self.proof_work),
            Phase::Retrying(_) => (solver, PATIENT_WORK),
            _ => (solver, quick),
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
        // With no allowance, it only reports what counting found.
        let budget = if before < test.allowance { 1 } else { 0 };
        let decision = test.solver.step(budget);
        let work = test.solver.work();
        self.work += work - before;
        match (&mut self.phase, decision) {
            (_, Decision::Undecided) if work < test.allowance => self.test = Some(test),
            (Phase::Clash(sieve), decision) => {
                sieve.settle(matches!(decision, Decision::Impossible(_)), work);
            }
            (Phase::Rebuilding(sieve), decision) => {
                sieve.settle(matches!(decision, Decision::Found { .. }), work);
            }
            (_, Decision::Found { .. }) if self.remedies.contains(&test.case) => {}
            (phase, Decision::Found { .. }) => {
                self.remedies.push(test.case);
                match phase {
                    Phase::Mending(kinds) => kinds[0].wanted -= 1,
                    _ => *phase = Phase::Done,
                }
            }
            (_, Decision::Undecided) => self.undecided.push(test.case),
            (_, Decision::Impossible(_)) => {}
        }
    }
}

/// `drops` each lack one term of the clash. Where cells are to blame, nothing else is changed.
fn kinds(whole: &Case, clash: &Case, drops: Vec<Case>) -> VecDeque<Kind> {
    let kind = |cases: Vec<Case>, wanted| Kind {
        cases: cases.into_iter(),
        wanted,
    };
    let mut kinds = VecDeque::new();
    let blames_rules = clash.kept.is_blank();
    if blames_rules {
        kinds.extend(nearby::eased(whole).into_iter().map(|cases| kind(cases, 1)));
    }
    kinds.push_back(kind(drops, 2));
    if blames_rules {
        kinds.push_back(kind(nearby::reshaped(whole), 1));
    }
    kinds
}
