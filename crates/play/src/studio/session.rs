//! Color Grid within a session: what it has on show, and how an edit becomes a move.

use super::design::DesignStatus;
use super::edit::Edit;
use super::puzzle::ColorGrid;
use super::setup::Setup;
use crate::app::desk::Desk;
use crate::app::session::Session;
use crate::puzzle::mode::Mode;

/// Color Grid's setup. None for a session of another puzzle.
pub fn setup_of(session: &Session) -> Option<&Setup> {
    Some(session.position::<ColorGrid>()?.setup)
}

/// The session's [`Setup::status`], for which a setup that may have a grid is checked only once.
pub(super) fn status_of(session: &Session) -> Option<DesignStatus> {
    let game = session.game_of::<ColorGrid>()?;
    let setup = game.position().setup;
    Some(match game.solution() {
        Ok(solution) => solution.status(setup).clone(),
        Err(_) => setup.status(),
    })
}

/// Whether the board shows the design, and not the paint.
pub fn shows_design(session: &Session) -> bool {
    session.mode() == Mode::Read || session.is_revealed()
}

/// Whether that design is an answer. A sample is none, and nor is one that is being replaced.
pub fn shows_asked_design(session: &Session) -> bool {
    let was_asked = setup_of(session).is_some_and(|setup| setup.design.is_asked());
    let is_being_replaced = session.mode() == Mode::Read && session.awaits_new_answer();
    shows_design(session) && (was_asked || session.is_revealed()) && !is_being_replaced
}

impl Edit {
    /// Makes this edit a move of its own.
    pub fn make(self, desk: &mut Desk) {
        Self::make_all(vec![self], desk);
    }

    /// Makes one move of the edits.
    pub(crate) fn make_all(edits: Vec<Self>, desk: &mut Desk) {
        desk.act(|session| session.edit::<ColorGrid>(edits, false));
    }
}
