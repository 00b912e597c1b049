//! Whatever is removed can come back.

use super::*;
use crate::app::actions;
use crate::app::bombs::edgework_of;
use crate::app::rail;

fn two_plates(memory: &Memory) -> App {
    let mut app = plate_on(memory, "AB1CD2 3");
    actions::start::new_puzzle(&mut app);
    paste_over(&mut app, OTHER_PLATE);
    actions::visit::visit(&mut app, &Route::Home, None);
    app
}

fn remove_latest(app: &mut App) {
    let key = app.saves.library().puzzles()[0].key.clone();
    actions::saves::remove_puzzle(app, &key);
}

#[test]
fn each_removal_is_undone_in_turn() {
    let mut app = two_plates(&Memory::default());
    remove_latest(&mut app);
    remove_latest(&mut app);
    assert!(rail::modules(&app).is_empty());
    actions::undo::undo(&mut app);
    assert!(app.notices.notice().unwrap().can_undo);
    actions::undo::undo(&mut app);
    assert_eq!(readouts(&app), [PLATE, OTHER_PLATE]);
}

#[test]
fn the_bin_outlasts_a_reload_and_emptying_it_makes_room_undoably() {
    let memory = Memory::default();
    let mut app = two_plates(&memory);
    let bytes = memory.bytes();
    remove_latest(&mut app);

    let mut app = memory.reload(&app);
    actions::saves::empty_bin(&mut app);
    assert!(memory.bytes() < bytes && app.saves.library().removals().is_empty());
    actions::undo::undo(&mut app);
    let key = app.saves.library().removals()[0].key();
    actions::saves::bring_back(&mut app, &key);
    assert_eq!(readouts(&memory.reload(&app)), [PLATE, OTHER_PLATE]);
}

#[test]
fn clearing_in_bulk_takes_only_what_it_names() {
    let mut app = two_plates(&Memory::default());
    actions::bomb::new_bomb(&mut app);
    for is_done in [true, false] {
        actions::start::add_module(&mut app, Ants::KIND);
        type_on(&mut app, EXAMPLE);
        actions::module::set_done(&mut app, is_done);
    }
    actions::visit::visit(&mut app, &Route::Home, None);
    actions::saves::clear_finished(&mut app);
    assert_eq!(app.saves.library().puzzles().len(), 3);
    actions::saves::clear_past_bombs(&mut app);
    assert_eq!(notice(&app), "Removed 1 bomb and 2 puzzles.");
    assert_eq!(
        (
            app.saves.library().puzzles().len(),
            app.bombs.past(&app.saves).count()
        ),
        (1, 0)
    );
    actions::undo::undo(&mut app);
    actions::undo::undo(&mut app);
    assert_eq!(
        (
            app.saves.library().puzzles().len(),
            app.bombs.past(&app.saves).count()
        ),
        (4, 1)
    );
}

#[test]
fn a_tab_keeps_a_puzzle_that_another_has_removed_and_a_move_brings_it_back() {
    let memory = Memory::default();
    let mut first = example(&memory);
    flip(&mut first, "A1");
    remove_latest(&mut memory.tab(Route::Home));
    hear_all(&mut first, &memory);
    assert!(actions::saves::is_open_removed(&first));
    flip(&mut first, "B1");
    assert_eq!(flipped(&memory.tab(link::<Ants>(""))), ["A1", "B1"]);
}

#[test]
fn a_module_that_is_brought_back_brings_its_bomb() {
    let mut app = plate_on(&Memory::default(), "G82DR9 11");
    let key = app.open_key().unwrap().to_owned();
    actions::bomb::new_bomb(&mut app);
    actions::saves::remove_puzzle(&mut app, &key);
    let removal = app.saves.library().removals()[0].key();
    actions::saves::clear_past_bombs(&mut app);
    actions::saves::bring_back(&mut app, &removal);
    actions::saves::empty_bin(&mut app);
    actions::visit::open_saved(&mut app, &key);
    assert_eq!(edgework(&app), "G82DR9 ports=11");
}

#[test]
fn the_bins_rows_name_their_puzzle_or_their_bombs() {
    let mut app = two_plates(&Memory::default());
    remove_latest(&mut app);
    actions::bomb::new_bomb(&mut app);
    actions::saves::clear_past_bombs(&mut app);
    let store = &app.saves.store;
    let [bomb, plate] = app.saves.library().removals() else {
        panic!("there are two rows")
    };
    assert_eq!(
        (bomb.only_puzzle(store), &*bomb.sample(store)),
        (None, "AB1CD2")
    );
    let plate = plate.only_puzzle(store).unwrap();
    assert_eq!(plate.summary.readout, OTHER_PLATE);
    assert_eq!(
        edgework_of(&app.saves, &plate).to_string(),
        "AB1CD2 ports=3"
    );
}
