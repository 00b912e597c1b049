//! The search for a grid, as a worker runs it: a slice at a time, and then a diagnosis if it fails.

use serde::{Deserialize, Serialize};

use super::letter_grid::LetterGrid;
use super::setup::Setup;
use super::work::Work;
use solver::color_grid::diagnosis::{Case, Diagnosis};
use solver::color_grid::{
    Checker, Decision, Grid, Method, Proof, Rules, Solver, SwapSearch, solve,
};

/// The work for one request, which takes some tens of milliseconds.
const SLICE: u64 = 12_000_000;
/// The work on the best grid of a layout that has no solution.
const SWAP_WORK: u64 = 2 * SLICE;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub(super) work: u64,
    pub(super) news: News,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum News {
    Settling { grid: LetterGrid, violations: usize },
    Found(LetterGrid, Method),
    Impossible(Findings),
}

/// What is known so far of why there is no grid. The pins of each setup are its kept cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Findings {
    pub(super) proof_kind: ProofKind,
    pub(super) clash: Option<Box<Setup>>,
    pub(super) remedies: Vec<Setup>,
    pub(super) best: Option<Best>,
    pub(super) is_final: bool,
}

/// The nearest that a layout came to its rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Best {
    pub(super) grid: LetterGrid,
    pub(super) clashes: usize,
}

impl Best {
    fn of(search: &SwapSearch, rules: &Rules) -> Self {
        Self {
            grid: LetterGrid::of(search.best(), rules),
            clashes: Checker::new(rules, search.best()).violations().len(),
        }
    }
}

/// A [`Proof`] on its way to the page, which can do any counting again for itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum ProofKind {
    Counting,
    Part {
        first_cell: usize,
        rows: usize,
        columns: usize,
    },
    /// The colour's letter.
    Color(char),
    Search,
}

pub(super) struct Search {
    case: Case,
    pins: Grid,
    seed: u64,
    phase: Phase,
}

enum Phase {
    Solving(Box<Solver>),
    Diagnosing {
        diagnosis: Box<Diagnosis>,
        proof_kind: ProofKind,
        proof_work: u64,
        /// A layout's best grid is still worth having, so its swaps go on for the first slices.
        swaps: Option<Box<SwapSearch>>,
        best: Option<Best>,
    },
}

impl Search {
    pub(super) fn new(setup: Setup, paint: &Work, seed: u64) -> Self {
        let kept = paint.grid(&setup);
        let Setup { rules, pins, .. } = setup;
        Self {
            phase: Phase::Solving(Box::new(solve(&rules, &kept, seed))),
            case: Case { rules, kept },
            pins,
            seed,
        }
    }

    pub(super) fn advance(&mut self) -> Report {
        let rules = &self.case.rules;
        match &mut self.phase {
            Phase::Solving(solver) => {
                let decision = solver.step(SLICE);
                let work = solver.work();
                let news = match decision {
                    Decision::Found { grid, method } => {
                        News::Found(LetterGrid::of(&grid, rules), method)
                    }
                    Decision::Impossible(proof) => self.start_diagnosis(&proof, work),
                    Decision::Undecided => settling(solver, rules),
                };
                Report { work, news }
            }
            Phase::Diagnosing {
                diagnosis,
                proof_kind,
                proof_work,
                swaps,
                best,
            } => {
                let is_final = match swaps {
                    Some(swaps) if swaps.work() < SWAP_WORK => {
                        swaps.step(SLICE);
                        *best = Some(Best::of(swaps, rules));
                        false
                    }
                    _ => diagnosis.step(SLICE),
                };
                Report {
                    work: *proof_work + diagnosis.work,
                    news: findings(diagnosis, *proof_kind, best.clone(), is_final),
                }
            }
        }
    }

    /// The proof is reported at once, before any work on the diagnosis.
    fn start_diagnosis(&mut self, proof: &Proof, proof_work: u64) -> News {
        let proof_kind = match *proof {
            Proof::Counting(_) => ProofKind::Counting,
            Proof::Part(part) => ProofKind::Part {
                first_cell: self.case.rules.size().cell(part.top, part.left),
                rows: part.size.rows,
                columns: part.size.columns,
            },
            Proof::Color(color) => ProofKind::Color(self.case.rules.letter(color)),
            Proof::Search => ProofKind::Search,
        };
        let diagnosis = Diagnosis::new(self.case.clone(), &self.pins, self.seed, proof, proof_work);
        let news = findings(&diagnosis, proof_kind, None, false);
        let Case { rules, kept } = &self.case;
        let swaps = rules
            .is_layout()
            .then(|| SwapSearch::new(rules, kept, self.seed));
        self.phase = Phase::Diagnosing {
            diagnosis: Box::new(diagnosis),
            proof_kind,
            proof_work,
            swaps: swaps.flatten().map(Box::new),
            best: None,
        };
        news
    }
}

fn settling(solver: &Solver, rules: &Rules) -> News {
    let (grid, violations) = match solver.swap_search() {
        Some(swaps) => {
            let Best { grid, clashes } = Best::of(swaps, rules);
            (grid, clashes)
        }
        None => {
            let fast = solver
                .fast_search()
                .expect("one of the two has the first turn");
            (LetterGrid::of(&fast.grid(), rules), fast.violations())
        }
    };
    News::Settling { grid, violations }
}

fn findings(
    diagnosis: &Diagnosis,
    proof_kind: ProofKind,
    best: Option<Best>,
    is_final: bool,
) -> News {
    let setup = |case: &Case| Setup::new(case.rules.clone(), case.kept.clone());
    News::Impossible(Findings {
        proof_kind,
        clash: diagnosis.clash.as_ref().map(setup).map(Box::new),
        remedies: diagnosis.remedies.iter().map(setup).collect(),
        best,
        is_final,
    })
}
