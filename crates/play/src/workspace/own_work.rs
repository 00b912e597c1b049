//! Reading the player's own work to the defuser, right or wrong.

use super::reveal::{self, Reveal};
use super::{Workspace, entry};
use crate::puzzle::explanation::Answer;
use crate::puzzle::help::Advice;
use crate::puzzle::mode::Mode;

/// Whether there is a board of the player's to read. A lesson is only part of one.
pub fn is_offered(workspace: &Workspace) -> bool {
    let game = workspace.game();
    workspace.kind.module.is_some()
        && workspace.guided_lesson().is_none()
        && !game.options().on_module
        && (workspace.mode() != Mode::Read || game.moves().has_work())
}

/// Shows the lines, or says what keeps the work from being read. Before any work it only leads to Solve.
pub fn read_back(workspace: &mut Workspace) {
    if workspace.game().readout().is_none() || entry::is_in_question(workspace) {
        workspace.ask();
        return;
    }
    let has_board = is_offered(workspace);
    reveal::put_away(workspace);
    workspace.set_mode(workspace.working_mode());
    if !has_board {
        return;
    }
    match lines_of(workspace) {
        Some(Ok(_)) => reveal::set(workspace, Reveal::OwnWork),
        Some(Err(lack)) => workspace.advice = Some(Advice::plain(lack)),
        None => {}
    }
}

/// The work as an answer, while it is read back.
pub(super) fn answer(workspace: &Workspace) -> Option<Answer> {
    let is_due = workspace.reveal == Reveal::OwnWork
        && workspace.mode() != Mode::Read
        && workspace.game().readout().is_some()
        && !entry::is_in_question(workspace);
    is_due.then(|| lines_of(workspace))??.ok()
}

fn lines_of(workspace: &Workspace) -> Option<Result<Answer, String>> {
    let module = workspace.kind.module.as_ref()?;
    Some((module.own_answer)(workspace.game()))
}
