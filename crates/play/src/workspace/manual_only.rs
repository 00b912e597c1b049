//! Manual only, in which the page works out no part of a module's solution until it is over.

use super::Workspace;
use crate::puzzle::help::{Advice, Help};
use crate::puzzle::mode::PlayOptions;

/// It leaves alone Color Grid, which is no module, and a guided lesson, whose job is to check moves.
pub(crate) fn set(workspace: &mut Workspace, is_on: bool) {
    let is_manual_only =
        is_on && workspace.kind.module.is_some() && workspace.guided_lesson().is_none();
    if is_manual_only == workspace.is_manual_only() {
        return;
    }
    if workspace.is_revealed() {
        workspace.hide();
    }
    workspace.advice = None;
    workspace.game.set_options(PlayOptions {
        is_manual_only,
        ..workspace.game.options()
    });
    workspace.change_module(|module, game| module.read_back.follow(game));
}

/// A real module is reviewed once it has an outcome. A generated one is over when the player says so.
pub fn can_be_reviewed(workspace: &Workspace) -> bool {
    let is_over = match workspace.module() {
        Some(module) => module.has_outcome() && workspace.problem().is_none(),
        None => !workspace.game().options().on_module,
    };
    workspace.is_manual_only() && is_over
}

/// Names the first slip and its stage. A generated puzzle with none is won.
pub fn review(workspace: &mut Workspace) {
    if !can_be_reviewed(workspace) {
        return;
    }
    let module = workspace.module();
    if let Some(problem) = module.and_then(|module| module.problem(workspace.game())) {
        workspace.advice = Some(Advice::plain(problem.text.clone()));
        return;
    }
    workspace.put_read_back_away();
    workspace.set_mode(workspace.working_mode());
    workspace.change_attempt(|generated, game| generated.attempt.scored |= game.is_solved());
    workspace.count_help();
    let verdict = workspace.game.help(Help::Check, None);
    workspace.advice = verdict.or(Some(Advice::good("No slip: your work is the answer.")));
}
