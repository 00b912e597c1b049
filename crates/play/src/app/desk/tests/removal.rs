//! Whatever is removed can come back.

use super::*;
use crate::app::desk::notice::Offer;

fn two_plates(memory: &Memory) -> Desk {
    let mut desk = plate_on(memory, "AB1CD2 3");
    paste_over(&mut desk, OTHER_PLATE);
    desk.visit(&Route::Home, None);
    desk
}

fn remove_latest(desk: &mut Desk) {
    desk.remove_puzzle(&desk.library().puzzles()[0].key.clone());
}

#[test]
fn each_removal_is_undone_in_turn() {
    let mut desk = two_plates(&Memory::default());
    remove_latest(&mut desk);
    remove_latest(&mut desk);
    assert!(desk.modules().is_empty());
    desk.undo();
    assert!(desk.notice().unwrap().can_undo);
    desk.undo();
    assert_eq!(readouts(&desk), [PLATE, OTHER_PLATE]);
}

#[test]
fn the_bin_outlasts_a_reload_and_emptying_it_makes_room_undoably() {
    let memory = Memory::default();
    let mut desk = two_plates(&memory);
    let bytes = memory.bytes();
    remove_latest(&mut desk);

    let mut desk = memory.reload(&desk);
    desk.empty_bin();
    assert!(memory.bytes() < bytes && desk.library().removals().is_empty());
    desk.undo();
    desk.bring_back(&desk.library().removals()[0].key());
    assert_eq!(readouts(&memory.reload(&desk)), [PLATE, OTHER_PLATE]);
}

#[test]
fn clearing_in_bulk_takes_only_what_it_names() {
    let mut desk = two_plates(&Memory::default());
    desk.new_bomb();
    for is_done in [true, false] {
        desk.add_module(Ants::KIND);
        type_on(&mut desk, EXAMPLE);
        desk.set_done(is_done);
    }
    desk.visit(&Route::Home, None);
    desk.clear_finished();
    assert_eq!(desk.library().puzzles().len(), 3);
    desk.clear_past_bombs();
    assert_eq!(notice(&desk), "Removed 1 bomb and 2 puzzles.");
    assert_eq!(
        (desk.library().puzzles().len(), desk.past_bombs().count()),
        (1, 0)
    );
    desk.undo();
    desk.undo();
    assert_eq!(
        (desk.library().puzzles().len(), desk.past_bombs().count()),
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
    assert_eq!(first.offer(), Some(Offer::BringBack));
    flip(&mut first, "B1");
    assert_eq!(flipped(&memory.tab(link::<Ants>(""))), ["A1", "B1"]);
}

#[test]
fn a_module_that_is_brought_back_brings_its_bomb() {
    let mut desk = plate_on(&Memory::default(), "G82DR9 11");
    let key = desk.open_key().unwrap().to_owned();
    desk.new_bomb();
    desk.remove_puzzle(&key);
    let removal = desk.library().removals()[0].key();
    desk.clear_past_bombs();
    desk.bring_back(&removal);
    desk.empty_bin();
    desk.open_saved(&key);
    assert_eq!(edgework(&desk), "G82DR9 ports=11");
}
