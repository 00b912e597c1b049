//! A game as [`AnyGame`], through which sessions use it without knowing its puzzle.

use serde_json::value::RawValue;

use super::any::{AnyGame, Command};
use super::moves::{Change, Move};
use super::{Game, record};
use crate::practice::{Drill, Lesson, Level};
use crate::puzzle::board::Drawing;
use crate::puzzle::course::Stage;
use crate::puzzle::explanation::{Answer, Caption};
use crate::puzzle::help::{Advice, Help};
use crate::puzzle::history::History;
use crate::puzzle::mode::{Mode, PlayOptions};
use crate::puzzle::read_back::{Press, questions};
use crate::puzzle::snapshot::Snapshot;
use crate::puzzle::{Opening, Position, Puzzle};
use solver::edgework::{Edgework, Piece};
use solver::random::Random;
use solver::text::link::Link;
use solver::text::problem::Problem;

impl<P: Puzzle> AnyGame for Game<P> {
    fn open(&mut self, text: &str) {
        let (setup, _) = self.puzzle.read(text, &P::Setup::default());
        self.start(setup, Some(text.to_owned()));
    }

    fn generate(&mut self, choices: &[usize], edgework: &mut Edgework, random: &mut Random) {
        self.start(self.puzzle.generate(choices, edgework, random), None);
    }

    fn generate_for(&mut self, lesson: &Lesson, edgework: &mut Edgework, random: &mut Random) {
        self.start(self.puzzle.generate_for(lesson, edgework, random), None);
    }

    fn start_here(&mut self) {
        let mut snapshot = self.snapshot().clone();
        snapshot.start = Some(snapshot.work.clone());
        self.history = History::new(snapshot);
        self.forget_explanation();
    }

    fn open_link(&mut self, link: &Link, entropy: u64) -> Option<Result<(), Problem>> {
        let Opening { setup, work, mode } = match P::open_link(link, entropy)? {
            Ok(opening) => opening,
            Err(problem) => return Some(Err(problem)),
        };
        self.history = History::new(Snapshot {
            setup,
            work,
            ..Snapshot::default()
        });
        self.options.mode = mode;
        self.forget_solution();
        Some(Ok(()))
    }

    fn custom_link(&self) -> Option<Link> {
        P::write_link(&self.position())
    }

    fn link_to_another(&self, choices: &[usize]) -> Option<Link> {
        P::link_to_another(&self.snapshot().setup, choices)
    }

    fn extend_link(&self, link: Link) -> Link {
        P::extend_link(&self.snapshot().setup, link)
    }

    fn read_link(&mut self, link: &Link) {
        let Snapshot {
            mut setup, typed, ..
        } = self.snapshot().clone();
        P::read_link(&mut setup, link);
        if setup != self.snapshot().setup {
            self.start(setup, typed);
        }
    }

    fn load(&mut self, saved: &RawValue) -> Option<()> {
        let (history, checkpoints) = record::read::<P>(saved)?;
        self.history = history;
        self.checkpoints = checkpoints;
        self.revision += 1;
        self.is_typing = false;
        self.forget_solution();
        Some(())
    }

    fn save(&self) -> Box<RawValue> {
        record::write(&self.history, &self.checkpoints)
    }

    fn options(&self) -> PlayOptions {
        self.options
    }

    fn set_options(&mut self, options: PlayOptions) {
        if std::mem::replace(&mut self.options, options) != options {
            self.stages.take();
        }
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
        let (setup, _) = self.puzzle.read(text, &self.snapshot().setup);
        let snapshot = Snapshot {
            setup,
            typed: Some(text.to_owned()),
            ..self.snapshot().clone()
        };
        let appends = text.starts_with(&before);
        let step = Move {
            mode: self.options.mode,
            change: Change::Snapshot(snapshot),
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

    fn go_on_typing(&mut self) {
        self.is_typing = true;
    }

    fn run(&mut self, command: Command) {
        let mut snapshot = self.snapshot().clone();
        let mut mode = self.options.mode;
        match command {
            Command::Undo => return self.move_in_history(|history| Some(history.undo()?.mode)),
            Command::Redo => return self.move_in_history(|history| Some(history.redo()?.mode)),
            Command::SaveCheckpoint => return self.save_checkpoint(),
            Command::LoadCheckpoint(number) => return self.load_checkpoint(number),
            Command::Reset => snapshot.reset_work(),
            Command::ResetCheckpoints => snapshot.cleared = self.checkpoints.len(),
            Command::ResetAll => {
                if mode.is_generated() {
                    snapshot.reset_work();
                } else {
                    snapshot = Snapshot::default();
                    mode = Mode::Read;
                }
                snapshot.cleared = self.checkpoints.len();
            }
            Command::GoBack(place) => {
                if let Some(work) = self.position().works(Clone::clone).into_iter().nth(place) {
                    snapshot.work = work;
                }
            }
        }
        self.make_move(mode, Change::Snapshot(snapshot));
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
        self.snapshot()
            .typed
            .clone()
            .unwrap_or_else(|| self.puzzle.write(&self.snapshot().setup))
    }

    fn is_as_typed(&self) -> bool {
        // A link's text is no move, so there is nothing to undo after it.
        self.snapshot().typed.is_some() && self.can_undo()
    }

    fn readout(&self) -> Option<String> {
        self.understood().as_ref().ok().cloned()
    }

    fn is_same_puzzle(&self, readout: &str, other: &str) -> bool {
        P::without_answer(readout) == P::without_answer(other)
    }

    fn gist<'a>(&self, readout: &'a str) -> &'a str {
        P::gist(readout)
    }

    fn problem(&self) -> Option<&Problem> {
        self.solution().err()
    }

    fn missing(&self) -> Vec<Piece> {
        self.puzzle.missing(&self.snapshot().setup, &self.edgework)
    }

    fn warnings(&self) -> Vec<String> {
        match self.understood() {
            Ok(_) => self.puzzle.warnings(&self.snapshot().setup, &self.edgework),
            Err(_) => Vec::new(),
        }
    }

    fn has_work(&self) -> bool {
        self.snapshot().work != P::Work::default()
    }

    fn is_solved(&self) -> bool {
        let is_answer = |solution| P::is_solved(&self.position(), solution);
        self.solution().is_ok_and(is_answer) || self.has_finished_lesson()
    }

    fn strike(&mut self) {
        self.edit(P::after_strike(&self.position()));
    }

    fn help(&mut self, help: Help, showing: Option<&Advice>) -> Option<Advice> {
        let solution = self.solution().ok()?;
        let position = self.position();
        let has_more_help = self.options.lesson.is_none() && P::has_more_help(&position, solution);
        if self.is_solved() && !has_more_help {
            return None;
        }
        if help == Help::Check {
            return Some(P::check(&position, solution));
        }
        let step = P::next_step(&position, solution);
        if help == Help::Hint {
            return Some(step.hint(showing));
        }
        let mut reason = step.reason;
        match reason.way_back.take() {
            Some(place) if step.edits.is_empty() => {
                self.run(Command::GoBack(place));
                reason.text += " Your work is back at just before that slip.";
            }
            _ => self.edit(step.edits),
        }
        Some(reason)
    }

    fn stages(&self) -> &[Stage] {
        self.stages.get_or_init(|| match self.solution() {
            Ok(solution) => P::stages(&self.position(), solution),
            Err(_) => Vec::new(),
        })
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
        self.solution().ok()?;
        let find = || questions::suspects(&self.position());
        self.suspects.get_or_init(find).as_deref()
    }

    fn thumbnail(&self) -> Drawing {
        let work = &P::Work::default();
        P::thumbnail(&P::scene(&Position {
            work,
            options: PlayOptions::default(),
            ..self.position()
        }))
    }

    fn answer_thumbnail(&self, read_back: usize) -> Option<Drawing> {
        Some(P::thumbnail(self.explanation()?.pictures.get(read_back)?))
    }

    fn work_thumbnail(&self) -> Drawing {
        P::thumbnail(&P::scene(&self.position()))
    }

    fn level(&self) -> Option<Level> {
        P::level(&self.position())
    }

    fn drills(&self) -> Vec<Drill> {
        self.puzzle.drills()
    }

    fn captions(&self) -> Vec<Caption> {
        let frames = self
            .explanation()
            .map_or(&[][..], |explanation| &explanation.frames);
        frames.iter().map(|frame| frame.caption.clone()).collect()
    }
}
