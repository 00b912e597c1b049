//! What a guided lesson says after each move, without being asked.

use super::Session;
use crate::puzzle::help::{Advice, Help, Tone};
use solver::text::prose::capitalised;

impl Session {
    pub(super) fn guidance(&mut self) -> Option<Advice> {
        self.guided_lesson()?;
        if !self.game.can_undo() {
            return Some(Advice::plain("Each move is checked as you make it."));
        }
        match self.game.help(Help::Check, None) {
            Some(slip) if slip.tone == Tone::Mistake => Some(self.with_reason(slip)),
            verdict => self.stage_confirmation().map(Advice::good).or(verdict),
        }
    }

    /// Adds what a second Hint would say of a slip.
    fn with_reason(&mut self, mut slip: Advice) -> Advice {
        if let Some(reason) = self.game.help(Help::Hint, Some(&slip))
            && reason.text != slip.text
            && !reason.has_more
        {
            slip.text += &format!(" {}", reason.text);
        }
        slip
    }

    /// For work that stands at the end of one of a guided lesson's stages.
    pub(super) fn stage_confirmation(&self) -> Option<String> {
        let part = self.guided_lesson()?.part;
        let all = self.game.stages();
        let stages = all.get(part.among(all.len()))?;
        let reached = stages.iter().rposition(|stage| stage.is_reached)?;
        let done = capitalised(&stages[reached].name);
        Some(match stages.get(reached + 1) {
            Some(next) => format!("{done}: all right. Go on to {}.", next.name),
            None => format!("{done}: all right."),
        })
    }
}
