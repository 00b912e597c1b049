//! One puzzle with its history, its checkpoints and its solution.

mod any;
mod erased;
mod moves;
mod record;

use std::cell::OnceCell;

pub(crate) use any::AnyGame;
pub use any::Command;
use moves::{Change, Move};

use super::course::Stage;
use super::explanation::Explanation;
use super::history::History;
use super::mode::{Mode, PlayOptions};
use super::read_back::Press;
use super::snapshot::Snapshot;
use super::{Position, Puzzle, SnapshotOf};
use solver::edgework::Edgework;
use solver::text::problem::Problem;

pub(crate) struct Game<P: Puzzle> {
    puzzle: P,
    history: History<SnapshotOf<P>, Move<P>>,
    checkpoints: Vec<SnapshotOf<P>>,
    edgework: Edgework,
    options: PlayOptions,
    choice: usize,
    pressed: Vec<Press>,
    revision: u32,
    /// Whether the last move was typing, which more typing extends.
    is_typing: bool,
    /// The canonical readout, or what keeps the text from being understood. This and the fields
    /// below are worked out when first needed.
    readout: OnceCell<Result<String, Problem>>,
    solution: OnceCell<Result<P::Solution, Problem>>,
    explanation: OnceCell<Explanation<P::Scene>>,
    stages: OnceCell<Vec<Stage>>,
    suspects: OnceCell<Option<Vec<String>>>,
}

impl<P: Puzzle> Game<P> {
    pub(crate) fn blank(puzzle: P) -> Box<dyn AnyGame> {
        Box::new(Self {
            puzzle,
            history: History::new(Snapshot::default()),
            checkpoints: Vec::new(),
            edgework: Edgework::default(),
            options: PlayOptions::default(),
            choice: 0,
            pressed: Vec::new(),
            revision: 0,
            is_typing: false,
            readout: OnceCell::new(),
            solution: OnceCell::new(),
            explanation: OnceCell::new(),
            stages: OnceCell::new(),
            suspects: OnceCell::new(),
        })
    }

    pub(crate) fn position(&self) -> Position<'_, P> {
        let Snapshot { setup, work, .. } = self.snapshot();
        Position {
            puzzle: self.puzzle,
            setup,
            work,
            edgework: &self.edgework,
            options: self.options,
            trail: self.history.past(),
            pressed: &self.pressed,
        }
    }

    pub(crate) fn solution(&self) -> Result<&P::Solution, &Problem> {
        let solve = || match self.understood() {
            Ok(_) => self.puzzle.solve(&self.snapshot().setup, &self.edgework),
            Err(problem) => Err(problem.clone()),
        };
        self.solution.get_or_init(solve).as_ref()
    }

    pub(crate) fn explanation(&self) -> Option<&Explanation<P::Scene>> {
        let solution = self.solution().ok()?;
        if !P::can_explain(&self.position(), solution) {
            return None;
        }
        let explain = || P::explain(&self.position(), solution, self.choice);
        Some(self.explanation.get_or_init(explain))
    }

    pub(crate) fn edit(&mut self, edits: Vec<P::Edit>) {
        self.make_move(self.options.mode, Change::Edits(edits));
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
                    mode: self.options.mode,
                    change: Change::Edits(edits),
                });
            }
            _ => self.edit(edits),
        }
    }

    /// Applies an edit as part of the last move, so that it has no Undo of its own.
    pub(crate) fn add_to_present(&mut self, edit: P::Edit) {
        let mut snapshot = self.snapshot().clone();
        P::apply(&edit, &mut snapshot.setup, &mut snapshot.work);
        self.history
            .revise(snapshot.clone(), |last| match &mut last.change {
                Change::Edits(edits) => edits.push(edit),
                Change::Snapshot(outcome) => *outcome = snapshot,
            });
        self.forget_solution();
    }

    /// Makes a move whose outcome is what Reset goes back to.
    pub(crate) fn start_from(&mut self, edits: Vec<P::Edit>) {
        let mode = self.options.mode;
        let mut snapshot = Change::<P>::Edits(edits).outcome(self.snapshot());
        snapshot.start = Some(snapshot.work.clone());
        self.make_move(mode, Change::Snapshot(snapshot));
    }

    fn snapshot(&self) -> &SnapshotOf<P> {
        self.history.present()
    }

    /// Whether the work has reached the end of a lesson that stops short of the answer.
    fn has_finished_lesson(&self) -> bool {
        let part = self.options.lesson.map(|lesson| lesson.part);
        part.is_some_and(|part| part.ends_early() && part.is_done(self.stages()))
    }

    fn understood(&self) -> &Result<String, Problem> {
        let setup = &self.snapshot().setup;
        self.readout
            .get_or_init(|| match self.puzzle.read(&self.text(), setup) {
                (_, None) => Ok(self.puzzle.write(setup)),
                (_, Some(problem)) => Err(problem),
            })
    }

    /// A move that would change nothing is left out of the history.
    fn make_move(&mut self, mode: Mode, change: Change<P>) {
        if change.outcome(self.snapshot()) != *self.snapshot() {
            self.push(Move { mode, change });
        }
    }

    fn push(&mut self, step: Move<P>) {
        self.move_in_history(|history| {
            let mode = step.mode;
            history.push(step, P::DEPTH);
            Some(mode)
        });
    }

    /// Puts a move in place of the last.
    fn amend(&mut self, step: Move<P>) {
        self.move_in_history(|history| history.undo().map(|undone| undone.mode));
        self.push(step);
    }

    /// `go` makes, undoes or redoes a move, and gives its mode. It gives None if it did nothing.
    fn move_in_history(
        &mut self,
        go: impl FnOnce(&mut History<SnapshotOf<P>, Move<P>>) -> Option<Mode>,
    ) {
        let before = self.snapshot().clone();
        let Some(mode) = go(&mut self.history) else {
            return;
        };
        self.options.mode = mode;
        self.revision += 1;
        self.is_typing = false;
        if self.snapshot().setup == before.setup && self.snapshot().typed == before.typed {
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

    /// Follows a change to the work alone. The solution still holds, but its explanation may not.
    fn forget_explanation(&mut self) {
        self.choice = 0;
        self.explanation.take();
        self.stages.take();
    }

    fn start(&mut self, setup: P::Setup, typed: Option<String>) {
        self.history = History::new(Snapshot {
            setup,
            typed,
            ..Snapshot::default()
        });
        self.forget_solution();
    }

    fn save_checkpoint(&mut self) {
        let saved_in = self.puzzle.kind().has_search().then_some(self.options.mode);
        self.checkpoints.push(Snapshot {
            saved_in,
            ..self.snapshot().clone()
        });
        self.revision += 1;
    }

    /// `checkpoint` is counted from 0 among those that are visible.
    fn load_checkpoint(&mut self, checkpoint: usize) {
        let Some(saved) = self.visible_checkpoints().get(checkpoint).cloned() else {
            return;
        };
        let hides_work = self.options.mode == Mode::Read && saved.work != P::Work::default();
        // The mode switches even if the snapshot is the same, since the player wants to see it.
        self.options.mode = match saved.saved_in {
            Some(mode) => mode,
            None if hides_work => Mode::Solve,
            None => self.options.mode,
        };
        let snapshot = Snapshot {
            cleared: self.snapshot().cleared,
            saved_in: None,
            ..saved
        };
        self.make_move(self.options.mode, Change::Snapshot(snapshot));
    }

    fn visible_checkpoints(&self) -> &[SnapshotOf<P>] {
        self.checkpoints
            .get(self.snapshot().cleared..)
            .unwrap_or_default()
    }
}
