//! One puzzle in play, whichever it is: its mode, its edgework, and what has been asked of it.

mod own_bomb;
mod search;
mod start;

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::edgework;
use super::edgework::Piece;
use super::explanation::Answer;
use super::game::{AnyGame, Command, Game};
use super::help::{Advice, Help};
use super::link::Link;
use super::problem::Problem;
use super::puzzle::{Kind, Mode, Position, Puzzle, Stance};
use crate::solver::bomb::Bomb;

const MAX_READOUT: usize = 10_000;

pub(crate) struct Session {
    pub(crate) kind: &'static Kind,
    game: Box<dyn AnyGame>,
    /// The link that opened it, for what only the puzzle's own page needs to know.
    pub(super) origin: Option<Link>,
    /// Edgework that came with the puzzle, and stands in for the player's.
    own_bomb: Option<String>,
    pairing: Option<own_bomb::Pairing>,
    bomb_problem: Option<Problem>,
    attempt: Attempt,
    /// While the solution shows, the mode that hiding it goes back to.
    revealed_from: Option<Mode>,
    /// Input that was turned away without touching the puzzle.
    refused: Option<Problem>,
    /// Whether a link, a paste or a request for help has called for an answer.
    is_asked: bool,
    advice: Option<Advice>,
    /// Decides the answer, where that comes from a search. The desk draws one if the link has none.
    pub(super) search_seed: Option<u64>,
    /// The options that a generated puzzle was made with, where they are known.
    pub(super) choices: Option<Vec<usize>>,
    /// Rises with every change that the game does not count itself.
    revision: u32,
    rewinds: u32,
}

/// How a go at a generated puzzle is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(crate) seconds: u32,
    pub(crate) strikes: u32,
    pub(crate) helps: u32,
    pub(crate) on_module: bool,
    /// Whether the module has accepted the work as it stands.
    passed: bool,
    /// Whether it is in the record of practice, which takes only the first win.
    scored: bool,
}

impl Session {
    pub(crate) fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    pub(crate) fn game_of<P: Puzzle>(&self) -> Option<&Game<P>> {
        (&*self.game as &dyn Any).downcast_ref()
    }

    /// None for a session of another puzzle.
    pub(crate) fn position<P: Puzzle>(&self) -> Option<Position<'_, P>> {
        Some(self.game_of::<P>()?.position())
    }

    /// A frame of the solution, while that shows. The last stands in for one past the end.
    pub(crate) fn frame<P: Puzzle>(&self, frame: usize) -> Option<&P::Scene> {
        let game = self.game_of::<P>().filter(|_| self.shows_timeline())?;
        let frames = &game.explanation()?.frames;
        Some(&frames.get(frame).or(frames.last())?.scene)
    }

    /// Whether the player is still giving the puzzle, so that any letter may be part of it.
    pub(crate) fn is_being_entered(&self) -> bool {
        self.mode() == Mode::Read && self.game.readout().is_none()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.game.stance().mode
    }

    pub(crate) fn is_generated(&self) -> bool {
        self.mode() == Mode::Generated
    }

    pub(crate) fn attempt(&self) -> Attempt {
        self.attempt
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(crate) fn problem(&self) -> Option<&Problem> {
        let unread = self
            .game
            .problem()
            .filter(|_| self.game.readout().is_none());
        let edgework = self
            .bomb_problem
            .as_ref()
            .filter(|_| !self.kind.needs.is_empty());
        self.refused
            .as_ref()
            .or(unread)
            .or(edgework)
            .or(self.game.problem())
    }

    /// The first piece of edgework that the puzzle needs and its bomb lacks.
    pub(crate) fn missing_piece(&self) -> Option<Piece> {
        let mut needs = self.kind.needs.iter().copied();
        needs.find(|piece| piece.is_missing(self.game.bomb()))
    }

    /// Whether a problem is an alert, as opposed to a calm word on what is still missing.
    pub(crate) fn is_asked(&self) -> bool {
        self.is_asked || self.refused.is_some()
    }

    pub(crate) fn is_revealed(&self) -> bool {
        self.revealed_from.is_some()
    }

    /// The answer, only while it is revealed.
    pub(crate) fn answer(&self) -> Option<&Answer> {
        (self.is_revealed() && self.problem().is_none()).then(|| self.game.answer())?
    }

    /// Whether the answer shows, or is on its way.
    pub(crate) fn is_answering(&self) -> bool {
        self.is_revealed() && self.problem().is_none()
    }

    /// Whether the board shows the solution. In Read it stays the player's, for corrections.
    pub(crate) fn shows_timeline(&self) -> bool {
        self.mode() != Mode::Read && self.answer().is_some()
    }

    /// Whether a generated puzzle is done. A read one tells only when the player asks.
    pub(crate) fn is_won(&self) -> bool {
        self.is_generated()
            && self.game.is_solved()
            && (self.attempt.passed || !self.awaits_submit())
    }

    pub(crate) fn edit<P: Puzzle>(&mut self, edits: Vec<P::Edit>, extends: bool) {
        self.change(
            |game| match (game as &mut dyn Any).downcast_mut::<Game<P>>() {
                Some(game) if extends => game.extend_edit(edits),
                Some(game) => game.edit(edits),
                None => {}
            },
        );
    }

    /// Makes a move whose outcome is what Reset goes back to.
    pub(super) fn start_from<P: Puzzle>(&mut self, edits: Vec<P::Edit>) {
        self.change(|game| {
            if let Some(game) = (game as &mut dyn Any).downcast_mut::<Game<P>>() {
                game.start_from(edits);
            }
        });
    }

    /// The solution covers the work, so it gives way to whatever changes the work alone.
    pub(crate) fn run(&mut self, command: Command) {
        let (revision, text) = (self.game.revision(), self.game.text());
        self.change(|game| game.run(command));
        let is_covered = self.game.revision() != revision
            && self.game.text() == text
            && self.mode() != Mode::Read;
        let hides = match command {
            Command::Reset | Command::ResetAll | Command::LoadCheckpoint(_) => true,
            Command::Undo | Command::Redo => is_covered,
            Command::SaveCheckpoint | Command::ResetCheckpoints => return,
        };
        self.rewinds += 1;
        if hides {
            self.revealed_from = None;
        }
    }

    /// Rises with each Undo, Redo, Reset and load of a checkpoint.
    pub(crate) fn rewinds(&self) -> u32 {
        self.rewinds
    }

    /// Replaces the readout, as a move of its own.
    pub(super) fn rewrite(&mut self, text: &str) {
        self.game.end_typing();
        self.retype(text, false);
        self.game.end_typing();
    }

    pub(crate) fn retype(&mut self, text: &str, is_pasted: bool) {
        self.refused = Problem::unless_within(MAX_READOUT, "readout", text).err();
        if self.refused.is_none() && !self.is_generated() {
            self.change(|game| game.retype(text));
            self.is_asked = is_pasted;
            // An emptied readout is the start of another puzzle, whose answer nobody has asked for.
            self.revealed_from = self.revealed_from.filter(|_| !text.trim().is_empty());
        }
    }

    pub(crate) fn try_example(&mut self) {
        self.retype(self.kind.example, false);
        if let Some(bomb) = self.kind.example_bomb {
            self.set_own_bomb(Some(bomb));
        }
    }

    pub(crate) fn use_module_controls(&mut self, on_module: bool) {
        self.attempt.on_module = on_module;
        self.set_mode(self.mode());
    }

    pub(crate) fn help(&mut self, help: Help) {
        if !self.ask() {
            return;
        }
        self.revealed_from = None;
        self.set_mode(self.working_mode());
        let mut advice = Some(Advice::good(
            match self.awaits_submit() && !self.attempt.passed {
                true => "Everything is right. Press Submit.",
                false => "Everything is right: this is the answer.",
            },
        ));
        if !self.game.is_solved() {
            self.attempt.helps = self.attempt.helps.saturating_add(1);
            self.change(|game| advice = game.help(help));
        }
        self.advice = advice;
    }

    pub(crate) fn reveal(&mut self) {
        if self.ask() {
            self.attempt.helps = self.attempt.helps.saturating_add(u32::from(!self.is_won()));
        }
        if self.problem().is_none() {
            self.revealed_from = Some(self.mode());
            self.set_mode(self.working_mode());
        }
    }

    pub(crate) fn hide(&mut self) {
        if let Some(mode) = self.revealed_from.take() {
            self.set_mode(mode);
        }
    }

    pub(crate) fn toggle_solution(&mut self) {
        if self.is_answering() {
            self.hide();
        } else {
            self.reveal();
        }
    }

    /// Goes on to another of the solutions, and round from the last to the first.
    pub(crate) fn step_through_solutions(&mut self, by: isize) {
        if let Some(answer) = self.game.answer() {
            let choice = (self.game.choice() as isize + by).rem_euclid(answer.choices as isize);
            self.game.choose(choice as usize);
        }
    }

    pub(crate) fn submit(&mut self) {
        if self.game.is_solved() {
            self.attempt.passed = true;
            self.advice = None;
            self.revision += 1;
        } else {
            self.strike();
        }
    }

    pub(crate) fn strike(&mut self) {
        self.change(|game| game.strike());
        self.attempt.strikes = self.attempt.strikes.saturating_add(1);
        self.advice = Some(Advice::mistake("Strike. The module does not accept that."));
        self.revision += 1;
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.is_generated() && !self.is_won() && !self.is_revealed()
    }

    pub(crate) fn tick(&mut self) {
        self.attempt.seconds = self.attempt.seconds.saturating_add(1);
    }

    /// The attempt, the first time that it is seen to be won.
    pub(super) fn take_win(&mut self) -> Option<Attempt> {
        (!self.attempt.scored && self.is_won()).then(|| {
            self.attempt.scored = true;
            self.revision += 1;
            self.attempt
        })
    }

    /// Switches between Read and Solve. A generated puzzle is a session of its own.
    pub(super) fn switch(&mut self, mode: Mode) {
        self.revealed_from = self.revealed_from.map(|_| mode);
        self.set_mode(mode);
    }

    /// Takes the player's edgework and the visit's rule seed, where the puzzle has none of its own.
    pub(super) fn follow(&mut self, player: &str, visit_seed: Option<i32>) {
        let (bomb, problem) = edgework::read(self.own_bomb().unwrap_or(player));
        let rule_seed = bomb
            .rule_seed
            .or(visit_seed.filter(|_| !self.is_generated()));
        let bomb = Bomb { rule_seed, ..bomb };
        if bomb != *self.game.bomb() {
            self.advice = None;
        }
        self.game.set_bomb(bomb);
        self.bomb_problem = problem;
    }

    /// Changes whenever the player changes the puzzle or the work.
    pub(super) fn revision(&self) -> u32 {
        self.revision + self.game.revision()
    }

    fn awaits_submit(&self) -> bool {
        self.game.stance().on_module && self.kind.has_submit
    }

    fn working_mode(&self) -> Mode {
        if self.is_generated() {
            Mode::Generated
        } else {
            Mode::Solve
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        self.advice = None;
        self.game.set_stance(Stance {
            mode,
            on_module: self.attempt.on_module,
        });
    }

    /// Tells whether there is an answer to help with.
    fn ask(&mut self) -> bool {
        self.is_asked = true;
        self.problem().is_none()
    }

    fn change(&mut self, change: impl FnOnce(&mut dyn AnyGame)) {
        let before = self.game.revision();
        self.pair_own_bomb();
        change(&mut *self.game);
        if self.game.revision() != before {
            self.review_own_bomb();
            self.attempt.passed &= self.game.is_solved();
            self.is_asked = false;
            self.refused = None;
            self.advice = None;
        }
    }
}
