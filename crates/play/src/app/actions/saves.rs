//! Removing saves, bringing them back, and importing them.

use std::collections::HashSet;

use super::visit;
use crate::app::notices::{NewPuzzles, Undoable};
use crate::app::saves::backup;
use crate::app::saves::merge::{Source, merge, report};
use crate::app::{App, rail};
use crate::bomb::BombId;
use crate::storage::bomb_key;

/// Removing the open module leads on to the next, or to its bomb.
pub fn remove_puzzle(app: &mut App, key: &str) {
    let is_open = app.open.as_ref().is_some_and(|open| open.key() == key);
    if is_open {
        app.save_preview();
        app.save_open();
        match rail::module_along(app, 1).filter(|next| next != key) {
            Some(next) => visit::show_saved(app, &next),
            None => visit::show_bomb_alone(app, app.bombs.shown().id),
        }
    }
    remove(app, vec![key.to_owned()], is_open.then(|| key.to_owned()));
}

pub fn remove_bomb(app: &mut App, id: BombId) {
    remove_bombs(app, &HashSet::from([id]));
}

pub fn clear_past_bombs(app: &mut App) {
    let ids = app.bombs.past(&app.saves).map(|past| past.id).collect();
    remove_bombs(app, &ids);
}

pub fn clear_finished(app: &mut App) {
    let puzzles = app.saves.library().puzzles().iter();
    let finished = puzzles.filter(|entry| entry.is_finished());
    remove(app, finished.map(|entry| entry.key.clone()).collect(), None);
}

pub fn bring_back(app: &mut App, removal_key: &str) {
    app.saves.bring_back(removal_key);
    app.notices.forget_removal(removal_key);
}

/// Whether the open puzzle has been removed, in another tab or before Back.
pub fn is_open_removed(app: &App) -> bool {
    app.open
        .as_ref()
        .is_some_and(|open| app.saves.library().is_removed(open.key()))
}

/// Deletes what was removed, to make room in storage. The tab holds on to it all, for Undo.
pub fn empty_bin(app: &mut App) {
    // Word that another tab has brought something back may still be on its way.
    app.on_storage_change(None);
    let keys = app.saves.bin();
    if !keys.is_empty() {
        delete(app, keys, "Emptied the bin.");
    }
}

/// Deletes a record that can't be read, unless another tab has repaired it.
pub fn remove_damaged(app: &mut App, key: &str) {
    app.settle();
    let mut damaged = app.saves.library().damaged().iter();
    if damaged.any(|damaged| damaged.key == key) {
        delete(
            app,
            vec![key.to_owned()],
            "Removed a save that can't be read.",
        );
    }
}

/// Merges a file into what is stored. One that is no backup changes nothing.
pub fn import(app: &mut App, text: &str) {
    let records = match backup::read(text) {
        Ok(records) => records,
        Err(cause) => return app.notices.show(&format!("Nothing was imported: {cause}.")),
    };
    // Word of another tab's changes may still be on its way.
    app.on_storage_change(None);
    let takes_players_bomb = !app.bombs.is_players_in_use(&app.saves);
    let merged = merge(&mut app.saves, records, Source::File { takes_players_bomb });
    app.follow_players_bomb();
    app.notices.show(&report::of_import(&merged));
}

fn delete(app: &mut App, keys: Vec<String>, notice: &str) {
    let rollback = app.saves.delete_all(keys);
    app.notices.offer_undo(Undoable::Deletion(rollback), notice);
}

fn remove_bombs(app: &mut App, ids: &HashSet<BombId>) {
    let puzzles = app.saves.library().puzzles().iter();
    let modules = puzzles.filter(|entry| entry.bomb().is_some_and(|id| ids.contains(&id)));
    let mut keys: Vec<_> = modules.map(|entry| entry.key.clone()).collect();
    keys.extend(ids.iter().copied().map(bomb_key));
    remove(app, keys, None);
}

/// `open` is the puzzle that undoing this goes back to.
fn remove(app: &mut App, keys: Vec<String>, open: Option<String>) {
    app.navigation
        .aside
        .take_if(|(aside, _)| keys.iter().any(|key| key == aside.key()));
    if let Some(removal) = app.saves.put_in_bin(keys) {
        app.notices.new_puzzles = NewPuzzles::default();
        let text = format!("Removed {}.", removal.describe());
        let removal = removal.key();
        app.notices
            .offer_undo(Undoable::Removal { removal, open }, &text);
    }
}
