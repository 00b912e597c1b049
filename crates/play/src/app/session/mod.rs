//! One puzzle in play, whichever it is: its mode, its edgework, and what has been asked of it.

mod answer;
mod attempt;
mod exercise;
mod guidance;
mod help;
mod module;
mod overtyping;
mod read_back;
mod saves;
mod scoring;
mod search;
mod sharing;
mod start;
mod typing;
mod view_state;

use std::any::Any;

pub(crate) use attempt::{Attempt, AttemptState};
use overtyping::Overtyping;
pub use overtyping::Typing;
pub(crate) use overtyping::{Entered, Successor};
pub(crate) use view_state::ViewState;

use crate::bomb::Module;
use crate::practice::Level;
use crate::puzzle::game::{AnyGame, Command, Game};
use crate::puzzle::help::Advice;
use crate::puzzle::kind::Kind;
use crate::puzzle::mode::{Mode, PlayOptions};
use crate::puzzle::read_back::Progress;
use crate::puzzle::{Position, Puzzle};
use solver::edgework::Edgework;
use solver::text::edgework::EdgeworkLine;
use solver::text::link::Link;
use solver::text::problem::Problem;

pub struct Session {
    pub kind: &'static Kind,
    game: Box<dyn AnyGame>,
    /// The link that opened it, for what only the puzzle's own page needs to know.
    pub(crate) origin: Option<Link>,
    /// None for a generated puzzle, and for a kind that is on no bomb.
    module: Option<Module>,
    /// As the module's bomb has it, for what is wrong with it.
    edgework_line: EdgeworkLine,
    attempt: Attempt,
    /// While the solution shows, the mode that hiding it goes back to.
    revealed_from: Option<Mode>,
    /// Whether the player has hidden the answer, which then no longer shows by itself.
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
    /// The readout of the module that it was begun over, kept until its own is whole.
    typed_over: Option<String>,
    /// Input that was turned away without touching the puzzle.
    refused: Option<Problem>,
    /// Whether a link, a paste or a request for help has called for an answer.
    is_asked: bool,
    advice: Option<Advice>,
    /// Decides the answer, where that comes from a search. The desk draws one if the link has none.
    pub(crate) search_seed: Option<u64>,
    /// Whether an answer is wanted for that seed, in place of any that a search has found before.
    wants_new_answer: bool,
    /// Whether the player is watching The Program, a search that is slow enough to follow.
    pub(crate) shows_program: bool,
    /// The settings of a generated puzzle.
    level: Level,
    /// The random number that a generated puzzle was drawn with.
    entropy: u64,
    /// Rises with every change that the game does not count itself.
    revision: u32,
    rewinds: u32,
}

impl Session {
    pub fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    pub(crate) fn game_of<P: Puzzle>(&self) -> Option<&Game<P>> {
        (&*self.game as &dyn Any).downcast_ref()
    }

    /// None for a session of another puzzle.
    pub fn position<P: Puzzle>(&self) -> Option<Position<'_, P>> {
        Some(self.game_of::<P>()?.position())
    }

    pub fn is_blank(&self) -> bool {
        self.kind.has_readout() && self.game.text().trim().is_empty()
    }

    /// A guided lesson has none, and an empty module has nothing to keep in one yet.
    pub fn offers_checkpoints(&self) -> bool {
        let is_empty = self.module.is_some()
            && self.mode() == Mode::Read
            && self.is_blank()
            && !self.game.has_work()
            && self.game.checkpoints() == 0;
        self.guided_lesson().is_none() && !is_empty
    }

    /// Whether the player is still giving the puzzle, so that any letter may be part of it.
    pub fn is_being_entered(&self) -> bool {
        self.mode() == Mode::Read && self.game.readout().is_none()
    }

    /// Whether the player left off typing a module's readout. A whole one can still have more to it,
    /// such as another ant.
    pub fn is_being_typed(&self) -> bool {
        self.module().is_some_and(|module| !module.is_done)
            && self.mode() == Mode::Read
            && self.game.is_as_typed()
            && !self.is_blank()
            && !self.progress.has_begun()
    }

    pub fn mode(&self) -> Mode {
        self.game.options().mode
    }

    pub fn is_generated(&self) -> bool {
        self.mode() == Mode::Generated
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// What stands in the way of an answer. A fault in the readout comes before one in the
    /// edgework.
    pub fn problem(&self) -> Option<&Problem> {
        if self.refused.is_some() {
            self.refused.as_ref()
        } else if self.game.readout().is_none() {
            self.game.problem()
        } else {
            let line = &self.edgework_line;
            line.problem_in(&self.kind.descriptor.pieces()).or_else(|| {
                // Finding what is missing can solve the puzzle again, so it waits for a problem.
                let problem = self.game.problem()?;
                line.doubt_in(&self.game.missing()).or(Some(problem))
            })
        }
    }

    /// Whether a problem is an alert, as opposed to a calm word on what is still missing.
    pub fn is_asked(&self) -> bool {
        self.is_asked || self.refused.is_some()
    }

    /// Whether a link or some text has just been turned away.
    pub fn is_refusing(&self) -> bool {
        self.refused.is_some()
    }

    /// With `extends`, the edits join the last move, as those of a drag do.
    pub(crate) fn edit<P: Puzzle>(&mut self, edits: Vec<P::Edit>, extends: bool) {
        // Any edit dismisses a refused link, even an edit that changes nothing.
        self.refused = None;
        self.change(|game| match downcast::<P>(game) {
            Some(game) if extends => game.extend_edit(edits),
            Some(game) => game.edit(edits),
            None => {}
        });
    }

    /// Makes a move whose outcome is what Reset goes back to.
    pub(crate) fn start_from<P: Puzzle>(&mut self, edits: Vec<P::Edit>) {
        self.change(|game| {
            if let Some(game) = downcast::<P>(game) {
                game.start_from(edits);
            }
        });
    }

    /// A solution on the board would hide what a command does to the work, so it is put away then.
    pub(crate) fn run(&mut self, command: Command) {
        let revision = self.game.revision();
        let text = self.game.text();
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

    /// Undoes a move that another is about to replace. It does not count among the `rewinds`.
    pub(crate) fn take_back(&mut self) {
        self.change(|game| game.run(Command::Undo));
    }

    /// Rises with each Undo, Redo, Reset and load of a checkpoint.
    pub fn rewinds(&self) -> u32 {
        self.rewinds
    }

    /// Switches between Read and Solve. A generated puzzle is a session of its own.
    pub(crate) fn switch(&mut self, mode: Mode) {
        if self.is_revealed() {
            self.revealed_from = Some(mode);
        }
        self.set_mode(mode);
    }

    /// Changes whenever the player changes the puzzle or the work.
    pub(crate) fn revision(&self) -> u32 {
        self.revision + self.game.revision()
    }

    /// The canonical readout, or the text as it was typed while that is not understood.
    pub(crate) fn best_text(&self) -> String {
        self.game.readout().unwrap_or_else(|| self.game.text())
    }

    /// The edgework that a generated module came with.
    fn drawn_edgework(&self) -> Option<&Edgework> {
        (self.is_generated() && self.kind.is_on_bomb).then(|| self.game.edgework())
    }

    fn working_mode(&self) -> Mode {
        if self.is_generated() {
            Mode::Generated
        } else {
            Mode::Solve
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        self.game.set_options(PlayOptions {
            mode,
            on_module: self.attempt.on_module,
            lesson: self.guided_lesson(),
        });
        self.advice = self.guidance();
    }

    /// Passes on to the game a change of controls or of lesson.
    fn refresh_stance(&mut self) {
        self.set_mode(self.mode());
    }

    /// Notes that the player has called for an answer, and tells whether there is one.
    fn ask(&mut self) -> bool {
        self.is_asked = true;
        self.end_overtyping();
        self.problem().is_none()
    }

    /// Changes the game, and brings the rest of the session up to date if that made a move.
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
fn downcast<P: Puzzle>(game: &mut dyn AnyGame) -> Option<&mut Game<P>> {
    (game as &mut dyn Any).downcast_mut()
}
