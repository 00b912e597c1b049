//! The player's own solve, move by move.

use super::Workspace;
use crate::puzzle::board::{Drawing, Room, Showing, Viewing};
use crate::puzzle::game::{AnyGame, Command};

/// The board after each move that changed it, from the oldest that is kept until it was solved.
pub fn pictures(workspace: &Workspace) -> Vec<Drawing> {
    let mut game = (workspace.kind.blank)();
    game.load(&workspace.game.moves().save());
    game.set_edgework(workspace.game.edgework().clone());
    while game.moves().can_undo() {
        game.run(Command::Undo);
    }
    let options = workspace.game.options();
    let viewing = Viewing {
        options,
        showing: Showing::Work,
        cursor: usize::MAX,
        room: Room::Wide,
    };
    let interface = workspace
        .kind
        .module
        .as_ref()
        .map(|module| (module.interface)());
    let draw = |game: &dyn AnyGame| match &interface {
        Some(interface) => interface.draw(game, viewing),
        None => game.work_thumbnail(),
    };
    let mut pictures = Vec::new();
    loop {
        game.set_options(options);
        pictures.push(draw(&*game));
        if game.is_solved() || !game.moves().can_redo() {
            pictures.dedup();
            return pictures;
        }
        game.run(Command::Redo);
    }
}
