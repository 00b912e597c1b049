//! Export and import.

use super::*;
use crate::app::actions;
use crate::app::bombs::Ownership;
use crate::app::saves::backup;
use crate::storage;

#[test]
fn a_backup_restores_every_save_and_replaces_none() {
    let mut app = example(&Memory::default());
    flip(&mut app, "A1");
    let backup = backup::export(&app.saves.store);
    let mut elsewhere = example(&Memory::default());
    actions::saves::import(&mut elsewhere, &backup);
    actions::visit::open_saved(&mut elsewhere, app.open_key().unwrap());
    assert_eq!(flipped(&elsewhere), ["A1"]);

    flip(&mut app, "B1");
    actions::saves::import(&mut app, &backup);
    actions::saves::import(&mut app, &backup);
    assert_eq!(app.saves.library().puzzles().len(), 2);
}

#[test]
fn a_bad_backup_changes_nothing() {
    let mut app = example(&Memory::default());
    actions::bomb::set_edgework(&mut app, "AB1CD2");
    flip(&mut app, "A1");
    let backup = backup::export(&app.saves.store);
    for bad in [
        "",
        "[]",
        &backup[..backup.len() - 9],
        &backup.replace("flip", "flop"),
    ] {
        let memory = Memory::default();
        let mut app = example(&memory);
        actions::saves::import(&mut app, bad);
        assert!(
            app.notices
                .notice()
                .unwrap()
                .text
                .starts_with("Nothing was imported")
        );
        assert!(memory.items.borrow().is_empty());
    }
}

#[test]
fn imported_modules_stay_on_their_own_bomb() {
    let exporter = plate_on(&Memory::default(), "G82DR9 11");
    for (players_edgework, ownership) in [("", Ownership::Players), ("AB1CD2 3", Ownership::Past)] {
        let mut app = Memory::default().tab(Route::Home);
        actions::bomb::set_edgework(&mut app, players_edgework);
        actions::saves::import(&mut app, &backup::export(&exporter.saves.store));
        actions::visit::open_saved(&mut app, exporter.open_key().unwrap());
        assert_eq!(
            (&*edgework(&app), app.bombs.ownership()),
            ("G82DR9 ports=11", ownership)
        );
    }
}

#[test]
fn imported_times_join_the_players_own_once() {
    let with_score = |score| {
        let mut app = example(&Memory::default());
        storage::earlier_times::bring_back(&mut app.saves.store, Ants::KIND, &[score]);
        app
    };
    let file = backup::export(&with_score(score(30, 0, 0)).saves.store);
    let mut app = with_score(score(50, 1, 2));
    actions::saves::import(&mut app, &file);
    actions::saves::import(&mut app, &file);
    assert_eq!(scores(&app), [score(50, 1, 2), score(30, 0, 0)]);
}

#[test]
fn an_import_says_how_many_fitted_and_a_second_adds_the_rest() {
    let full = Memory::default();
    let mut exporter = plate_on(&full, "G82DR9 11");
    for _ in 1..10 {
        actions::start::add_module(&mut exporter, Draco::KIND);
        paste_over(&mut exporter, OTHER_PLATE);
    }
    let memory = Memory::default();
    memory.quota.set(Some(full.bytes() / 2));
    let mut app = memory.tab(Route::Home);
    actions::saves::import(&mut app, &backup::export(&exporter.saves.store));
    let fitted = memory.tab(Route::Home).saves.library().puzzles().len();
    assert!((1..10).contains(&fitted));
    assert!(notice(&app).contains(&format!("{fitted} of the file's 10 new puzzles fitted")));

    memory.quota.set(None);
    actions::saves::import(&mut app, &backup::export(&exporter.saves.store));
    assert_eq!(readouts(&memory.tab(Route::Home)), readouts(&exporter));
}

#[test]
fn an_import_gives_back_edgework_that_was_typed_over() {
    let mut app = plate_on(&Memory::default(), "G82DR9 11");
    let file = backup::export(&app.saves.store);
    actions::bomb::set_edgework(&mut app, "AB1CD2");
    actions::saves::import(&mut app, &file);
    actions::saves::import(&mut app, &file);
    let past: Vec<_> = app
        .bombs
        .past(&app.saves)
        .map(|bomb| bomb.edgework)
        .collect();
    assert_eq!(past, ["G82DR9 · 11 ports"]);
}
