//! Saves of format 2. The file holds every kind of key.

use serde_json::{Value, json};

use super::released_saves::{assert_history, items_of, opened};
use super::*;
use crate::app::preferences::Preference;
use crate::practice::Rung;
use crate::puzzle::game::Command;
use crate::puzzles::{PUZZLES, with_slug};
use crate::studio::gallery::Gallery;
use crate::studio::program::{ProgramSetting, load_attempts};
use crate::studio::setup_of;

const VERSION_2: &str = include_str!("../../../../../../tests/saves/version-2.json");
const IN_THE_BIN: &str = "the-rule:000202deaefa8b32";
const STRUCK_PLATE: &str = "draco-plate:000e993caa48ba73";
const SOLVED_CRUEL: &str = "game-of-life-cruel:001b6b9e064c975a";
const WITH_A_SAVED_GRID: &str = "color-grid:0011446846f649f7";
const WITH_ATTEMPTS: &str = "color-grid:001af7937721284f";

fn desks() -> [Desk; 2] {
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
    for mut desk in desks() {
        assert_eq!(desk.library().puzzles().len(), 21);
        let mut worked = Vec::new();
        for (key, save) in puzzles().filter(|(key, _)| key != IN_THE_BIN) {
            desk.open_saved(&key);
            let session = desk.session();
            let updated = save["summary"]["updated"].as_u64().unwrap();
            assert_eq!(json!(session.summary(updated)), save["summary"], "{key}");
            assert_eq!(session.problem(), None, "{key}");
            if save["game"]["checkpoints"] != json!([]) && key != WITH_A_SAVED_GRID {
                worked.push(session.kind);
                assert_history(&mut desk);
            }
        }
        assert!(PUZZLES.iter().all(|kind| worked.contains(kind)));
    }
}

#[test]
fn a_checkpoint_gives_back_the_grid_that_was_on_show() {
    for mut desk in desks() {
        desk.open_saved(WITH_A_SAVED_GRID);
        desk.run(Command::LoadCheckpoint(0));
        let text = desk.session().game().text();
        assert!(text.ends_with("BRYBYR RYBYRB BRYRBY YBRYRB RYBRBY YBRBYR"));
    }
}

#[test]
fn each_module_is_on_its_bomb() {
    for mut desk in desks() {
        let names: Vec<_> = desk.rail().into_iter().map(|row| row.name).collect();
        assert_eq!((names.len(), &*names[0]), (6, "Top left"));
        let past = desk.past_bombs().map(|past| (past.edgework, past.modules));
        assert_eq!(
            Vec::from_iter(past),
            [
                ("AI3NN7".into(), 1),
                ("AB1CD2 · 3 ports · rule seed 123".into(), 1)
            ]
        );
        for (key, solved) in [(STRUCK_PLATE, 1), (SOLVED_CRUEL, 0)] {
            desk.open_saved(key);
            let widgets = "S78PS1 1B 1H BOB CAR CLR [PS2, RJ]";
            assert_eq!(
                edgework(&desk),
                format!("{widgets} strikes=1 solved={solved} modules=11 minutes=25 left=17:23")
            );
        }
    }
}

#[test]
fn the_bin_gives_its_puzzle_back() {
    for mut desk in desks() {
        desk.bring_back(&desk.library().removals()[0].key());
        assert_eq!(readouts(&desk).last().unwrap(), "9 kkwwkwwk");
        desk.open_saved(IN_THE_BIN);
        assert_history(&mut desk);
    }
}

#[test]
fn records_and_choices_are_kept() {
    let the_rule = with_slug("the-rule").unwrap();
    for mut desk in desks() {
        let records = desk.records(the_rule);
        assert_eq!(desk.standings(the_rule)[0].scores, [score(0, 0, 0)]);
        assert!(records.has_cleared_times());
        assert_eq!(records.streak("2026-12-31".parse().unwrap()), 1);
        assert!(records.has_climbed(Rung::all_of(the_rule).next().unwrap()));
        assert_eq!(desk.records(Draco::KIND).best_at_drill("bits"), Some(10));
        assert_eq!(scores(&desk), [score(31, 0, 0), score(58, 1, 2)]);

        desk.visit(&Route::blank(Ants::KIND), None);
        assert_eq!(desk.choices()[0], 2);
        for preference in [
            Preference::Dark,
            Preference::Muted,
            Preference::Letters,
            Preference::AnswersAtOnce,
        ] {
            assert_eq!(preference.chosen(&desk.store), Some(true));
        }
    }
}

#[test]
fn the_gallery_and_the_programs_work_are_kept() {
    for mut desk in desks() {
        let candidates = Gallery::load(&desk.store).listed(None);
        let stars = candidates.iter().filter(|grid| grid.is_starred).count();
        assert_eq!((candidates.len(), stars), (5, 1));

        desk.open_saved(WITH_ATTEMPTS);
        let setup = setup_of(desk.session()).unwrap();
        assert_eq!(load_attempts(&desk.store, setup)[0].moves, 49_383);
        let size = setup.rules.size();
        let [_, moves, attempts] = ProgramSetting::of_step(0, size);
        let [cell, ..] = ProgramSetting::of_step(1, size);
        let limit = ProgramSetting::move_limit();
        let retry = ProgramSetting::retry_cell(size);
        assert_eq!(
            [limit, retry, moves, attempts, cell].map(|setting| setting.load(&desk.store)),
            [2000, 30, 300, 3, 20]
        );
    }
}

#[test]
fn the_file_is_known_the_second_time() {
    let mut desk = Memory::default().tab(Route::Home);
    for expected in ["Imported 22 new puzzles.", "Imported no new puzzles."] {
        desk.import(VERSION_2);
        assert_eq!(notice(&desk), expected);
    }
}
