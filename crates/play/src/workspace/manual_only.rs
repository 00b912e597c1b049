//! Manual only, in which the page works out no part of a module's solution until it is over.

use super::{Workspace, mistakes, reveal, stale_work};
use crate::puzzle::game::AnyGame;
use crate::puzzle::help::{Advice, Help, Tone};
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

/// A real module is reviewed once it is over. A generated one is over when the player says so.
pub fn can_be_reviewed(workspace: &Workspace) -> bool {
    let is_over = match workspace.module() {
        Some(module) => module.is_over() && workspace.problem().is_none(),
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
        workspace.ask();
        return;
    }
    reveal::put_away(workspace);
    workspace.set_mode(workspace.working_mode());
    workspace.change_attempt(|generated, game| generated.attempt.scored |= game.is_solved());
    workspace.count_help();
    mistakes::note_help(workspace);
    // A strike or a solve can have changed the answer since, which is no slip of the player's.
    let as_worked = stale_work::as_worked(workspace, check).into_iter().next();
    let verdict = match (as_worked, stale_work::cause(workspace)) {
        (Some(then), Some(event)) if then.tone == Tone::Good && !workspace.game.is_solved() => {
            Advice::good(format!("No mistakes: your work was right before {event}."))
        }
        (Some(then), _) if !workspace.game.is_solved() => then,
        _ => check(&mut *workspace.game),
    };
    workspace.advice = Some(verdict);
}

fn check(game: &mut dyn AnyGame) -> Advice {
    match game.help(Help::Check, None) {
        Some(slip) if slip.tone == Tone::Mistake => slip,
        _ if game.is_solved() => Advice::good("No mistakes: you got the answer."),
        check => {
            let place = check.map(|check| check.text).unwrap_or_default();
            Advice::plain(format!("You haven't finished yet. {place}"))
        }
    }
}
