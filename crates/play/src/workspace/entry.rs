//! How far a puzzle has been entered, and what is still to be asked of the defuser.

use super::{Workspace, answer, manual_only};
use crate::puzzle::mode::Mode;
use solver::edgework::{Edgework, Piece};

const DISPUTED: &str = "In the game's log, this module's answer differs from Cellmate's. Trust the \
    module: the log may be missing some edgework, or come from another version.";

pub fn is_blank(workspace: &Workspace) -> bool {
    workspace.kind.has_readout() && workspace.game().text().trim().is_empty()
}

/// Whether the player is still giving the puzzle, so that any letter may be part of it.
pub fn is_being_entered(workspace: &Workspace) -> bool {
    workspace.mode() == Mode::Read && workspace.game().readout().is_none()
}

/// Whether the player left off typing a module's readout. A whole one can still have more to it,
/// such as another ant.
pub fn is_being_typed(workspace: &Workspace) -> bool {
    answer::has_listener(workspace)
        && workspace.mode() == Mode::Read
        && workspace.game().moves().is_as_typed()
        && !is_blank(workspace)
        && !answer::progress(workspace).has_begun()
}

/// Whether the player has yet to say if a changed readout is the same module.
pub fn is_in_question(workspace: &Workspace) -> bool {
    let module = workspace.module();
    module.is_some_and(|module| module.record.is_in_question(workspace.game()))
}

/// Whether all of the puzzle has been heard. With no readout, that is its edgework.
pub fn can_be_confirmed(workspace: &Workspace) -> bool {
    let is_heard = workspace.kind.has_readout() || missing_piece(workspace).is_none();
    workspace.module().is_some() && workspace.game().readout().is_some() && is_heard
}

/// The edgework that the puzzle needs and its bomb lacks. What is needed is part of the solution,
/// so Manual only asks for none before a review.
pub fn missing(workspace: &Workspace) -> Vec<Piece> {
    let is_for_review = || workspace.is_asked() && manual_only::can_be_reviewed(workspace);
    if workspace.is_manual_only() && !is_for_review() {
        return Vec::new();
    }
    workspace.game().missing()
}

pub fn missing_piece(workspace: &Workspace) -> Option<Piece> {
    Piece::in_asking_order(&missing(workspace)).next()
}

/// Whether a read module would have no answer without the time that is left.
pub fn rests_on_the_time(workspace: &Workspace) -> bool {
    let mut untimed = workspace.game().edgework().clone();
    untimed.seconds_left = None;
    let missing = || {
        workspace
            .kind
            .glance(&workspace.game().text(), &untimed)
            .missing()
    };
    workspace.module().is_some() && !workspace.is_manual_only() && missing().contains(&Piece::Left)
}

/// The answer that the game's log has for this module, if Cellmate's is another.
pub fn disputed_answer(workspace: &Workspace) -> Option<&str> {
    let module = workspace.module().filter(|_| !workspace.is_manual_only())?;
    module.record.disputed_answer(workspace.game())
}

/// What to ask again, or to look into, before the answer is trusted.
pub fn warnings(workspace: &Workspace) -> Vec<String> {
    if workspace.is_manual_only() {
        return Vec::new();
    }
    let mut warnings = workspace.game().warnings();
    warnings.extend(disputed_answer(workspace).map(|_| DISPUTED.into()));
    warnings
}

/// Whether it is its puzzle's example. A module's is also on the example's bomb.
pub fn is_example(workspace: &Workspace) -> bool {
    let kind = workspace.kind;
    let is_on_its_bomb = match workspace.module() {
        Some(module) => module.bomb().is_example,
        None => kind.module.is_none(),
    };
    let example = || kind.glance(kind.descriptor.example, &Edgework::default());
    is_on_its_bomb && workspace.game().readout() == example().readout()
}
