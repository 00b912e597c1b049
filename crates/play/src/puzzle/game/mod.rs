//! One puzzle with its moves, its edgework and its solution.

mod any;
mod change;
mod erased;
mod lineage;
mod moves;
mod record;

use std::cell::OnceCell;
use std::sync::Arc;

pub use any::{AnyGame, Command};
pub(crate) use moves::Moves;

use super::course::Stage;
use super::explanation::Explanation;
use super::film::Film;
use super::mode::PlayOptions;
use super::read_back::Press;
use super::snapshot::Snapshot;
use super::{Position, Puzzle};
use solver::edgework::Edgework;
use solver::text::problem::Problem;

pub(crate) struct Game<P: Puzzle> {
    puzzle: P,
    moves: Moves<P>,
    edgework: Edgework,
    options: PlayOptions,
    choice: usize,
    pressed: Vec<Press>,
    /// The canonical readout, or what keeps the text from being understood. This and the fields
    /// below are worked out when first needed.
    readout: OnceCell<Result<String, Problem>>,
    solution: OnceCell<Result<P::Solution, Problem>>,
    explanation: OnceCell<Explanation<P::Scene>>,
    film: OnceCell<Option<Arc<Film>>>,
    stages: OnceCell<Vec<Stage>>,
}

impl<P: Puzzle> Game<P> {
    pub(crate) fn blank(puzzle: P) -> Box<dyn AnyGame> {
        Box::new(Self {
            puzzle,
            moves: Moves::new(Snapshot::default()),
            edgework: Edgework::default(),
            options: PlayOptions::default(),
            choice: 0,
            pressed: Vec::new(),
            readout: OnceCell::new(),
            solution: OnceCell::new(),
            explanation: OnceCell::new(),
            film: OnceCell::new(),
            stages: OnceCell::new(),
        })
    }

    pub(crate) fn position(&self) -> Position<'_, P> {
        let Snapshot { setup, work, .. } = self.moves.present();
        Position {
            puzzle: self.puzzle,
            setup,
            work,
            edgework: &self.edgework,
            options: self.options,
            moves: &self.moves,
            pressed: &self.pressed,
        }
    }

    pub(crate) fn solution(&self) -> Result<&P::Solution, &Problem> {
        let solve = || match self.understood() {
            Ok(_) => self.puzzle.solve(self.position().setup, &self.edgework),
            Err(problem) => Err(problem.clone()),
        };
        self.solution.get_or_init(solve).as_ref()
    }

    pub(crate) fn explanation(&self) -> Option<&Explanation<P::Scene>> {
        if self.explanation.get().is_none() {
            let explanation = P::explain(&self.position(), self.solution().ok()?, self.choice)?;
            _ = self.explanation.set(explanation);
        }
        self.explanation.get()
    }

    /// Changes the moves, and forgets whatever was worked out from what has changed.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Moves<P>) -> T) -> T {
        let before = self.moves.present().clone();
        let outcome = change(&mut self.moves);
        self.options.mode = self.moves.mode;
        self.stages.take();
        let present = self.moves.present();
        let has_new_puzzle = present.setup != before.setup || present.typed != before.typed;
        if has_new_puzzle || present.work != before.work {
            self.choice = 0;
            self.forget_explanation();
        }
        if has_new_puzzle {
            self.readout.take();
            self.solution.take();
        }
        outcome
    }

    /// Starts from a puzzle, with nothing to undo.
    pub(crate) fn start(&mut self, setup: P::Setup, work: P::Work, typed: Option<String>) {
        self.change(|moves| {
            moves.restart(Snapshot {
                setup,
                work,
                typed,
                ..Snapshot::default()
            })
        });
    }

    fn forget_explanation(&mut self) {
        self.explanation.take();
        self.film.take();
    }

    fn understood(&self) -> &Result<String, Problem> {
        let setup = self.position().setup;
        self.readout
            .get_or_init(|| match self.puzzle.read(&self.text(), setup) {
                (_, None) => Ok(self.puzzle.write(setup)),
                (_, Some(problem)) => Err(problem),
            })
    }
}
