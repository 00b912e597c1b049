//! Export and import.

use super::*;
use crate::app::desk::ownership::Ownership;
use crate::storage;

#[test]
fn a_backup_restores_every_save_and_replaces_none() {
    let mut desk = example(&Memory::default());
    flip(&mut desk, "A1");
    let backup = desk.export();
    let mut elsewhere = example(&Memory::default());
    elsewhere.import(&backup);
    elsewhere.open_saved(desk.open_key().unwrap());
    assert_eq!(flipped(&elsewhere), ["A1"]);

    flip(&mut desk, "B1");
    desk.import(&backup);
    desk.import(&backup);
    assert_eq!(desk.library().puzzles().len(), 2);
}

#[test]
fn a_bad_backup_changes_nothing() {
    let mut desk = example(&Memory::default());
    desk.set_edgework("AB1CD2");
    flip(&mut desk, "A1");
    let backup = desk.export();
    for bad in [
        "",
        "[]",
        &backup[..backup.len() - 9],
        &backup.replace("flip", "flop"),
    ] {
        let memory = Memory::default();
        let mut desk = example(&memory);
        desk.import(bad);
        assert!(
            desk.notice()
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
        let mut desk = Memory::default().tab(Route::Home);
        desk.set_edgework(players_edgework);
        desk.import(&exporter.export());
        desk.open_saved(exporter.open_key().unwrap());
        assert_eq!(
            (&*edgework(&desk), desk.ownership()),
            ("G82DR9 ports=11", ownership)
        );
    }
}

#[test]
fn imported_times_join_the_players_own_once() {
    let with_score = |score| {
        let mut desk = example(&Memory::default());
        storage::earlier_times::bring_back(&mut desk.store, Ants::KIND, &[score]);
        desk
    };
    let file = with_score(score(30, 0, 0)).export();
    let mut desk = with_score(score(50, 1, 2));
    desk.import(&file);
    desk.import(&file);
    assert_eq!(scores(&desk), [score(50, 1, 2), score(30, 0, 0)]);
}

#[test]
fn an_import_says_how_many_fitted_and_a_second_adds_the_rest() {
    let full = Memory::default();
    let mut exporter = plate_on(&full, "G82DR9 11");
    for _ in 1..10 {
        exporter.add_module(Draco::KIND);
        paste_over(&mut exporter, OTHER_PLATE);
    }
    let memory = Memory::default();
    memory.quota.set(Some(full.bytes() / 2));
    let mut desk = memory.tab(Route::Home);
    desk.import(&exporter.export());
    let fitted = memory.tab(Route::Home).library().puzzles().len();
    assert!((1..10).contains(&fitted));
    assert!(notice(&desk).contains(&format!("{fitted} of the file's 10 new puzzles fitted")));

    memory.quota.set(None);
    desk.import(&exporter.export());
    assert_eq!(readouts(&memory.tab(Route::Home)), readouts(&exporter));
}

#[test]
fn an_import_gives_back_edgework_that_was_typed_over() {
    let mut desk = plate_on(&Memory::default(), "G82DR9 11");
    let file = desk.export();
    desk.set_edgework("AB1CD2");
    desk.import(&file);
    desk.import(&file);
    let past: Vec<_> = desk.past_bombs().map(|bomb| bomb.edgework).collect();
    assert_eq!(past, ["G82DR9 · 11 ports"]);
}
