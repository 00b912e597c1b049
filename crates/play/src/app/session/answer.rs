//! Showing the answer, and keeping the player's place in it.

use super::Session;
use super::view_state::ViewState;
use crate::puzzle::Puzzle;
use crate::puzzle::board::Showing;
use crate::puzzle::explanation::Answer;
use crate::puzzle::mode::Mode;
use solver::edgework::Piece;

impl Session {
    pub fn is_revealed(&self) -> bool {
        self.revealed_from.is_some()
    }

    /// The answer, only while it is revealed.
    pub fn answer(&self) -> Option<&Answer> {
        if !self.is_answering() {
            return None;
        }
        self.game.answer()
    }

    /// Whether the answer shows, or is on its way.
    pub fn is_answering(&self) -> bool {
        self.is_revealed() && self.problem().is_none()
    }

    /// Whether the answer was showing, and has gone while the puzzle is being corrected.
    pub fn awaits_correction(&self) -> bool {
        self.is_revealed() && self.mode() != Mode::Read && self.problem().is_some()
    }

    /// In Read the board stays the player's, for corrections.
    pub fn showing(&self) -> Showing {
        if self.mode() == Mode::Read || self.answer().is_none() {
            Showing::Work
        } else if self.is_watching {
            Showing::Timeline
        } else {
            Showing::Answer
        }
    }

    /// The answer or a frame, while either is on the board. The last frame stands in for any later.
    pub fn frame<P: Puzzle>(&self, frame: usize) -> Option<&P::Scene> {
        let explanation = || self.game_of::<P>()?.explanation();
        match self.showing() {
            Showing::Work => None,
            Showing::Answer => explanation()?.pictures.first(),
            Showing::Timeline => {
                let frames = &explanation()?.frames;
                Some(&frames.get(frame).or(frames.last())?.scene)
            }
        }
    }

    /// A lesson that stops short of the answer has none, since it would run on past the lesson's
    /// end.
    pub fn has_solution_to_show(&self) -> bool {
        !self
            .guided_lesson()
            .is_some_and(|lesson| lesson.part.ends_early())
    }

    pub(crate) fn reveal(&mut self) {
        if self.has_solution_to_show() && self.ask() {
            self.count_help();
            self.revealed_from = Some(self.mode());
            self.is_shown_unasked = false;
            self.is_watching = self.is_generated() || self.kind.has_search();
            let stays_in_read = self.kind.has_search() && self.mode() == Mode::Read;
            if !stays_in_read {
                self.set_mode(self.working_mode());
            }
        } else if self.module.is_some() && self.game.missing() == [Piece::Solved] {
            // The answer is revealed in advance, so that it appears on the one key that gives the count.
            self.revealed_from.get_or_insert(self.mode());
        }
    }

    /// Shows the answer of a module that has just been read, and leaves the player typing.
    pub(crate) fn reveal_unasked(&mut self) {
        let is_due = self.module.is_some() && self.mode() == Mode::Read && !self.was_hidden;
        if is_due && !self.is_revealed() && self.problem().is_none() && self.warnings().is_empty() {
            self.revealed_from = Some(Mode::Read);
            self.is_shown_unasked = true;
        }
    }

    pub fn hide(&mut self) {
        if let Some(mode) = self.revealed_from.take() {
            self.was_hidden = true;
            self.set_mode(mode);
        }
    }

    /// An answer that has just shown by itself is not hidden, since the player meant to ask for it.
    pub fn toggle_solution(&mut self) {
        if self.is_answering() && !self.is_shown_unasked {
            self.hide();
        } else {
            self.reveal();
        }
    }

    /// Puts the way to the answer on the board, or the answer itself.
    pub fn watch(&mut self, is_watching: bool) {
        self.is_watching = is_watching;
        self.is_shown_unasked = false;
        self.set_mode(self.working_mode());
    }

    /// Goes on to another of the solutions, and round from the last to the first.
    pub fn step_through_solutions(&mut self, by: isize) {
        if let Some(answer) = self.game.answer() {
            let choice = (self.game.choice() as isize + by).rem_euclid(answer.choices as isize);
            self.game.choose(choice as usize);
            self.follow_progress();
        }
    }

    /// A puzzle that is on no bomb keeps only its mode, so that it never opens on its answer.
    pub(crate) fn place(&self) -> ViewState {
        if self.module.is_none() {
            return ViewState::in_mode(self.resting_mode());
        }
        ViewState {
            mode: self.mode(),
            revealed_from: self.revealed_from,
            was_hidden: self.was_hidden,
            choice: self.game.choice(),
            is_worked_out: self.is_worked_out(),
            progress: self.progress.clone(),
        }
    }

    /// The edgework must be in place first, since the solutions to choose among depend on it.
    pub(crate) fn return_to(&mut self, place: &ViewState) {
        if self.module.is_some() {
            self.restore_view(place);
            self.restore_progress(place);
        }
    }

    /// The mode that the player chose, as opposed to one that showing the solution brought.
    pub(super) fn resting_mode(&self) -> Mode {
        self.revealed_from
            .filter(|_| !self.is_generated())
            .unwrap_or(self.mode())
    }

    /// Restores the mode and whether the answer shows, which can differ from tab to tab.
    pub(crate) fn restore_view(&mut self, place: &ViewState) {
        self.set_mode(place.mode);
        self.revealed_from = place.revealed_from;
        self.was_hidden = place.was_hidden;
    }

    /// Restores how far the read-back has come. There is one real module, so all tabs share that.
    pub(super) fn restore_progress(&mut self, place: &ViewState) {
        self.game.choose(place.choice);
        self.set_progress(place.progress.clone());
    }
}
