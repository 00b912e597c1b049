//! A record that can't be read costs only itself.

use super::released_saves::{items_of, stored};
use super::version_2::VERSION_2;
use super::*;

fn damaged(app: &App) -> Vec<String> {
    let damaged = app.saves.library().damaged().iter();
    damaged.map(|damaged| damaged.key.clone()).collect()
}

/// A browser with every kind of record, of which one is cut short.
fn with_damage_to(key: &str) -> Memory {
    let memory = stored(items_of(VERSION_2));
    let mut items = memory.items.borrow_mut();
    let text = items.get_mut(&format!("cellmate:{key}")).unwrap();
    *text = format!("{}?", &text[..text.len() / 2]);
    drop(items);
    memory
}

fn keys() -> impl Iterator<Item = String> {
    items_of(VERSION_2).into_iter().map(|(key, _)| key)
}

#[test]
fn a_record_of_any_kind_is_named_and_a_good_backup_replaces_it() {
    for key in keys() {
        let memory = with_damage_to(&key);
        let mut app = memory.tab(Route::Home);
        // A puzzle in the bin is not read until it is brought back.
        if let Some(removal) = app.saves.library().removals().first().cloned() {
            actions::saves::bring_back(&mut app, &removal.key());
        }
        assert_eq!(damaged(&app), [&*key]);
        actions::saves::import(&mut app, VERSION_2);
        let said = notice(&app);
        if key.starts_with("removed:") {
            // Its puzzle has come out of the bin, and may have been worked on since.
            assert!(said.starts_with("Deleted an item in the bin"), "{said}");
        } else {
            assert!(said.starts_with("Repaired "), "{key}: {said}");
            assert!(app.saves.store.get(&key).is_some(), "{key}");
        }
        assert!(damaged(&app).is_empty() && damaged(&memory.tab(Route::Home)).is_empty());
    }
}

#[test]
fn an_export_with_a_damaged_record_imports_all_the_rest() {
    for key in keys() {
        let memory = with_damage_to(&key);
        let mut app = memory.elsewhere().tab(Route::Home);
        let said = carry(&memory.tab(Route::Home), &mut app);
        assert!(said.ends_with("which can't be read."), "{key}: {said}");
        let missing: Vec<_> = keys()
            .filter(|key| app.saves.store.get(key).is_none())
            .collect();
        // The bin's row goes with its only puzzle, and the note of the player's bomb with that bomb.
        let follows = |other: &String| other.starts_with("removed:") || other == "players-bomb";
        assert!(
            missing.contains(&key) && missing.iter().all(|other| *other == key || follows(other))
        );
    }
}

#[test]
fn the_lines_of_a_damaged_list_of_times_that_can_be_read_outlast_its_repair() {
    let mut app =
        stored(vec![("scores:game-of-ants".into(), "7 0 0\n9 ?".into())]).tab(Route::Home);
    actions::saves::import(&mut app, VERSION_2);
    assert_eq!(
        scores(&app),
        [score(7, 0, 0), score(31, 0, 0), score(58, 1, 2)]
    );
}

#[test]
fn a_damaged_record_is_removed_undoably() {
    let key = "star:c4339850a4cb8740";
    let memory = with_damage_to(key);
    let before = memory.items.borrow().clone();
    let mut app = memory.tab(Route::Home);
    assert!(notice(&app).starts_with("A starred grid can't be read."));
    actions::saves::remove_damaged(&mut app, key);
    assert!(damaged(&app).is_empty() && memory.items.borrow().len() == before.len() - 1);
    actions::undo::undo(&mut app);
    assert_eq!(
        (damaged(&app), &*memory.items.borrow()),
        (vec![key.into()], &before)
    );
}

#[test]
fn a_damaged_puzzle_is_told_of_and_left_alone() {
    type Damage = fn(&str) -> String;
    let damages: [(Damage, &str); 4] = [
        (|text| text[..40].into(), "can't be read"),
        (
            |text| text.replace("\"position\":1", "\"position\":9"),
            "can't be read",
        ),
        (|text| text.replace("\"flip\"", "\"flop\""), "can't be read"),
        (
            |_| r#"{"version":99,"else":[]}"#.into(),
            "came from a newer version",
        ),
    ];
    for (damage, cause) in damages {
        let memory = Memory::default();
        let mut app = example(&memory);
        flip(&mut app, "A1");
        let key = app.open_key().unwrap().to_owned();
        let name = format!("cellmate:{key}");
        let text = damage(&memory.items.borrow()[&name]);
        memory.items.borrow_mut().insert(name.clone(), text.clone());

        let mut reloaded = memory.reload(&app);
        assert!(notice(&reloaded).starts_with(&format!("A saved puzzle of Game of Ants {cause}")));
        assert_eq!(damaged(&reloaded), [key]);
        flip(&mut reloaded, "B1");
        assert_eq!(flipped(&memory.reload(&reloaded)), ["B1"]);

        // The tab that still has it open has the only good copy, and stores that at once.
        hear_all(&mut app, &memory);
        assert_eq!(flipped(&memory.reload(&app)), ["A1"]);
        assert_eq!(memory.items.borrow()[&name], text);
    }
}

#[test]
fn a_damaged_bomb_is_set_aside_only_for_new_edgework() {
    let memory = Memory::default();
    let id = plate_on(&memory, "G82DR9 11").bombs.shown().id;
    let key = format!("bomb:{id}");
    memory
        .items
        .borrow_mut()
        .insert(format!("cellmate:{key}"), "{".into());
    let mut app = memory.tab(Route::latest(Draco::KIND));
    rename(&mut app, "Top");
    assert_eq!((answer(&mut app), damaged(&app)), (None, vec![key.clone()]));

    actions::bomb::set_edgework(&mut app, "G82DR9 4");
    app.settle();
    let aside = format!("damaged:{key}");
    assert_eq!(app.saves.store.get(&aside).unwrap(), "{");
    assert_eq!(damaged(&app), [aside]);
    assert_eq!(edgework(&memory.reload(&app)), "G82DR9 ports=4");
}
