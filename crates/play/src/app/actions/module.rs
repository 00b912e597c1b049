//! What comes of a module: a strike, a chat message, Solved, or another module in its place.

use super::{bomb, start};
use crate::app::App;
use crate::app::bombs::Ownership;
use crate::app::notices::{ModuleEvent, Undoable};
use crate::puzzle::game::AnyGame;
use crate::workspace::{OnBomb, Workspace, answer, entry};
use solver::edgework::Piece;
use solver::text::link::Link;

/// Counts a strike on the module whose answer is being read out.
pub fn strike(app: &mut App) {
    if let Some(before) = while_read_out(app, |module, game| Some(module.read_back.strike(game))) {
        bomb::count(app, Piece::Strikes, 1);
        app.notices
            .push(Undoable::OnModule(ModuleEvent::Strike { before }));
    }
}

/// Counts a chat message of the open module's command as sent.
pub fn send(app: &mut App, place: usize) {
    if let Some(before) = while_read_out(app, |module, game| module.read_back.send(place, game)) {
        app.notices
            .push(Undoable::OnModule(ModuleEvent::Sent { before }));
    }
}

/// Marks the open module as solved, or as not solved after all. One with no answer can't be solved.
pub fn set_done(app: &mut App, is_done: bool) {
    app.catch_up();
    let has_answer = app
        .workspace()
        .is_some_and(|workspace| workspace.problem().is_none());
    if (has_answer || !is_done) && mark_done(app, is_done) {
        app.notices.push(Undoable::OnModule(ModuleEvent::Solved {
            was_done: !is_done,
        }));
    }
}

pub(super) fn take_back(app: &mut App, event: ModuleEvent) {
    let restore = |app: &mut App, progress| {
        app.act(|workspace| {
            workspace.change_module(|module, game| module.read_back.set(progress, game))
        });
    };
    match event {
        ModuleEvent::Solved { was_done } => _ = mark_done(app, was_done),
        ModuleEvent::Sent { before } => restore(app, before),
        ModuleEvent::Strike { before } => {
            restore(app, before);
            bomb::count(app, Piece::Strikes, -1);
        }
    }
}

/// Takes the changed readout as a correction of the open module.
pub fn confirm_same(app: &mut App) {
    app.act(|workspace| workspace.change_module(|module, _| module.confirm_same()));
}

/// Gives the open module its readout back, and starts one with the new text on the player's bomb.
pub fn start_another(app: &mut App) {
    let Some(open) = app.open.as_mut() else {
        return;
    };
    open.catch_up(&app.saves);
    let opening = open.opening;
    let workspace = open.in_play.workspace_mut();
    let Some(text) = workspace.change_module(OnBomb::give_up_new_text).flatten() else {
        return;
    };
    app.save_open();
    start::replace(app, |app, open| {
        let kind = open.workspace().kind;
        let link = Link::to(kind.slug()).with("read", Some(text));
        let mut module = start::linked(app, kind, &link, &app.players_bomb());
        // Text that is still being typed calls for no answer.
        module.in_play.workspace_mut().withdraw();
        module
    });
    app.save_open();
    // The typing may go on, so the board and the fields must not start afresh.
    if let Some(open) = app.open.as_mut() {
        open.opening = opening;
    }
}

/// A solved module takes no correction, so on the player's own bomb there is nothing to ask.
pub(in crate::app) fn is_typed_over_when_solved(app: &App) -> bool {
    let is_solved = |workspace: &Workspace| workspace.module().is_some_and(OnBomb::is_done);
    app.bombs.ownership() == Ownership::Players
        && app
            .workspace()
            .is_some_and(|workspace| is_solved(workspace) && entry::is_in_question(workspace))
}

/// Changes the open module, if its answer shows and a defuser is waiting for it.
fn while_read_out<T>(
    app: &mut App,
    change: impl FnOnce(&mut OnBomb, &mut dyn AnyGame) -> Option<T>,
) -> Option<T> {
    app.act(|workspace| {
        answer::shown(workspace).filter(|_| answer::has_listener(workspace))?;
        workspace.change_module(change)?
    })?
}

/// Sets the open module's Solved mark, and tells whether that changed it.
fn mark_done(app: &mut App, is_done: bool) -> bool {
    let mark = |module: &mut OnBomb, game: &mut dyn AnyGame| {
        (module.is_done() != is_done).then(|| module.set_done(is_done, game))
    };
    let differs = app
        .act(|workspace| workspace.change_module(mark)?)
        .flatten()
        .is_some();
    // One solve that was seen here says nothing of how many there were elsewhere.
    if differs && app.bombs.shown().edgework().solved.is_some() {
        bomb::count(app, Piece::Solved, if is_done { 1 } else { -1 });
    }
    app.catch_up();
    differs
}
