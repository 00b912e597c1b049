//! Saves of format 1.

use serde_json::json;

use super::released_saves::{Items, assert_history, items_of, opened, stored};
use super::*;
use crate::app::actions;
use crate::app::bombs::Ownership;
use crate::app::rail;
use crate::app::records;

/// In each puzzle the player made some moves, saved a checkpoint, made one more and undid it.
const VERSION_1: &str = include_str!("../../../../../tests/saves/version-1.json");

fn items() -> Items {
    items_of(VERSION_1)
}

fn is_puzzle((_, text): &(String, String)) -> bool {
    text.starts_with('{')
}

/// Checks the open puzzle against its save. `usual` is the edgework that a null `bomb` stood for.
fn assert_whole(app: &mut App, saved: &str, usual: &str) {
    let summary = &serde_json::from_str::<serde_json::Value>(saved).unwrap()["summary"];
    let workspace = app.current();
    assert_eq!(workspace.mode().name(), summary["mode"], "{summary}");
    // A read puzzle has no score, so its counts were never shown.
    if workspace.is_generated() {
        assert_eq!(json!(workspace.attempt()), summary["attempt"], "{summary}");
    }
    if workspace.kind.module.is_some() {
        assert_eq!(edgework(app), summary["bomb"].as_str().unwrap_or(usual));
    }
    let game = workspace.game();
    assert_eq!(game.readout().unwrap(), summary["readout"], "{summary}");
    assert_eq!(game.problem(), None, "{summary}");
    assert_history(app);
}

fn assert_all_whole(app: &mut App) {
    assert_eq!(app.bombs.shown().line.text(), "G82DR9 11");
    assert_eq!(app.saves.library().puzzles().len(), 8);
    for (key, text) in items().into_iter().filter(is_puzzle) {
        actions::visit::open_saved(app, &key);
        assert_whole(app, &text, "G82DR9 ports=11");
    }
}

#[test]
fn each_puzzle_of_version_1_opens_with_its_edgework_its_history_and_its_checkpoint() {
    opened(1, items()).iter_mut().for_each(assert_all_whole);
}

#[test]
fn a_file_of_version_1_is_known_the_second_time() {
    let mut app = Memory::default().tab(Route::Home);
    for expected in ["Imported 8 new puzzles and 3 bombs.", NOTHING_NEW] {
        actions::saves::import(&mut app, VERSION_1);
        assert_eq!(notice(&app), expected);
    }
}

#[test]
fn a_migration_that_full_storage_cuts_short_goes_on_at_the_next_visit() {
    for room in (0..1500).step_by(50) {
        let memory = stored(items());
        memory.quota.set(Some(memory.bytes() + room));
        let mut app = memory.tab(Route::Home);
        app.settle();
        assert_eq!(
            (
                app.saves.library().puzzles().len(),
                app.saves.store.refusal()
            ),
            (8, None)
        );
        memory.quota.set(None);
        assert_all_whole(&mut memory.tab(Route::Home));
    }
}

#[test]
fn times_and_choices_of_version_1_are_kept() {
    let items = [
        ("scores:game-of-ants", "31 0 0\n58 1 2"),
        ("setting:game-of-ants:Ants", "3"),
    ];
    for mut app in opened(1, items.map(|(key, text)| (key.into(), text.into())).into()) {
        actions::visit::visit(&mut app, &link::<Ants>("").into(), None);
        assert_eq!(
            records::standings(&app.saves, Ants::KIND)[0].title,
            "Earlier"
        );
        assert_eq!(scores(&app), [score(31, 0, 0), score(58, 1, 2)]);
        assert_eq!(actions::start::choices(&app.saves, app.current())[0], 2);
    }
}

/// The export's Draco Plate that was read in, as if it had been on the player's bomb.
fn read_plate() -> (String, String) {
    let is_it = |(key, text): &(String, String)| {
        key.starts_with("draco") && text.contains(r#""mode":"solve","readout""#)
    };
    let (key, text) = items().into_iter().find(is_it).unwrap();
    let mut save: serde_json::Value = serde_json::from_str(&text).unwrap();
    save["summary"]["bomb"].take();
    (key, save.to_string())
}

#[test]
fn what_new_bomb_cleared_in_version_1_is_a_past_bomb() {
    let bin = json!({ "bomb": "G82DR9 11", "saves": [read_plate()] });
    let items = vec![
        ("bomb".into(), "AB1CD2 3".into()),
        ("bin".into(), bin.to_string()),
    ];
    for mut app in opened(1, items) {
        assert_eq!(
            (app.bombs.shown().line.text(), rail::modules(&app).len()),
            ("AB1CD2 3", 0)
        );
        let past = app.bombs.past(&app.saves).next().unwrap();
        actions::visit::open_bomb(&mut app, past.id);
        assert_eq!(app.bombs.ownership(), Ownership::Past);
        assert_whole(&mut app, &read_plate().1, "G82DR9 ports=11");
    }
}

#[test]
fn what_was_removed_in_version_1_is_in_the_bin() {
    let bin = json!({ "bomb": null, "saves": [read_plate()] });
    let items = vec![
        ("bomb".into(), "G82DR9 11".into()),
        ("bin".into(), bin.to_string()),
    ];
    for mut app in opened(1, items) {
        assert!(app.saves.library().puzzles().is_empty());
        let key = app.saves.library().removals()[0].key();
        actions::saves::bring_back(&mut app, &key);
        let key = rail::module_along(&app, 1).unwrap();
        actions::visit::open_module(&mut app, &key);
        assert_whole(&mut app, &read_plate().1, "G82DR9 ports=11");
    }
}
