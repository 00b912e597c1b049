//! What the tests of released saves share. Every later release must open those files whole, so they
//! are never rewritten.

use serde_json::json;

use super::*;
use crate::app::actions;
use crate::puzzle::game::Command;

/// Keys without their prefix, each with its text.
pub(super) type Items = Vec<(String, String)>;

pub(super) fn items_of(export: &str) -> Items {
    let mut items: Items = serde_json::from_str(export).unwrap();
    items.retain(|(key, _)| key != "cellmate-backup");
    items
}

/// Storage as a release left it.
pub(super) fn stored(items: Items) -> Memory {
    let memory = Memory::default();
    let named = items
        .into_iter()
        .map(|(key, text)| (format!("cellmate:{key}"), text));
    memory.items.borrow_mut().extend(named);
    memory
}

/// Both ways in which a version's keys reach a later release: in a file, and in storage.
pub(super) fn opened(version: u32, items: Items) -> [App; 2] {
    let heading = ("cellmate-backup".to_owned(), version.to_string());
    let file = json!([vec![heading], items.clone()].concat()).to_string();
    let mut importer = Memory::default().tab(Route::Home);
    actions::saves::import(&mut importer, &file);
    [importer, stored(items).tab(Route::Home)]
}

/// For a puzzle in which the player made some moves, saved a checkpoint, made one more and undid it.
pub(super) fn assert_history(app: &mut App) {
    let game = app.current().game();
    let name = format!("{} {}", app.current().kind.name(), game.text());
    assert_eq!(game.moves().checkpoints(), 1, "{name}");
    assert!(game.moves().can_undo() && game.moves().can_redo(), "{name}");

    let mut moves = |command| {
        let before = app.current().game().moves().revision();
        actions::undo::run(app, command);
        app.current().game().moves().revision() != before
    };
    // The checkpoint holds a state, where the history holds the moves that led to it.
    assert!(!moves(Command::LoadCheckpoint(0)), "{name}");
    assert!(moves(Command::Redo), "{name}");
    assert!(moves(Command::LoadCheckpoint(0)), "{name}");
    assert!(moves(Command::Reset), "{name}");
}
