//! Saves of format 2. The file holds every kind of key.

use serde_json::{Value, json};

use super::released_saves::{assert_history, items_of, opened};
use super::*;
use crate::app::actions;
use crate::app::preferences::Preference;
use crate::app::puzzle_list::{PUZZLES, with_slug};
use crate::app::rail;
use crate::app::records;
use crate::practice::Rung;
use crate::puzzle::game::Command;
use crate::puzzle::help::Assistance;
use crate::studio::gallery::Gallery;
use crate::studio::program::{ProgramSetting, load_attempts};
use crate::workspace::saved;

pub(super) const VERSION_2: &str = include_str!("../../../../../tests/saves/version-2.json");
const IN_THE_BIN: &str = "the-rule:000202deaefa8b32";
const STRUCK_PLATE: &str = "draco-plate:000e993caa48ba73";
const SOLVED_CRUEL: &str = "game-of-life-cruel:001b6b9e064c975a";
const WITH_A_SAVED_GRID: &str = "color-grid:0011446846f649f7";
const WITH_ATTEMPTS: &str = "color-grid:001af7937721284f";

fn apps() -> [App; 2] {
    opened(2, items_of(VERSION_2))
}

/// Each key, with its record.
fn puzzles() -> impl Iterator<Item = (String, Value)> {
    let records = items_of(VERSION_2).into_iter();
    let records = records.filter_map(|(key, text)| Some((key, text.parse::<Value>().ok()?)));
    records.filter(|(_, record)| record.get("summary").is_some())
}

#[test]
fn each_puzzle_opens_as_it_was_left_with_its_history_and_its_checkpoint() {
    for mut app in apps() {
        assert_eq!(app.saves.library().puzzles().len(), 21);
        let mut worked = Vec::new();
        for (key, save) in puzzles().filter(|(key, _)| key != IN_THE_BIN) {
            actions::visit::open_saved(&mut app, &key);
            let workspace = app.current();
            let updated = save["summary"]["updated"].as_u64().unwrap();
            let mut summary = saved::summary(workspace, updated);
            assert_ne!(summary.place.assistance, Assistance::Unaided, "{key}");
            summary.place.assistance = Assistance::Unknown;
            assert_eq!(json!(summary), save["summary"], "{key}");
            assert_eq!(workspace.problem(), None, "{key}");
            if save["game"]["checkpoints"] != json!([]) && key != WITH_A_SAVED_GRID {
                worked.push(workspace.kind);
                assert_history(&mut app);
            }
        }
        assert!(PUZZLES.iter().all(|kind| worked.contains(kind)));
    }
}

#[test]
fn a_checkpoint_gives_back_the_grid_that_was_on_show() {
    for mut app in apps() {
        actions::visit::open_saved(&mut app, WITH_A_SAVED_GRID);
        actions::undo::run(&mut app, Command::LoadCheckpoint(0));
        let text = app.current().game().text();
        assert!(text.ends_with("BRYBYR RYBYRB BRYRBY YBRYRB RYBRBY YBRBYR"));
    }
}

#[test]
fn each_module_is_on_its_bomb() {
    for mut app in apps() {
        let names: Vec<_> = rail::rows(&app).into_iter().map(|row| row.name).collect();
        assert_eq!((names.len(), &*names[0]), (6, "Top left"));
        let past = app
            .bombs
            .past(&app.saves)
            .map(|past| (past.edgework, past.modules));
        assert_eq!(
            Vec::from_iter(past),
            [
                ("AI3NN7".into(), 1),
                ("AB1CD2 · 3 ports · rule seed 123".into(), 1)
            ]
        );
        for (key, solved) in [(STRUCK_PLATE, 1), (SOLVED_CRUEL, 0)] {
            actions::visit::open_saved(&mut app, key);
            let widgets = "S78PS1 1B 1H BOB CAR CLR [PS2, RJ]";
            assert_eq!(
                edgework(&app),
                format!("{widgets} strikes=1 solved={solved} modules=11 minutes=25 left=17:23")
            );
        }
    }
}

#[test]
fn the_bin_gives_its_puzzle_back() {
    for mut app in apps() {
        let key = app.saves.library().removals()[0].key();
        actions::saves::bring_back(&mut app, &key);
        assert_eq!(readouts(&app).last().unwrap(), "9 kkwwkwwk");
        actions::visit::open_saved(&mut app, IN_THE_BIN);
        assert_history(&mut app);
    }
}

#[test]
fn records_and_choices_are_kept() {
    let the_rule = with_slug("the-rule").unwrap();
    for mut app in apps() {
        let records = records::of(&app.saves, the_rule);
        assert_eq!(
            records::standings(&app.saves, the_rule)[0].scores,
            [score(0, 0, 0)]
        );
        assert!(records.has_cleared_times());
        assert_eq!(
            records::dailies(&app.saves).streak("2026-12-31".parse().unwrap()),
            1
        );
        assert!(records.has_climbed(Rung::all_of(the_rule).next().unwrap()));
        assert_eq!(
            records::of(&app.saves, Draco::KIND).best_at_drill("bits"),
            Some(10)
        );
        assert_eq!(scores(&app), [score(31, 0, 0), score(58, 1, 2)]);

        actions::visit::visit(&mut app, &Route::blank(Ants::KIND), None);
        assert_eq!(actions::start::choices(&app.saves, app.current())[0], 2);
        for preference in [
            Preference::Dark,
            Preference::Muted,
            Preference::Letters,
            Preference::AnswersAtOnce,
        ] {
            assert_eq!(preference.chosen(&app.saves.store), Some(true));
        }
    }
}

#[test]
fn the_gallery_and_the_programs_work_are_kept() {
    for mut app in apps() {
        let candidates = Gallery::load(&app.saves.store).listed(None);
        let stars = candidates.iter().filter(|grid| grid.is_starred).count();
        assert_eq!((candidates.len(), stars), (5, 1));

        actions::visit::open_saved(&mut app, WITH_ATTEMPTS);
        let setup = app.studio().setup();
        assert_eq!(load_attempts(&app.saves.store, setup)[0].moves, 49_383);
        let size = setup.rules.size();
        let [_, moves, attempts] = ProgramSetting::of_step(0, size);
        let [cell, ..] = ProgramSetting::of_step(1, size);
        let limit = ProgramSetting::move_limit();
        let retry = ProgramSetting::retry_cell(size);
        assert_eq!(
            [limit, retry, moves, attempts, cell].map(|setting| setting.load(&app.saves.store)),
            [2000, 30, 300, 3, 20]
        );
    }
}

#[test]
fn the_file_is_known_the_second_time() {
    let mut app = Memory::default().tab(Route::Home);
    let all = "Imported 22 new puzzles, 3 bombs, 1 starred grid, 4 candidate grids, 11 settings, your \
               practice records and The Program's attempts.";
    for expected in [all, NOTHING_NEW] {
        actions::saves::import(&mut app, VERSION_2);
        assert_eq!(notice(&app), expected);
    }
}
