//! A game as [`AnyGame`], through which it is used without knowing its puzzle.

use std::sync::Arc;

use serde_json::value::RawValue;

use super::Game;
use super::any::{AnyGame, Command};
use super::moves::AnyMoves;
use crate::puzzle::board::Drawing;
use crate::puzzle::course::Stage;
use crate::puzzle::explanation::Answer;
use crate::puzzle::film::Film;
use crate::puzzle::help::{Advice, Help};
use crate::puzzle::highlight::Highlight;
use crate::puzzle::lesson::Lesson;
use crate::puzzle::level::Level;
use crate::puzzle::mode::PlayOptions;
use crate::puzzle::read_back::Press;
use crate::puzzle::{Position, Puzzle};
use solver::edgework::{Edgework, Piece};
use solver::random::Random;
use solver::text::problem::Problem;

impl<P: Puzzle> AnyGame for Game<P> {
    fn open(&mut self, text: &str) {
        let (setup, _) = self.puzzle.read(text, &P::Setup::default());
        self.start(setup, P::Work::default(), Some(text.to_owned()));
    }

    fn generate(&mut self, choices: &[usize], edgework: &mut Edgework, random: &mut Random) {
        let setup = self.puzzle.generate(choices, edgework, random);
        self.start(setup, P::Work::default(), None);
    }

    fn generate_for(&mut self, lesson: &Lesson, edgework: &mut Edgework, random: &mut Random) {
        let setup = self.puzzle.generate_for(lesson, edgework, random);
        self.start(setup, P::Work::default(), None);
    }

    fn start_here(&mut self) {
        let mut snapshot = self.moves.present().clone();
        snapshot.start = Some(snapshot.work.clone());
        self.change(|moves| moves.restart(snapshot));
    }

    fn load(&mut self, saved: &RawValue) -> Option<()> {
        self.change(|moves| moves.load(saved))
    }

    fn options(&self) -> PlayOptions {
        self.options
    }

    fn set_options(&mut self, options: PlayOptions) {
        self.moves.mode = options.mode;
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
        if edgework.basics() != self.edgework.basics() {
            self.choice = 0;
        }
        self.edgework = edgework;
        self.solution.take();
        self.forget_explanation();
        self.stages.take();
    }

    fn moves(&self) -> &dyn AnyMoves {
        &self.moves
    }

    fn retype(&mut self, text: &str, may_join: bool) {
        let before = self.text();
        if text != before {
            let (setup, _) = self.puzzle.read(text, self.position().setup);
            self.change(|moves| moves.retype(text, setup, may_join && text.starts_with(&before)));
        }
    }

    fn rewind_to(&mut self, readout: &str) {
        let is_there = |game: &Self| game.readout().as_deref() == Some(readout);
        // It lies ahead if Undo was what replaced it.
        while !is_there(self) && self.moves.can_redo() {
            self.run(Command::Redo);
        }
        while !is_there(self) && self.moves.can_undo() {
            self.run(Command::Undo);
        }
        self.moves.history.drop_future();
        // The history has a limit, so that readout may be older than all of it.
        if !is_there(self) {
            self.retype(readout, false);
        }
    }

    fn highlight(&mut self, highlight: Highlight) {
        self.change(|moves| moves.highlight(highlight));
    }

    fn run(&mut self, command: Command) -> bool {
        let before = self.position().work.clone();
        self.change(|moves| moves.run(command));
        *self.position().work != before
    }

    fn text(&self) -> String {
        let present = self.moves.present();
        let typed = present.typed.clone();
        typed.unwrap_or_else(|| self.puzzle.write(&present.setup))
    }

    fn readout(&self) -> Option<String> {
        self.understood().as_ref().ok().cloned()
    }

    fn problem(&self) -> Option<&Problem> {
        self.solution().err()
    }

    fn missing(&self) -> Vec<Piece> {
        self.puzzle.missing(self.position().setup, &self.edgework)
    }

    fn warnings(&self) -> Vec<String> {
        match self.understood() {
            Ok(_) => self.puzzle.warnings(self.position().setup, &self.edgework),
            Err(_) => Vec::new(),
        }
    }

    fn is_solved(&self) -> bool {
        let is_answer = |solution| P::is_solved(&self.position(), solution);
        let part = self.options.lesson.map(|lesson| lesson.part);
        self.solution().is_ok_and(is_answer)
            || part.is_some_and(|part| part.ends_early() && part.is_done(self.stages()))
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
                reason.text += " You're now back to just before that mistake.";
            }
            _ => self.change(|moves| moves.edit(step.edits)),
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
            self.forget_explanation();
        }
    }

    fn answer(&self) -> Option<&Answer> {
        self.explanation().map(|explanation| &explanation.answer)
    }

    fn set_pressed(&mut self, pressed: Vec<Press>) {
        if pressed != self.pressed {
            self.pressed = pressed;
            self.forget_explanation();
        }
    }

    fn thumbnail(&self) -> Drawing {
        let work = &P::Work::default();
        P::thumbnail(&P::scene(&Position {
            work,
            options: PlayOptions {
                is_manual_only: self.options.is_manual_only,
                ..PlayOptions::default()
            },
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

    fn film(&self) -> Option<Arc<Film>> {
        let make = || P::film(&self.position(), self.solution().ok()?, self.choice).map(Arc::new);
        self.film.get_or_init(make).clone()
    }
}
