//! A session as it is saved, and as it is loaded again.

use super::Session;
use super::attempt::Attempt;
use crate::puzzle::kind::Kind;
use crate::storage::{Save, Summary, Unreadable};
use solver::edgework::Edgework;
use solver::text::edgework::EdgeworkLine;

impl Session {
    pub(crate) fn summary(&self, now: u64) -> Summary {
        let line = |edgework: &Edgework| EdgeworkLine::read(&edgework.to_string());
        Summary {
            updated: now,
            readout: self.best_text(),
            place: self.place(),
            module: self.module.clone(),
            edgework: self.drawn_edgework().map(line),
            attempt: self.attempt,
            level: self.is_generated().then(|| self.level.clone()),
        }
    }

    /// For a module, the caller must go on with `follow` and then `return_to`.
    pub(crate) fn loaded(kind: &'static Kind, save: &Save) -> Result<Self, Unreadable> {
        let summary = &save.summary;
        let mut session = Self {
            module: summary.module.clone(),
            attempt: summary.attempt,
            ..Self::blank(kind)
        };
        session.game.load(&save.game).ok_or(Unreadable::Damaged)?;
        if let Some(line) = &summary.edgework {
            session.game.set_edgework(line.edgework().clone());
        }
        session.set_mode(summary.place.mode);
        if session.is_generated() {
            session.level = summary
                .level
                .clone()
                .unwrap_or_else(|| session.inferred_level());
        }
        Ok(session)
    }

    /// Takes what another tab has saved. The mode, and whether the answer shows, stay this tab's.
    pub(crate) fn catch_up(&mut self, save: &Save) -> Result<(), Unreadable> {
        let summary = &save.summary;
        if save.game.get() != self.game.save().get() {
            let mut loaded = None;
            self.change(|game| loaded = game.load(&save.game));
            loaded.ok_or(Unreadable::Damaged)?;
        }
        if let Some(line) = &summary.edgework {
            self.game.set_edgework(line.edgework().clone());
        }
        let here = self.attempt;
        self.attempt = Attempt {
            on_module: here.on_module,
            ..summary.attempt
        };
        self.attempt.merge_counts(here);
        if self.module.is_some() {
            self.module.clone_from(&summary.module);
            self.restore_progress(&summary.place);
        }
        Ok(())
    }
}
