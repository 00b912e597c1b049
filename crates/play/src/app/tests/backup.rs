//! Export and import.

use super::*;
use crate::app::actions;
use crate::app::bombs::Ownership;
use crate::app::saves::backup;
use crate::puzzle::game::Command;
use crate::storage;
use crate::workspace::answer::mark_line;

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
        &backup.replacen("\"3\"", "\"4\"", 1),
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

/// The same tab in two browsers, after an export from the first.
fn in_two_browsers(start: impl Fn(&Memory) -> App) -> [App; 2] {
    let memory = Memory::default();
    let mut here = start(&memory);
    here.save_open();
    let mut there = memory.elsewhere().tab(Route::Home);
    carry(&here, &mut there);
    actions::visit::open_saved(&mut there, here.open_key().unwrap());
    [here, there]
}

fn plate(memory: &Memory) -> App {
    plate_on(memory, "G82DR9 11")
}

fn past_bombs(app: &App) -> usize {
    app.bombs.past(&app.saves).count()
}

#[test]
fn a_puzzle_that_was_worked_further_elsewhere_comes_back_as_one_with_its_history() {
    let [mut here, mut there] = in_two_browsers(example);
    flip(&mut there, "A1");
    flip(&mut there, "B1");
    assert_eq!(carry(&here, &mut there), NOTHING_NEW);
    assert_eq!(carry(&there, &mut here), "Updated 1 puzzle.");
    assert_eq!(readouts(&here).len(), 1);
    actions::undo::undo(&mut here);
    assert_eq!(flipped(&here), ["A1"]);
}

#[test]
fn versions_that_have_parted_are_both_kept_however_often_they_travel() {
    type Work = fn(&mut App);
    let works: [Work; 2] = [
        |app| flip(app, "A1"),
        |app| actions::undo::run(app, Command::SaveCheckpoint),
    ];
    for work in works {
        let [mut here, mut there] = in_two_browsers(example);
        work(&mut here);
        flip(&mut there, "B1");
        assert_eq!(carry(&there, &mut here), "Kept both versions of 1 puzzle.");
        assert_eq!(carry(&here, &mut there), "Kept both versions of 1 puzzle.");
        assert_eq!(carry(&there, &mut here), NOTHING_NEW);
        assert_eq!(
            (readouts(&here).len(), flipped(&there)),
            (2, vec!["B1".into()])
        );
    }
}

#[test]
fn a_modules_name_presses_and_solved_mark_are_each_as_they_were_last_changed() {
    let [mut here, mut there] = in_two_browsers(plate);
    rename(&mut here, "Old");
    rename(&mut there, "Top left");
    answer(&mut here);
    here.act(|workspace| mark_line(workspace, 2));
    actions::module::set_done(&mut there, true);
    assert_eq!(carry(&there, &mut here), "Updated 1 puzzle.");
    let notes = |app: &App| {
        let module = app.current().module().unwrap();
        (
            module.record.name.clone().unwrap(),
            module.read_back.recorded.line(),
            module.is_done(),
        )
    };
    assert_eq!(notes(&here), ("Top left".into(), 2, true));

    actions::module::set_done(&mut here, false);
    assert_eq!(carry(&there, &mut here), NOTHING_NEW);
    carry(&here, &mut there);
    assert_eq!(notes(&there), ("Top left".into(), 2, false));
}

#[test]
fn a_bomb_that_went_to_another_browser_and_back_is_one_with_each_piece_as_last_changed() {
    let [mut here, mut there] = in_two_browsers(plate);
    actions::bomb::set_edgework(&mut there, "G82DR8 4 ports");
    actions::start::add_module(&mut there, Ants::KIND);
    actions::bomb::count(&mut here, Piece::Strikes, 1);
    assert_eq!(
        carry(&there, &mut here),
        "Imported 1 new puzzle. Updated 1 bomb. Check the edgework and the strikes."
    );
    carry(&here, &mut there);
    for app in [here, there] {
        assert_eq!(
            app.bombs.shown().edgework().to_string(),
            "G82DR8 ports=4 strikes=1"
        );
        assert_eq!((readouts(&app).len(), past_bombs(&app)), (2, 0));
    }
}

#[test]
fn a_file_from_before_a_strike_adds_no_bomb_and_takes_back_no_strike() {
    let [mut here, there] = in_two_browsers(plate);
    actions::bomb::count(&mut here, Piece::Strikes, 1);
    assert_eq!(carry(&there, &mut here), NOTHING_NEW);
    assert_eq!(
        (here.bombs.shown().edgework().strikes, past_bombs(&here)),
        (Some(1), 0)
    );
}

#[test]
fn a_module_never_takes_the_edgework_of_a_bomb_that_was_typed_over_its_own_elsewhere() {
    let [mut here, mut there] = in_two_browsers(plate);
    actions::bomb::set_edgework(&mut here, "AB1CD2 3");
    actions::start::add_module(&mut there, Draco::KIND);
    paste_over(&mut there, OTHER_PLATE);
    carry(&there, &mut here);
    assert_eq!(edgework(&here), "AB1CD2 ports=3");
    carry(&here, &mut there);
    actions::visit::open_saved(&mut here, there.open_key().unwrap());
    for app in [here, there] {
        assert_eq!((&*edgework(&app), past_bombs(&app)), ("G82DR9 ports=11", 1));
    }
}

#[test]
fn a_reply_about_a_changed_readout_travels_and_no_older_file_takes_it_back() {
    type Reply = fn(&mut App);
    let replies: [(Reply, &[&str]); 2] = [
        (actions::module::confirm_same, &[OTHER_PLATE]),
        (actions::module::start_another, &[PLATE, OTHER_PLATE]),
    ];
    for (reply, expected) in replies {
        let [mut here, mut there] = in_two_browsers(|memory| {
            let mut app = plate(memory);
            answer(&mut app);
            app.act(|workspace| mark_line(workspace, 1));
            paste_over(&mut app, OTHER_PLATE);
            app
        });
        reply(&mut there);
        assert_eq!(carry(&here, &mut there), NOTHING_NEW);
        carry(&there, &mut here);
        assert_eq!(readouts(&here), expected);
        assert!(!entry::is_in_question(here.current()));
    }
}

#[test]
fn the_rule_seed_of_an_address_is_merged_as_it_was_last_given_or_cleared() {
    let [mut here, mut there] = in_two_browsers(plate);
    actions::visit::visit(&mut here, &Route::RuleSeed(123), None);
    actions::start::add_module(&mut here, Ants::KIND);
    for seed in [Some(123), None] {
        actions::bomb::count(&mut there, Piece::Strikes, 1);
        carry(&there, &mut here);
        carry(&here, &mut there);
        assert_eq!(
            [&here, &there].map(|app| app.bombs.shown().edgework().rule_seed),
            [seed; 2]
        );
        actions::bomb::clear_address_seed(&mut here);
    }
}

#[test]
fn an_import_says_that_undo_steps_have_made_way_for_it() {
    let memory = Memory::default();
    let mut app = example(&memory);
    (0..60).for_each(|_| flip(&mut app, "A1"));
    fill(&memory, 0);
    assert_eq!(
        carry(&plate(&memory.elsewhere()), &mut app),
        "Imported 1 new puzzle and 1 bomb. To make room, some old undo steps or unstarred grids \
         were dropped."
    );
}

#[test]
fn an_import_says_what_did_not_fit_and_a_second_adds_it() {
    let full = Memory::default();
    let mut exporter = plate(&full);
    for _ in 1..10 {
        actions::start::add_module(&mut exporter, Draco::KIND);
        paste_over(&mut exporter, OTHER_PLATE);
    }
    storage::earlier_times::bring_back(&mut exporter.saves.store, Ants::KIND, &[score(9, 0, 0)]);
    let memory = full.elsewhere();
    let mut app = memory.tab(Route::Home);
    fill(&memory, 0);
    let said = carry(&exporter, &mut app);
    assert!(
        said.starts_with("There was no room for 10 puzzles, 1 bomb and your practice records.")
    );

    fill(&memory, 3000);
    let said = carry(&exporter, &mut app);
    let fitted = memory.tab(Route::Home).saves.library().puzzles().len();
    assert!((1..10).contains(&fitted) && app.saves.store.refusal().is_none());
    assert!(said.contains(&format!("no room for {} puzzles.", 10 - fitted)));

    memory.quota.set(None);
    carry(&exporter, &mut app);
    assert_eq!(readouts(&memory.tab(Route::Home)), readouts(&exporter));
}

#[test]
fn a_serial_number_that_was_retyped_beside_all_the_modules_comes_back_as_a_correction() {
    for (adds_module, expected, bombs) in
        [(false, "J82TR4 ports=11", 0), (true, "G82DR9 ports=11", 1)]
    {
        let [mut here, mut there] = in_two_browsers(plate);
        if adds_module {
            actions::start::add_module(&mut here, Draco::KIND);
        }
        actions::bomb::set_edgework(&mut there, "J82TR4 11");
        carry(&there, &mut here);
        assert_eq!((&*edgework(&here), past_bombs(&here)), (expected, bombs));
    }
}

#[test]
fn batteries_and_their_holders_are_merged_as_a_pair() {
    let [mut here, mut there] = in_two_browsers(|memory| plate_on(memory, "G82DR9 3B 2H"));
    actions::bomb::set_edgework(&mut here, "G82DR9 3B 3H");
    actions::bomb::set_edgework(&mut there, "G82DR9 4B 2H");
    actions::bomb::count(&mut here, Piece::Strikes, 1);
    carry(&there, &mut here);
    assert_eq!(edgework(&here), "G82DR9 4B 2H strikes=1");
}
