//! One puzzle with its history, its checkpoints and its solution.

mod any;
mod erased;
mod record;
mod sheet;

use std::cell::OnceCell;

pub(crate) use any::{AnyGame, Command};
pub(crate) use sheet::Sheet;
use sheet::{Change, Move};

use super::course::Milestone;
use super::explanation::Explanation;
use super::history::{History, Replay};
use super::problem::Problem;
use super::puzzle::{Mode, Position, Puzzle, Stance};
use super::read_back::Press;
use crate::solver::edgework::Edgework;

pub(crate) struct Game<P: Puzzle> {
    puzzle: P,
    history: History<Sheet<P>, Move<P>>,
    checkpoints: Vec<Sheet<P>>,
    edgework: Edgework,
    stance: Stance,
    choice: usize,
    pressed: Vec<Press>,
    revision: u32,
    /// Whether the last move was typing, which more typing extends.
    is_typing: bool,
    /// The canonical readout, or what keeps the text from being understood.
    readout: OnceCell<Result<String, Problem>>,
    solution: OnceCell<Result<P::Solution, Problem>>,
    explanation: OnceCell<Explanation<P::Scene>>,
    milestones: OnceCell<Vec<Milestone>>,
    suspects: OnceCell<Option<Vec<String>>>,
}

impl<P: Puzzle> Game<P> {
    pub(crate) fn blank(puzzle: P) -> Box<dyn AnyGame> {
        Box::new(Self {
            puzzle,
            history: History::new(Sheet::default()),
            checkpoints: Vec::new(),
            edgework: Edgework::default(),
            stance: Stance::default(),
            choice: 0,
            pressed: Vec::new(),
            revision: 0,
            is_typing: false,
            readout: OnceCell::new(),
            solution: OnceCell::new(),
            explanation: OnceCell::new(),
            milestones: OnceCell::new(),
            suspects: OnceCell::new(),
        })
    }

    pub(crate) fn position(&self) -> Position<'_, P> {
        let Sheet { setup, work, .. } = self.sheet();
        Position {
            puzzle: self.puzzle,
            setup,
            work,
            edgework: &self.edgework,
            stance: self.stance,
            trail: self.history.past(),
            pressed: &self.pressed,
        }
    }

    pub(crate) fn solution(&self) -> Result<&P::Solution, &Problem> {
        let solve = || match self.understood() {
            Ok(_) => self.puzzle.solve(&self.sheet().setup, &self.edgework),
            Err(problem) => Err(problem.clone()),
        };
        self.solution.get_or_init(solve).as_ref()
    }

    pub(crate) fn explanation(&self) -> Option<&Explanation<P::Scene>> {
        let solution = self
            .solution()
            .ok()
            .filter(|own| P::can_explain(&self.position(), own))?;
        Some(
            self.explanation
                .get_or_init(|| P::explain(&self.position(), solution, self.choice)),
        )
    }

    pub(crate) fn edit(&mut self, edits: Vec<P::Edit>) {
        self.make(self.stance.mode, Change::Edits(edits));
    }

    /// Adds to the last move, so that a drag is undone at once.
    pub(crate) fn extend_edit(&mut self, edits: Vec<P::Edit>) {
        let (_, moves, position) = self.history.parts();
        match moves[..position].last() {
            Some(Move {
                change: Change::Edits(earlier),
                ..
            }) => {
                let edits = [earlier.clone(), edits].concat();
                self.amend(Move {
                    mode: self.stance.mode,
                    change: Change::Edits(edits),
                });
            }
            _ => self.edit(edits),
        }
    }

    /// Adds what follows from the present state to that state, so it has no Undo of its own.
    pub(crate) fn add_to_present(&mut self, edit: P::Edit) {
        let mut sheet = self.sheet().clone();
        P::apply(&edit, &mut sheet.setup, &mut sheet.work);
        self.history
            .revise(sheet.clone(), |last| match &mut last.change {
                Change::Edits(edits) => edits.push(edit),
                Change::Sheet(outcome) => *outcome = sheet,
            });
        self.forget_solution();
    }

    /// Makes a move whose outcome is what Reset goes back to.
    pub(crate) fn start_from(&mut self, edits: Vec<P::Edit>) {
        let mode = self.stance.mode;
        let mut sheet = Move {
            mode,
            change: Change::Edits(edits),
        }
        .replay(self.sheet());
        sheet.start = Some(sheet.work.clone());
        self.make(mode, Change::Sheet(sheet));
    }

    fn sheet(&self) -> &Sheet<P> {
        self.history.present()
    }

    /// For a lesson that stops short of the answer.
    fn has_done_its_part(&self) -> bool {
        let part = self.stance.lesson.map(|lesson| lesson.part);
        part.is_some_and(|part| part.ends_early() && part.is_done(&self.landmarks()))
    }

    fn understood(&self) -> &Result<String, Problem> {
        let setup = &self.sheet().setup;
        self.readout
            .get_or_init(|| match self.puzzle.read(&self.text(), setup) {
                (_, None) => Ok(self.puzzle.write(setup)),
                (_, Some(problem)) => Err(problem),
            })
    }

    fn make(&mut self, mode: Mode, change: Change<P>) {
        let step = Move { mode, change };
        if step.replay(self.sheet()) != *self.sheet() {
            self.push(step);
        }
    }

    fn push(&mut self, step: Move<P>) {
        self.travel(|history| {
            let mode = step.mode;
            history.push(step, P::DEPTH);
            Some(mode)
        });
    }

    /// Puts a move in place of the last.
    fn amend(&mut self, step: Move<P>) {
        self.travel(|history| history.undo().map(|undone| undone.mode));
        self.push(step);
    }

    /// Goes through the history. `go` gives the mode of the move that it made or took back, if any.
    fn travel(&mut self, go: impl FnOnce(&mut History<Sheet<P>, Move<P>>) -> Option<Mode>) {
        let before = self.sheet().clone();
        let Some(mode) = go(&mut self.history) else {
            return;
        };
        self.stance.mode = mode;
        self.revision += 1;
        self.is_typing = false;
        if self.sheet().setup == before.setup && self.sheet().typed == before.typed {
            self.forget_explanation();
        } else {
            self.forget_solution();
        }
    }

    fn forget_solution(&mut self) {
        self.readout.take();
        self.solution.take();
        self.suspects.take();
        self.forget_explanation();
    }

    /// The solution outlasts a change to the work, but the way to it can depend on the work.
    fn forget_explanation(&mut self) {
        self.choice = 0;
        self.explanation.take();
        self.milestones.take();
    }

    fn start(&mut self, setup: P::Setup, typed: Option<String>) {
        self.history = History::new(Sheet {
            setup,
            typed,
            ..Sheet::default()
        });
        self.forget_solution();
    }

    fn visible_checkpoints(&self) -> &[Sheet<P>] {
        self.checkpoints
            .get(self.sheet().cleared..)
            .unwrap_or_default()
    }
}
