//! Undo and Redo, and the commands that they take back.
//!
//! Undo takes the latest of three things: what the notices hold, a move, or a new puzzle.

use super::{bomb, module, saves, start, visit};
use crate::app::notices::Undoable;
use crate::app::{App, records};
use crate::puzzle::game::Command;
use crate::storage::{Refusal, mistakes};
use crate::workspace::{OnBomb, Workspace, entry};

pub fn run(app: &mut App, command: Command) {
    app.catch_up();
    let module = app.workspace().and_then(Workspace::module);
    if command == Command::ResetAll && module.is_some_and(OnBomb::is_in_use) {
        return start::new_puzzle(app);
    }
    let is_solved = module.is_some_and(OnBomb::is_done);
    let mut is_refused = false;
    let has_moved = app.act(|workspace| {
        let was_in_question = entry::is_in_question(workspace);
        let before = workspace.game().moves().revision();
        workspace.run(command);
        is_refused = is_solved && !was_in_question && entry::is_in_question(workspace);
        if is_refused {
            let is_undo = command == Command::Undo;
            workspace.run(if is_undo {
                Command::Redo
            } else {
                Command::Undo
            });
        } else if command == Command::ResetAll {
            workspace.change_module(|module, _| module.confirm_same());
        }
        workspace.game().moves().revision() != before
    });
    if is_refused {
        return app
            .notices
            .show("This module is solved. To change its puzzle, press Solved again first.");
    }
    // The list of stages is next to the board and easily tapped by accident, so offer Undo.
    if matches!(command, Command::GoBack(_)) && has_moved == Some(true) {
        app.notices.show_with_undo("Went back to an earlier move.");
    }
}

pub fn can_undo(app: &App) -> bool {
    app.notices.last().is_some()
        || can_undo_move(app)
        || !app.notices.new_puzzles.earlier.is_empty()
}

pub fn can_redo(app: &App) -> bool {
    can_redo_move(app) || !app.notices.new_puzzles.later.is_empty()
}

pub fn undo(app: &mut App) {
    app.catch_up();
    if let Some(undoable) = app.notices.pop() {
        take_back(app, undoable);
    } else if can_undo_move(app) {
        run(app, Command::Undo);
    } else if let Some(earlier) = app.notices.new_puzzles.earlier.pop() {
        let mut new_puzzles = std::mem::take(&mut app.notices.new_puzzles);
        let mut left = app.show(earlier);
        if let Some(unwanted) = left.as_mut().filter(|left| left.is_untouched()) {
            unwanted.delete(&mut app.saves);
        }
        new_puzzles.later.extend(left);
        app.notices.new_puzzles = new_puzzles;
        app.save_open();
    }
}

pub fn redo(app: &mut App) {
    app.catch_up();
    if can_redo_move(app) {
        run(app, Command::Redo);
    } else if let Some(later) = app.notices.new_puzzles.later.pop() {
        let mut new_puzzles = std::mem::take(&mut app.notices.new_puzzles);
        new_puzzles.earlier.extend(start::show_in_place(app, later));
        app.notices.new_puzzles = new_puzzles;
        app.save_open();
    }
}

fn can_undo_move(app: &App) -> bool {
    app.workspace()
        .is_some_and(|workspace| workspace.game().moves().can_undo())
}

fn can_redo_move(app: &App) -> bool {
    app.workspace()
        .is_some_and(|workspace| workspace.game().moves().can_redo())
}

fn take_back(app: &mut App, undoable: Undoable) {
    let mut reopened = None;
    match undoable {
        Undoable::Removal { removal, open } => {
            saves::bring_back(app, &removal);
            reopened = open;
        }
        Undoable::Deletion(rollback) => {
            app.saves.roll_back(rollback);
            app.settle();
            if app.saves.store.refusal() == Some(Refusal::Full) {
                app.notices
                    .show("It's back, but now there's no room to save your latest work.");
            }
        }
        Undoable::ClearedTimes {
            kind,
            batch,
            before,
        } => {
            records::restore_times(&mut app.saves, kind, batch, before);
        }
        Undoable::ClearedMistakes(cleared) => {
            mistakes::change(&mut app.saves.store, |mistakes, _| mistakes.merge(cleared));
        }
        Undoable::LogMistakes { added, before } => {
            mistakes::change(&mut app.saves.store, |mistakes, _| {
                mistakes.remove(&added);
                mistakes.merge(before);
            })
        }
        Undoable::TakenBomb {
            bomb,
            before,
            was_linked,
        } => {
            if app.bombs.shown().id == bomb {
                bomb::change(app, |bomb| bomb.is_linked = was_linked);
            }
            bomb::set_players(app, before);
        }
        Undoable::NewBomb { before, open } => {
            bomb::set_players(app, before);
            reopened = open;
        }
        Undoable::OnModule(event) => module::take_back(app, event),
    }
    if let Some(key) = reopened {
        visit::show_saved(app, &key);
    }
    if let Some(Undoable::Removal { .. }) = app.notices.last() {
        app.notices
            .show_with_undo("It's back. You can bring back more.");
    }
}
