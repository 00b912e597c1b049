//! Changing the shown bomb's edgework, and which bomb is the player's.

use super::visit::show_bomb_alone;
use crate::app::notices::Undoable;
use crate::app::preview::Preview;
use crate::app::{App, rail};
use crate::bomb::{Bomb, BombId};
use crate::storage::PlayersBomb;
use solver::edgework::Piece;
use solver::text::problem::Problem;

pub fn set_edgework(app: &mut App, text: &str) {
    change(app, |bomb| bomb.retype(text));
}

/// Sets one piece of the edgework. Wrong text leaves it unknown.
pub fn supply(app: &mut App, piece: Piece, text: &str) -> Result<(), Problem> {
    change(app, |bomb| bomb.supply(piece, text))
}

/// Says what the edgework's one covered widget is.
pub fn uncover(app: &mut App, text: &str) -> Result<(), Problem> {
    change(app, |bomb| bomb.line.uncover(text))
}

/// Counts the strikes or the solved modules up or down.
pub fn count(app: &mut App, piece: Piece, by: i32) {
    app.catch_up();
    let number = rail::counter(app, piece).saturating_add_signed(by);
    _ = supply(app, piece, &number.to_string());
}

pub fn clear_address_seed(app: &mut App) {
    app.bombs.set_visit_seed(None);
    change(app, |bomb| bomb.address_seed = None);
}

/// Puts the player's bomb away whole, and goes home to a blank one.
pub fn new_bomb(app: &mut App) {
    app.save_preview();
    let open = app
        .open
        .as_ref()
        .filter(|open| open.is_module() && open.is_stored());
    let open = open.map(|open| open.key().to_owned());
    go_home(app);
    let mut puzzles = app.saves.library().puzzles().iter();
    let has_modules =
        puzzles.any(|entry| entry.bomb().is_some() && app.bombs.is_current(&app.saves, entry));
    if !app.bombs.shown().has_no_edgework() {
        app.bombs.save(&mut app.saves);
    } else if !has_modules {
        return;
    }
    let before = app.bombs.players();
    let store = &app.saves.store;
    let blank = PlayersBomb::chosen(BombId(store.entropy()), store.now());
    set_players(app, blank);
    let text = "Your last bomb is now under Past bombs.";
    app.notices
        .offer_undo(Undoable::NewBomb { before, open }, text);
}

/// Makes the bomb that is shown the player's. Theirs is put away, with its own modules.
pub fn take_bomb(app: &mut App) {
    let before = app.bombs.players();
    let Bomb { id, is_linked, .. } = *app.bombs.shown();
    change(app, |bomb| bomb.is_linked = false);
    app.bombs.save(&mut app.saves);
    set_players(app, PlayersBomb::chosen(id, before.since));
    if !app.is_on_module() {
        go_home(app);
    }
    let undoable = Undoable::TakenBomb {
        bomb: id,
        before,
        was_linked: is_linked,
    };
    app.notices.offer_undo(undoable, "This is your bomb now.");
}

pub(super) fn set_players(app: &mut App, players: PlayersBomb) {
    app.bombs.set_players(&mut app.saves, players);
    app.follow_players_bomb();
}

/// A change to a link's bomb, or to the bomb that a link's module is on, stores the preview.
pub(super) fn change<T>(app: &mut App, change: impl FnOnce(&mut Bomb) -> T) -> T {
    app.catch_up();
    let before = app.bombs.shown().clone();
    let outcome = app.bombs.change(&mut app.saves, change);
    if *app.bombs.shown() != before {
        app.save_preview();
        if app.open.is_none() {
            app.navigation.preview = Preview::default();
        }
        // The rail reads a module's state from its save.
        app.act(|_| ());
    }
    outcome
}

fn go_home(app: &mut App) {
    app.navigation.leave();
    app.bombs.follow_players(&app.saves);
    show_bomb_alone(app, app.bombs.players().id);
}
