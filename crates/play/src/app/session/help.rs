//! Help with hand work, and what is said of that work unasked.

use super::Session;
use crate::practice::Part;
use crate::puzzle::course::Stage;
use crate::puzzle::help::{Advice, Help};
use crate::puzzle::mode::Mode;

impl Session {
    pub fn help(&mut self, help: Help) {
        if !self.ask() {
            return;
        }
        let showing = self.advice.take();
        self.revealed_from = None;
        self.set_mode(self.working_mode());
        self.count_help();
        let confirmed_before = self.stage_confirmation();
        let mut advice = None;
        self.change(|game| advice = game.help(help, showing.as_ref()));
        if let Some(advice) = &mut advice
            && let Some(confirmation) = self.stage_confirmation()
            && confirmed_before.as_ref() != Some(&confirmation)
        {
            advice.text += &format!(" {confirmation}");
        }
        self.advice = Some(advice.unwrap_or_else(|| Advice::good(self.all_right())));
    }

    /// What help says of work that is finished.
    fn all_right(&self) -> &'static str {
        if self.awaits_submit() && !self.attempt.passed {
            "Everything is right. Press Submit."
        } else if self.has_solution_to_show() {
            "Everything is right: this is the answer."
        } else {
            "Everything is right."
        }
    }

    /// The stages of the hand work, while that is on the board.
    pub fn listed_stages(&self) -> Vec<Stage> {
        let options = self.game.options();
        let has_all_stages = options
            .lesson
            .is_none_or(|lesson| lesson.part == Part::Whole);
        if self.shows_work() && has_all_stages && !options.on_module && self.problem().is_none() {
            let stages = self.game.stages().iter();
            stages
                .filter(|stage| stage.label.is_some())
                .cloned()
                .collect()
        } else {
            Vec::new()
        }
    }

    /// Whether the hand work that is on the board is the answer.
    pub fn shows_solved_work(&self) -> bool {
        self.shows_work() && self.game.is_solved()
    }

    /// Whether to tell the player that they have solved a read puzzle by hand. Saying so of an
    /// untouched board would give the answer away.
    pub fn is_worked_out(&self) -> bool {
        !self.is_generated()
            && self.shows_solved_work()
            && self.game.has_work()
            && self.problem().is_none()
    }

    fn shows_work(&self) -> bool {
        self.mode() != Mode::Read && !self.is_revealed()
    }
}
