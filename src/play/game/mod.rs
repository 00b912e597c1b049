//! One puzzle with its history, its checkpoints and its solution.

mod any;
mod record;
mod sheet;

use std::cell::OnceCell;

pub(crate) use any::{AnyGame, Command};
use serde_json::value::RawValue;
pub(crate) use sheet::Sheet;
use sheet::{Change, Move};

use super::board::Drawing;
use super::drill::Drill;
use super::explanation::{Answer, Caption, Explanation};
use super::game_log::Review;
use super::help::{Advice, Help};
use super::history::{History, Replay};
use super::link::Link;
use super::problem::Problem;
use super::puzzle::{Mode, Opening, Position, Puzzle, Stance};
use super::read_back::{Press, questions};
use crate::solver::edgework::Edgework;
use crate::solver::random::Random;

pub(crate) struct Game<P: Puzzle> {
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
    suspects: OnceCell<Option<Vec<String>>>,
}

impl<P: Puzzle> Game<P> {
    pub(crate) fn blank() -> Box<dyn AnyGame> {
        Box::new(Self {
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
            suspects: OnceCell::new(),
        })
    }

    pub(crate) fn position(&self) -> Position<'_, P> {
        let Sheet { setup, work, .. } = self.sheet();
        Position {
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
            Ok(_) => P::solve(&self.sheet().setup, &self.edgework),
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

    fn understood(&self) -> &Result<String, Problem> {
        let setup = &self.sheet().setup;
        self.readout
            .get_or_init(|| match P::read(&self.text(), setup) {
                (_, None) => Ok(P::write(setup)),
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
            history.push(step);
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

impl<P: Puzzle> AnyGame for Game<P> {
    fn open(&mut self, text: &str) {
        self.start(P::read(text, &P::Setup::default()).0, Some(text.to_owned()));
    }

    fn generate(&mut self, choices: &[usize], edgework: &mut Edgework, random: &mut Random) {
        self.start(P::generate(choices, edgework, random), None);
    }

    fn open_link(&mut self, link: &Link, entropy: u64) -> Option<Result<(), Problem>> {
        Some(
            P::open_link(link, entropy)?.map(|Opening { setup, work, mode }| {
                self.history = History::new(Sheet {
                    setup,
                    work,
                    ..Sheet::default()
                });
                self.stance.mode = mode;
                self.forget_solution();
            }),
        )
    }

    fn own_link(&self) -> Option<Link> {
        P::write_link(&self.position())
    }

    fn load(&mut self, saved: &RawValue) -> Option<()> {
        (self.history, self.checkpoints) = record::read(saved)?;
        self.revision += 1;
        self.is_typing = false;
        self.forget_solution();
        Some(())
    }

    fn save(&self) -> Box<RawValue> {
        record::write(&self.history, &self.checkpoints)
    }

    fn stance(&self) -> Stance {
        self.stance
    }

    fn set_stance(&mut self, stance: Stance) {
        self.stance = stance;
    }

    fn edgework(&self) -> &Edgework {
        &self.edgework
    }

    fn set_edgework(&mut self, edgework: Edgework) {
        if edgework == self.edgework {
            return;
        }
        // A strike or a solve elsewhere must not change which solution is being read back.
        let is_same_bomb = edgework.basics() == self.edgework.basics();
        let choice = if is_same_bomb { self.choice } else { 0 };
        self.edgework = edgework;
        self.forget_solution();
        self.choice = choice;
    }

    fn revision(&self) -> u32 {
        self.revision
    }

    fn retype(&mut self, text: &str) {
        let before = self.text();
        if text == before {
            return;
        }
        let setup = P::read(text, &self.sheet().setup).0;
        let sheet = Sheet {
            setup,
            typed: Some(text.to_owned()),
            ..self.sheet().clone()
        };
        let appends = text.starts_with(&before);
        let step = Move {
            mode: self.stance.mode,
            change: Change::Sheet(sheet),
        };
        if self.is_typing && appends {
            self.amend(step);
        } else {
            self.push(step);
        }
        self.is_typing = appends;
    }

    fn end_typing(&mut self) {
        self.is_typing = false;
    }

    fn run(&mut self, command: Command) {
        let present = self.sheet().clone();
        let (mode, cleared) = (self.stance.mode, self.checkpoints.len());
        let work = P::Work::default();
        match command {
            Command::Undo => self.travel(|history| history.undo().map(|step| step.mode)),
            Command::Redo => self.travel(|history| history.redo().map(|step| step.mode)),
            Command::Reset => {
                let work = present.start.clone().unwrap_or_default();
                self.make(mode, Change::Sheet(Sheet { work, ..present }));
            }
            Command::ResetAll if mode == Mode::Generated => {
                self.make(
                    mode,
                    Change::Sheet(Sheet {
                        work,
                        cleared,
                        ..present
                    }),
                );
            }
            Command::ResetAll => {
                self.make(
                    Mode::Read,
                    Change::Sheet(Sheet {
                        cleared,
                        ..Sheet::default()
                    }),
                );
            }
            Command::SaveCheckpoint => {
                self.checkpoints.push(present);
                self.revision += 1;
            }
            Command::LoadCheckpoint(number) => {
                if let Some(sheet) = self.visible_checkpoints().get(number).cloned() {
                    let has_work = mode == Mode::Read && sheet.work != work;
                    let mode = if has_work { Mode::Solve } else { mode };
                    self.make(
                        mode,
                        Change::Sheet(Sheet {
                            cleared: present.cleared,
                            ..sheet
                        }),
                    );
                }
            }
            Command::ResetCheckpoints => {
                self.make(mode, Change::Sheet(Sheet { cleared, ..present }));
            }
        }
    }

    fn can_undo(&self) -> bool {
        !self.history.past().is_empty()
    }

    fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn checkpoints(&self) -> usize {
        self.visible_checkpoints().len()
    }

    fn text(&self) -> String {
        self.sheet()
            .typed
            .clone()
            .unwrap_or_else(|| P::write(&self.sheet().setup))
    }

    fn readout(&self) -> Option<String> {
        self.understood().as_ref().ok().cloned()
    }

    fn problem(&self) -> Option<&Problem> {
        self.solution().err()
    }

    fn warnings(&self) -> Vec<String> {
        match self.understood() {
            Ok(_) => P::warnings(&self.sheet().setup, &self.edgework),
            Err(_) => Vec::new(),
        }
    }

    fn is_solved(&self) -> bool {
        self.solution()
            .is_ok_and(|solution| P::is_solved(&self.position(), solution))
    }

    fn strike(&mut self) {
        self.edit(P::after_strike());
    }

    fn help(&mut self, help: Help) -> Option<Advice> {
        let solution = self.solution().ok()?;
        if help == Help::Check {
            return Some(P::check(&self.position(), solution));
        }
        let step = P::next_step(&self.position(), solution);
        if help == Help::Step {
            self.edit(step.edits);
        }
        Some(step.reason)
    }

    fn choice(&self) -> usize {
        self.choice
    }

    fn choose(&mut self, choice: usize) {
        if choice != self.choice && self.answer().is_some_and(|answer| choice < answer.choices) {
            self.choice = choice;
            self.explanation.take();
        }
    }

    fn answer(&self) -> Option<&Answer> {
        self.explanation().map(|explanation| &explanation.answer)
    }

    fn set_pressed(&mut self, pressed: Vec<Press>) {
        if pressed != self.pressed {
            self.pressed = pressed;
            self.explanation.take();
            self.suspects.take();
        }
    }

    fn confirmation(&self) -> Vec<String> {
        questions::confirmation(&self.position())
    }

    fn suspects(&self) -> Option<&[String]> {
        let find = || {
            let solution = self.solution().ok()?;
            let is_explained = P::explains_strike(&self.sheet().setup, solution, &self.pressed);
            (!is_explained).then(|| questions::suspects(&self.position()))
        };
        self.suspects.get_or_init(find).as_deref()
    }

    fn thumbnail(&self) -> Drawing {
        let work = &P::Work::default();
        P::thumbnail(&P::scene(&Position {
            work,
            stance: Stance::default(),
            ..self.position()
        }))
    }

    fn answer_thumbnail(&self, read_back: usize) -> Option<Drawing> {
        Some(P::thumbnail(self.explanation()?.pictures.get(read_back)?))
    }

    fn choices(&self) -> Option<Vec<usize>> {
        P::choices(&self.sheet().setup)
    }

    fn drills(&self) -> &'static [Drill] {
        P::DRILLS
    }

    fn review(&self, lines: &[String], edgework: &Edgework) -> Option<Review> {
        P::review(lines, edgework)
    }

    fn captions(&self) -> Vec<Caption> {
        let frames = self
            .explanation()
            .map_or(&[][..], |explanation| &explanation.frames);
        frames.iter().map(|frame| frame.caption.clone()).collect()
    }
}
