//! The SAT solver, as something to write clauses into and to run for a short while.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

/// The solver cannot pause, only restart. Restarts this frequent do it no harm.
const CONFLICTS_PER_RUN: u32 = 50;
const LEARNT_CLAUSES_KEPT: i32 = 20_000;
/// What writing a clause and propagating a literal take, in units of work.
const CLAUSE_WORK: u64 = 60;
const PROPAGATION_WORK: u64 = 40;
/// What a clause takes besides its literals, in literals: its header and its two watchers.
const CLAUSE_OVERHEAD: usize = 8;

#[derive(Default)]
struct Meter {
    conflicts: u32,
    /// A count that errs high, since the solver does not tell of the satisfied clauses it deletes.
    learnt_literals: usize,
    learnt_pairs: i32,
}

impl Callbacks for Meter {
    fn on_start(&mut self) {
        self.conflicts = 0;
    }

    fn on_new_clause(&mut self, clause: &[Lit], _: ClauseKind) {
        self.conflicts += 1;
        self.learnt_pairs += i32::from(clause.len() == 2);
        self.learnt_literals += clause.len() + CLAUSE_OVERHEAD;
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.learnt_literals -= clause.len() + CLAUSE_OVERHEAD;
    }

    fn stop(&self) -> bool {
        self.conflicts >= CONFLICTS_PER_RUN
    }
}

pub(super) struct Clauses {
    solver: Solver<Meter>,
    written: u64,
    /// Spares an allocation for each clause.
    buffer: Vec<Lit>,
}

impl Clauses {
    pub(super) fn new(seed: u64) -> Self {
        let options = SolverOpts {
            // The solver's generator needs a seed from 1 to a little under 2^31.
            random_seed: (seed % 1_000_000_000 + 1) as f64,
            rnd_init_act: true,
            learntsize_factor: 0.0,
            min_learnts_lim: LEARNT_CLAUSES_KEPT,
            ..SolverOpts::default()
        };
        Self {
            solver: Solver::new(options, Meter::default()),
            written: 0,
            buffer: Vec::new(),
        }
    }

    pub(super) fn variables(&mut self, count: usize) -> Vec<Lit> {
        let variable = |_| Lit::new(self.solver.new_var_default(), true);
        (0..count).map(variable).collect()
    }

    /// Requires one of the literals to be true. Those that are `None` count as false.
    pub(super) fn add(&mut self, literals: &[Option<Lit>]) {
        self.buffer.clear();
        self.buffer.extend(literals.iter().flatten());
        self.solver.add_clause_reuse(&mut self.buffer);
        self.written += 1;
    }

    /// Whether the clauses can all hold, or `None` if that is still open.
    pub(super) fn run(&mut self) -> Option<bool> {
        let result = self.solver.solve_limited(&[]);
        (result != lbool::UNDEF).then_some(result == lbool::TRUE)
    }

    /// A literal's value after a run that gave `true`.
    pub(super) fn is_true(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }

    /// Whether the learnt clauses have more literals than the limit, or too many are pairs. The
    /// solver never deletes a pair, and would end up doing little but trying to.
    pub(super) fn has_learnt_too_much(&self, limit: u64) -> bool {
        let meter = self.solver.cb();
        meter.learnt_literals as u64 > limit || meter.learnt_pairs > LEARNT_CLAUSES_KEPT * 3 / 4
    }

    pub(super) fn search_work(&self) -> u64 {
        PROPAGATION_WORK * self.solver.num_propagations()
    }

    pub(super) fn work(&self) -> u64 {
        CLAUSE_WORK * self.written + self.search_work()
    }
}
