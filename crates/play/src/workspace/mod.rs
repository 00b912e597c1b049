//! One puzzle in play: its game, where it came from, and what the player has asked of it.
//!
//! Nothing here is stored. The app saves a workspace after each action.

pub mod answer;
pub(crate) mod board;
pub mod entry;
mod generated;
pub mod hand_work;
mod highlighter;
pub(crate) mod link;
pub mod manual_only;
pub(crate) mod mistakes;
mod on_bomb;
pub mod own_work;
mod read_back;
pub mod replay;
pub mod reveal;
pub(crate) mod saved;
mod stale_work;
pub(crate) mod start;

pub use board::{BoardState, Outcome, can_highlight};
pub use generated::Generated;
pub use highlighter::Highlighter;
use mistakes::Collector;
pub use on_bomb::OnBomb;
pub use read_back::ReadBack;
use reveal::Reveal;

use crate::practice::Rung;
use crate::puzzle::board::Showing;
use crate::puzzle::explanation::Answer;
use crate::puzzle::game::{AnyGame, Command};
use crate::puzzle::help::{Advice, Assistance, Help, Tone};
use crate::puzzle::kind::Kind;
use crate::puzzle::lesson::Lesson;
use crate::puzzle::mode::{Mode, PlayOptions};
use crate::puzzle::{Position, Puzzle};
use solver::edgework::Piece;
use solver::text::problem::Problem;
use solver::text::reading::MAX_READOUT;

pub struct Workspace {
    pub kind: &'static Kind,
    game: Box<dyn AnyGame>,
    origin: Origin,
    reveal: Reveal,
    asking: Asking,
    advice: Option<Advice>,
    rewinds: u32,
    assistance: Assistance,
    collector: Collector,
}

/// Where a puzzle came from, which never changes.
enum Origin {
    /// A defuser has read it out.
    Read(Box<OnBomb>),
    Generated(Generated),
    /// The player has made it up, so it has no bomb and no clock.
    Designed,
}

/// Whether a problem is an alert, or a calm word on what is still missing.
enum Asking {
    No,
    /// A link, a paste or a request for help has called for an answer.
    Yes,
    /// A link or a text has been turned away, without touching the puzzle.
    Refused(Problem),
}

impl Workspace {
    fn new(kind: &'static Kind, game: Box<dyn AnyGame>, origin: Origin) -> Self {
        let mut workspace = Self {
            kind,
            game,
            origin,
            reveal: Reveal::Hidden,
            asking: Asking::No,
            advice: None,
            rewinds: 0,
            assistance: Assistance::Unaided,
            collector: Collector::default(),
        };
        workspace.set_mode(Mode::Read);
        workspace
    }

    pub fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    /// For the code of the workspace's own puzzle.
    pub fn position<P: Puzzle>(&self) -> Position<'_, P> {
        self.game.of().position()
    }

    pub fn module(&self) -> Option<&OnBomb> {
        match &self.origin {
            Origin::Read(module) => Some(module),
            _ => None,
        }
    }

    pub fn generated(&self) -> Option<&Generated> {
        match &self.origin {
            Origin::Generated(generated) => Some(generated),
            _ => None,
        }
    }

    pub fn is_generated(&self) -> bool {
        self.generated().is_some()
    }

    pub fn rung(&self) -> Option<Rung> {
        self.generated()?.rung
    }

    pub fn guided_lesson(&self) -> Option<&'static Lesson> {
        Some(self.rung()?.lesson()).filter(|lesson| lesson.is_guided)
    }

    /// Whether a generated puzzle has been finished, whatever has been done to it since.
    pub fn is_won(&self) -> bool {
        self.generated()
            .is_some_and(|generated| generated.attempt.scored)
    }

    pub fn mode(&self) -> Mode {
        self.game.options().mode
    }

    /// The mode that the player chose, as opposed to one that showing the answer brought.
    pub(crate) fn resting_mode(&self) -> Mode {
        self.reveal.shown_from().unwrap_or(self.mode())
    }

    pub fn is_manual_only(&self) -> bool {
        self.game.options().is_manual_only
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// Rises with each Undo, Redo, Reset and load of a checkpoint.
    pub fn rewinds(&self) -> u32 {
        self.rewinds
    }

    /// What stands in the way of an answer. In Manual only that is nothing that takes a solver to find.
    pub fn problem(&self) -> Option<&Problem> {
        match (&self.asking, &self.origin) {
            (Asking::Refused(problem), _) => Some(problem),
            (_, Origin::Read(module)) if self.is_manual_only() => {
                module.problem_of_entry(self.game())
            }
            (_, Origin::Read(module)) => module.problem(self.game()),
            _ => self.game.problem(),
        }
    }

    /// Whether a problem is an alert.
    pub fn is_asked(&self) -> bool {
        !matches!(self.asking, Asking::No)
    }

    pub fn is_refusing(&self) -> bool {
        matches!(self.asking, Asking::Refused(_))
    }

    pub fn is_revealed(&self) -> bool {
        self.reveal.shown_from().is_some()
    }

    /// Whether the answer shows, or is on its way.
    pub fn is_answering(&self) -> bool {
        self.is_revealed() && self.problem().is_none()
    }

    /// The answer, only while it is revealed.
    pub fn answer(&self) -> Option<&Answer> {
        self.is_answering().then(|| self.game.answer())?
    }

    /// In Read the board stays the player's, for corrections.
    pub fn showing(&self) -> Showing {
        match self.reveal {
            _ if own_work::answer(self).is_some() => Showing::OwnWork,
            _ if self.mode() == Mode::Read || self.answer().is_none() => Showing::Work,
            Reveal::Shown { showing, .. } => showing,
            _ => Showing::Work,
        }
    }

    /// Takes the readout field's new text.
    pub fn type_in(&mut self, text: &str, is_pasted: bool) {
        if let Err(problem) = Problem::unless_within(MAX_READOUT, "readout", text) {
            self.refuse(problem);
        } else if !self.is_generated() {
            // A film would come and go with each key.
            if self.showing() == Showing::Film {
                self.watch(false);
            }
            self.make_move(|game| game.retype(text, true));
            self.asking = if is_pasted { Asking::Yes } else { Asking::No };
        }
    }

    /// Turns away a link or a text, and leaves the puzzle as it is.
    pub(crate) fn refuse(&mut self, problem: Problem) {
        self.asking = Asking::Refused(problem);
    }

    /// Makes one move of the edits. They dismiss a refused link, even if they change nothing.
    pub(crate) fn edit<P: Puzzle>(&mut self, edits: Vec<P::Edit>) {
        if self.is_refusing() {
            self.asking = Asking::No;
        }
        self.make_move(|game| game.of_mut::<P>().change(|moves| moves.edit(edits)));
    }

    /// A solution on the board would hide what a command does to the work, so it is put away then.
    pub(crate) fn run(&mut self, command: Command) {
        // An earlier point has its own hand work, so only Redo can carry that to another readout.
        let carries_work = command == Command::Redo;
        let changes_work = self.change_guarded(carries_work, |game| game.run(command));
        let hides = match command {
            Command::SaveCheckpoint | Command::ResetCheckpoints | Command::ClearHighlights => {
                return;
            }
            Command::Undo | Command::Redo => changes_work && self.mode() != Mode::Read,
            _ => true,
        };
        self.rewinds += 1;
        if hides {
            reveal::put_away(self);
        }
    }

    /// Switches between Read and Solve. A generated puzzle is a workspace of its own.
    pub(crate) fn switch(&mut self, mode: Mode) {
        self.set_mode(mode);
        let mode = self.mode();
        match &mut self.reveal {
            Reveal::Shown { from, .. } => *from = mode,
            _ if mode == Mode::Read => reveal::put_away(self),
            _ => {}
        }
    }

    pub(crate) fn reveal(&mut self) {
        if self.is_manual_only() {
            return;
        }
        if hand_work::has_solution_to_show(self) && self.ask() {
            self.count_help();
            mistakes::note_help(self);
            reveal::set(self, Reveal::asked(self.mode()));
            // Only a generated puzzle's solution plays at once: nobody is waiting for it.
            self.watch(self.is_generated());
        } else if self.module().is_some() && self.game.missing() == [Piece::Solved] {
            // The answer is revealed in advance, so that it appears on the one key that gives the count.
            reveal::await_answer(self);
        }
    }

    /// Shows the answer now, or else as soon as there is one.
    pub(crate) fn reveal_when_ready(&mut self) {
        self.reveal();
        reveal::await_answer(self);
    }

    /// Hides the answer, and goes back to the mode that it was asked for in.
    pub fn hide(&mut self) {
        if let Some(mode) = self.reveal.shown_from() {
            reveal::set(self, Reveal::Dismissed);
            self.set_mode(mode);
        } else {
            reveal::put_away(self);
        }
    }

    /// Takes back the call for an answer, and its alert with it.
    pub(crate) fn withdraw(&mut self) {
        if !self.is_refusing() {
            self.asking = Asking::No;
        }
        reveal::set(self, Reveal::Hidden);
    }

    /// Puts the way to the answer on the board, or the answer itself.
    pub fn watch(&mut self, is_watching: bool) {
        self.reveal.watch(is_watching);
        self.set_mode(self.working_mode());
    }

    pub fn help(&mut self, help: Help) {
        if self.is_manual_only() || !self.ask() {
            return;
        }
        let showing = self.advice.take();
        reveal::put_away(self);
        self.set_mode(self.working_mode());
        self.count_help();
        mistakes::note_help(self);
        let confirmed_before = hand_work::stage_confirmation(self.game());
        let event = stale_work::cause(self);
        let mut advice = self.make_move(|game| game.help(help, showing.as_ref()));
        if let Some((slip, event)) = advice.as_mut().zip(event)
            && slip.tone == Tone::Mistake
            && (help == Help::Check || slip.has_more)
        {
            slip.text = format!(
                "Your work was right before {event}, but it isn't now. {}",
                slip.text
            );
        }
        self.advice = Some(hand_work::reply(self, advice, confirmed_before));
    }

    /// Changes what is known of the real module. None for a puzzle that is on no bomb.
    pub fn change_module<T>(
        &mut self,
        change: impl FnOnce(&mut OnBomb, &mut dyn AnyGame) -> T,
    ) -> Option<T> {
        let Origin::Read(module) = &mut self.origin else {
            return None;
        };
        let edgework = self.game.edgework().clone();
        let outcome = change(module, &mut *self.game);
        if *self.game.edgework() != edgework {
            self.advice = None;
        }
        Some(outcome)
    }

    /// Changes the attempt at a generated puzzle, which may win it. None for any other puzzle.
    pub fn change_attempt<T>(
        &mut self,
        change: impl FnOnce(&mut Generated, &mut dyn AnyGame) -> T,
    ) -> Option<T> {
        let Origin::Generated(generated) = &mut self.origin else {
            return None;
        };
        let outcome = change(generated, &mut *self.game);
        generated.judge(self.kind, &*self.game);
        Some(outcome)
    }

    /// Changes the game, and brings the rest up to date if that has moved it.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut dyn AnyGame) -> T) -> T {
        let (before, was_won) = (self.game.moves().revision(), self.is_won());
        let outcome = change(&mut *self.game);
        if self.game.moves().revision() != before {
            self.change_module(|module, game| module.read_back.follow(game));
            self.change_attempt(|generated, game| generated.note_move(game));
            if self.is_generated() && !was_won {
                mistakes::note_move(self);
            }
            self.asking = Asking::No;
            self.advice = hand_work::guidance(self.kind, &mut *self.game);
        }
        outcome
    }

    fn make_move<T>(&mut self, change: impl FnOnce(&mut dyn AnyGame) -> T) -> T {
        let before = self.game.moves().revision();
        let outcome = self.change_guarded(true, change);
        if self.game.moves().revision() != before {
            stale_work::note_counts(self);
        }
        outcome
    }

    /// Changes the game. If something rested on a module's readout, a new one brings the question.
    fn change_guarded<T>(
        &mut self,
        carries_work: bool,
        change: impl FnOnce(&mut dyn AnyGame) -> T,
    ) -> T {
        let has_work = carries_work && self.game.moves().has_work();
        let is_guarded = self
            .module()
            .is_some_and(|module| has_work || module.is_in_use());
        let before = self.game.moves().revision();
        let guarded = is_guarded.then(|| self.game.readout()).flatten();
        let outcome = self.change(change);
        if self.game.moves().revision() != before {
            self.change_module(|module, game| module.note_entry(guarded, game));
        }
        outcome
    }

    /// Only a module leaves Read for its answer or its help.
    fn working_mode(&self) -> Mode {
        self.module().map_or(self.mode(), |_| Mode::Solve)
    }

    fn set_mode(&mut self, mode: Mode) {
        self.game.set_options(PlayOptions {
            mode: if self.is_generated() {
                Mode::Generated
            } else {
                mode
            },
            on_module: self
                .generated()
                .is_some_and(|generated| generated.attempt.on_module),
            lesson: self.guided_lesson(),
            is_manual_only: self.is_manual_only(),
        });
        self.advice = hand_work::guidance(self.kind, &mut *self.game);
    }

    fn count_help(&mut self) {
        hand_work::note_help(self);
        self.change_attempt(|generated, _| generated.count_help());
    }

    /// Notes that the player has called for an answer, and tells whether there is one.
    fn ask(&mut self) -> bool {
        if !self.is_refusing() {
            self.asking = Asking::Yes;
        }
        self.change_module(|module, _| module.is_new = false);
        self.problem().is_none()
    }
}
