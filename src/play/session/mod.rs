//! One puzzle in play, whichever it is: its mode, its edgework, and what has been asked of it.

mod answer;
mod attempt;
mod exercise;
mod guidance;
mod help;
mod read_back;
mod search;
mod start;
mod typing;

use std::any::Any;

pub(crate) use answer::Place;
pub(crate) use attempt::{Attempt, Sitting};
use typing::Overtyping;
pub(crate) use typing::Typing;
pub(super) use typing::{Entered, Successor};

use super::bomb::{Bomb, BombId, MAX_NAME, Module};
use super::edgework::Piece;
use super::game::{AnyGame, Command, Game};
use super::help::Advice;
use super::link::Link;
use super::practice::Level;
use super::problem::Problem;
use super::puzzle::{Kind, Mode, Position, Puzzle, Stance};
use super::read_back::Progress;
use crate::solver::edgework::Edgework;

const MAX_READOUT: usize = 10_000;

pub(crate) struct Session {
    pub(crate) kind: &'static Kind,
    game: Box<dyn AnyGame>,
    /// The link that opened it, for what only the puzzle's own page needs to know.
    pub(super) origin: Option<Link>,
    /// None for a generated puzzle and for a Color Grid, which are on no bomb.
    module: Option<Module>,
    edgework_problem: Option<Problem>,
    attempt: Attempt,
    /// While the solution shows, the mode that hiding it goes back to.
    revealed_from: Option<Mode>,
    was_hidden: bool,
    /// Whether the answer has shown by itself, and the player has yet to turn to it.
    is_shown_unasked: bool,
    /// Whether the board plays the way to the answer.
    is_watching: bool,
    progress: Progress,
    /// Whether a change has altered lines of the read-back that were said already.
    said_lines_differ: bool,
    overtyping: Option<Overtyping>,
    successor: Option<Successor>,
    /// Whether it was begun over another module, whose last values are yet to be typed over.
    has_old_values: bool,
    /// That module's readout, until this one's is whole.
    typed_over: Option<String>,
    /// Input that was turned away without touching the puzzle.
    refused: Option<Problem>,
    /// Whether a link, a paste or a request for help has called for an answer.
    is_asked: bool,
    advice: Option<Advice>,
    /// Decides the answer, where that comes from a search. The desk draws one if the link has none.
    pub(super) search_seed: Option<u64>,
    /// Whether an answer is wanted for that seed, in place of any that a search has found before.
    wants_new_answer: bool,
    /// Whether the player is watching The Program, a search that is slow enough to follow.
    pub(crate) shows_program: bool,
    /// These two are a generated puzzle's: its settings, and the chance that it was drawn with.
    level: Level,
    entropy: u64,
    /// Rises with every change that the game does not count itself.
    revision: u32,
    rewinds: u32,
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

    pub(crate) fn module(&self) -> Option<&Module> {
        self.module.as_ref()
    }

    /// An empty name gives the module its usual one.
    pub(crate) fn rename(&mut self, name: &str) {
        let name: String = name.trim().chars().take(MAX_NAME).collect();
        self.change_module(|module| module.name = Some(name).filter(|name| !name.is_empty()));
    }

    pub(crate) fn is_done(&self) -> bool {
        self.module().is_some_and(|module| module.is_done)
    }

    pub(super) fn set_done(&mut self, is_done: bool) {
        // Its own solve is counted next, and must not change the answer that solved it.
        let done_at = (is_done && self.kind.goes_stale()).then(|| self.game.edgework().counts());
        self.change_module(|module| {
            module.is_done = is_done;
            module.done_at = done_at;
        });
    }

    /// For a bomb that was never stored, and has turned out to be stored under another id.
    pub(super) fn rename_bomb(&mut self, old: BombId, new: BombId) {
        if let Some(module) = self.module.as_mut().filter(|module| module.bomb == old) {
            module.bomb = new;
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.kind.has_readout() && self.game.text().trim().is_empty()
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

    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(crate) fn problem(&self) -> Option<&Problem> {
        let unread = self
            .game
            .problem()
            .filter(|_| self.game.readout().is_none());
        self.refused
            .as_ref()
            .or(unread)
            .or(self.edgework_problem.as_ref())
            .or(self.game.problem())
    }

    /// The first piece of edgework that the puzzle needs and its bomb lacks.
    pub(crate) fn missing_piece(&self) -> Option<Piece> {
        self.game.missing().first().copied()
    }

    /// Whether a read module would have no answer without the time that is left.
    pub(crate) fn rests_on_the_time(&self) -> bool {
        let untimed = Edgework {
            seconds_left: None,
            ..self.game.edgework().clone()
        };
        let missing = || self.kind.glance(&self.game.text(), &untimed).missing();
        self.module.is_some() && missing().contains(&Piece::Left)
    }

    /// Whether a problem is an alert, as opposed to a calm word on what is still missing.
    pub(crate) fn is_asked(&self) -> bool {
        self.is_asked || self.refused.is_some()
    }

    /// Whether a link or some text has just been turned away.
    pub(crate) fn is_refusing(&self) -> bool {
        self.refused.is_some()
    }

    pub(crate) fn edit<P: Puzzle>(&mut self, edits: Vec<P::Edit>, extends: bool) {
        // The edit that puts a wrong link right can be one that changes nothing.
        self.refused = None;
        self.change(|game| match typed::<P>(game) {
            Some(game) if extends => game.extend_edit(edits),
            Some(game) => game.edit(edits),
            None => {}
        });
    }

    /// Makes a move whose outcome is what Reset goes back to.
    pub(super) fn start_from<P: Puzzle>(&mut self, edits: Vec<P::Edit>) {
        self.change(|game| {
            if let Some(game) = typed::<P>(game) {
                game.start_from(edits);
            }
        });
    }

    /// The solution covers the work, so it gives way to whatever changes the work alone.
    pub(crate) fn run(&mut self, command: Command) {
        let (revision, text) = (self.game.revision(), self.game.text());
        self.change(|game| game.run(command));
        let is_covered = self.game.revision() != revision
            && self.game.is_same_puzzle(&self.game.text(), &text)
            && self.mode() != Mode::Read;
        let hides = match command {
            Command::Reset
            | Command::ResetAll
            | Command::LoadCheckpoint(_)
            | Command::GoBack(_) => true,
            Command::Undo | Command::Redo => is_covered,
            Command::SaveCheckpoint | Command::ResetCheckpoints => return,
        };
        self.rewinds += 1;
        if hides {
            self.revealed_from = None;
        }
        if command == Command::ResetAll {
            self.set_progress(Progress::default());
        }
    }

    /// Undoes a move that another is to replace. To the player that is no Undo.
    pub(in crate::play) fn take_back(&mut self) {
        self.change(|game| game.run(Command::Undo));
    }

    /// Rises with each Undo, Redo, Reset and load of a checkpoint.
    pub(crate) fn rewinds(&self) -> u32 {
        self.rewinds
    }

    /// Switches between Read and Solve. A generated puzzle is a session of its own.
    pub(super) fn switch(&mut self, mode: Mode) {
        self.revealed_from = self.revealed_from.map(|_| mode);
        self.set_mode(mode);
    }

    /// Takes the edgework of the bomb that the module is on.
    pub(super) fn follow(&mut self, bomb: &Bomb) {
        if self.module().is_some_and(|module| module.bomb == bomb.id) {
            self.take_edgework(bomb);
        }
    }

    fn take_edgework(&mut self, bomb: &Bomb) {
        let done_at = self.module().and_then(|module| module.done_at);
        let edgework = bomb
            .edgework_for(self.kind)
            .with_counts(done_at.unwrap_or_default());
        self.edgework_problem = bomb.line.problem_for(self.kind).cloned();
        if edgework != *self.game.edgework() {
            self.advice = None;
            self.game.set_edgework(edgework);
            self.follow_progress();
        }
    }

    /// Changes whenever the player changes the puzzle or the work.
    pub(super) fn revision(&self) -> u32 {
        self.revision + self.game.revision()
    }

    fn working_mode(&self) -> Mode {
        if self.is_generated() {
            Mode::Generated
        } else {
            Mode::Solve
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        self.game.set_stance(Stance {
            mode,
            on_module: self.attempt.on_module,
            lesson: self.guided_lesson(),
        });
        self.advice = self.guidance();
    }

    /// Tells whether there is an answer to help with.
    fn ask(&mut self) -> bool {
        self.is_asked = true;
        self.end_overtyping();
        self.problem().is_none()
    }

    fn change_module(&mut self, change: impl FnOnce(&mut Module)) {
        let before = self.module.clone();
        if let Some(module) = &mut self.module {
            change(module);
        }
        self.revision += u32::from(self.module != before);
    }

    fn change(&mut self, change: impl FnOnce(&mut dyn AnyGame)) {
        let before = self.game.revision();
        change(&mut *self.game);
        if self.game.revision() != before {
            self.follow_progress();
            self.attempt.has_used_tools |= self.is_generated() && !self.attempt.on_module;
            self.attempt.passed &= self.game.is_solved();
            self.is_asked = false;
            self.refused = None;
            self.advice = self.guidance();
        }
    }
}

/// None for a game of another puzzle.
fn typed<P: Puzzle>(game: &mut dyn AnyGame) -> Option<&mut Game<P>> {
    (game as &mut dyn Any).downcast_mut()
}
