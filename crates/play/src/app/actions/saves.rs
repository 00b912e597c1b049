//! Removing saves, bringing them back, and importing them.

use std::collections::HashSet;

use super::{bomb, visit};
use crate::app::notices::{NewPuzzles, Undoable};
use crate::app::saves::backup::{Backup, Imported};
use crate::app::{App, rail};
use crate::bomb::BombId;
use crate::storage::{PlayersBomb, bomb_key};
use solver::text::prose::{count, thousands};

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
    let deleted = app.saves.empty_bin();
    if !deleted.is_empty() {
        app.notices
            .offer_undo(Undoable::EmptiedBin(deleted), "The bin is emptied.");
    }
}

/// Adds to what is stored and replaces none of it. A bad file changes nothing.
pub fn import(app: &mut App, text: &str) {
    let backup = match Backup::read(text) {
        Ok(backup) => backup,
        Err(cause) => return app.notices.show(&format!("Nothing was imported: {cause}.")),
    };
    let has_bomb = app.bombs.is_players_in_use(&app.saves);
    let Imported {
        new,
        fitted,
        lost_stars,
        players,
    } = backup.add_to(&mut app.saves);
    match players.filter(|_| !has_bomb) {
        Some(players) => bomb::set_players(app, PlayersBomb::chosen(players.id, players.since)),
        None => app.follow_players_bomb(),
    }

    let puzzles = count(new, "new puzzle");
    let mut text = if fitted == new {
        format!("Imported {puzzles}.")
    } else {
        format!(
            "Storage is full: {} of the file's {puzzles} fitted, the latest first. Keep the file, \
             and import it again once there is room.",
            thousands(fitted)
        )
    };
    if lost_stars > 0 {
        text += &format!(
            " There was no room for {}.",
            count(lost_stars, "starred grid")
        );
    }
    app.notices.show(&text);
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
