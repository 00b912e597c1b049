//! The grid on show, as part of the saved work.

use crate::app::desk::Desk;
use crate::app::route::Route;
use crate::puzzle::game::Command;
use crate::puzzle::mode::Mode;
use crate::studio::design::DesignStatus;
use crate::studio::edit::Edit;
use crate::studio::editor::read_rules;
use crate::studio::fill::Job;
use crate::studio::look::Palette;
use crate::studio::puzzle::ColorGrid;
use crate::studio::retyping::{Retyping, SeedTyping};
use crate::studio::session::{shows_asked_design, status_of};
use crate::studio::tab::Tab;
use crate::studio::testing::{SMALL, filled, new_grid, on_show, run, scene, settle, setup, tab};
use crate::studio::{link_format, links};
use crate::testing::{Memory, link};

fn change_rules(desk: &mut Desk, rules: &str) {
    read_rules(rules).unwrap().make(desk);
}

#[test]
fn it_opens_on_a_sample_that_is_no_answer_stores_nothing_and_outlives_a_reload() {
    let memory = Memory::default();
    let desk = filled(&memory, "");
    assert_eq!(on_show(&desk).unwrap().len(), 527);
    assert_eq!(Tab::of(desk.session()), Tab::Design);
    assert!(!shows_asked_design(desk.session()) && !desk.can_undo());
    assert!(memory.items.borrow().is_empty());

    let mut reloaded = memory.reload(&desk);
    settle(&mut reloaded);
    assert_eq!(on_show(&reloaded), on_show(&desk));
}

#[test]
fn pins_alone_are_not_filled_in_unasked() {
    let desk = filled(&Memory::default(), "rules=2x2 R Y rows columns&read=R. ..");
    assert_eq!(setup(&desk).status(), DesignStatus::Missing);
}

#[test]
fn a_link_that_asks_for_a_grid_stores_nothing() {
    let memory = Memory::default();
    let desk = filled(&memory, &format!("{SMALL}&seed=7&show=answer"));
    assert!(on_show(&desk).is_some() && shows_asked_design(desk.session()));
    assert!(memory.items.borrow().is_empty());
}

#[test]
fn a_new_grid_outlives_another_page_and_undo_steps_back_through_the_earlier_ones() {
    let memory = Memory::default();
    let mut desk = filled(&memory, SMALL);
    let sample = on_show(&desk).unwrap();
    let [first, second] = [1, 2].map(|seed| new_grid(&mut desk, seed));
    assert_ne!(first, second);

    desk.visit(&Route::Home, None);
    desk.visit(&Route::latest(ColorGrid::KIND), None);
    assert!(shows_asked_design(desk.session()));
    for expected in [second, first, sample] {
        settle(&mut desk);
        assert_eq!(on_show(&desk), Some(expected));
        desk.undo();
    }
    assert!(!desk.can_undo());
}

#[test]
fn a_save_holds_the_grid_and_recent_has_a_picture_of_it() {
    let mut desk = filled(&Memory::default(), SMALL);
    let grid = new_grid(&mut desk, 1);
    let picture = desk.session().game().work_thumbnail();
    let entry = &desk.library().puzzles()[0];
    let listed = ColorGrid::KIND.glance(&entry.summary.readout, &Default::default());
    assert_eq!(listed.thumbnail(), picture);
    assert!(scene(&desk).grid.is_full());

    desk.run(Command::SaveCheckpoint);
    for tab in [Tab::Design, Tab::Solve] {
        new_grid(&mut desk, 2);
        tab.open(&mut desk);
        desk.run(Command::LoadCheckpoint(0));
        assert_eq!(Tab::of(desk.session()), Tab::Design);
        assert_eq!(on_show(&desk).as_ref(), Some(&grid));
    }
}

#[test]
fn the_grid_follows_new_rules_within_their_move() {
    let mut desk = filled(&Memory::default(), SMALL);
    let before = new_grid(&mut desk, 1);
    change_rules(&mut desk, "4x4 R Y rows");
    settle(&mut desk);
    let after = on_show(&desk).unwrap();
    assert!(after.len() == 19 && shows_asked_design(desk.session()));
    desk.undo();
    assert_eq!(on_show(&desk), Some(before));
    desk.redo();
    assert_eq!(on_show(&desk), Some(after));
}

#[test]
fn a_grid_that_is_found_after_an_undo_leaves_redo_as_it_was() {
    let memory = Memory::default();
    let mut desk = filled(&memory, SMALL);
    change_rules(&mut desk, "4x4 R Y rows");
    change_rules(&mut desk, "2x2 R Y rows");
    desk.undo();
    settle(&mut desk);
    let mut reloaded = memory.reload(&desk);
    assert_eq!(on_show(&reloaded).unwrap().len(), 19);
    reloaded.redo();
    assert_eq!(setup(&reloaded).rules.to_string(), "2x2 R Y rows");
}

#[test]
fn a_grid_stays_through_looser_rules_and_a_pin_does_not_remake_it() {
    let mut desk = filled(&Memory::default(), SMALL);
    let grid = new_grid(&mut desk, 1);
    change_rules(&mut desk, "6x6 R:h Y:hv B:hv rows columns");
    assert_eq!(on_show(&desk).as_ref(), Some(&grid));

    let other = if grid.starts_with('R') { 'Y' } else { 'R' };
    Edit::pin(0, other).make(&mut desk);
    assert_eq!(Job::wanted(desk.session(), None), None);
    assert!(matches!(
        setup(&desk).status(),
        DesignStatus::AgainstPins(_)
    ));
    assert!(new_grid(&mut desk, 1).starts_with(other));
}

#[test]
fn the_status_that_is_kept_follows_every_change_of_the_setup() {
    let mut desk = filled(
        &Memory::default(),
        "rules=2x2 R Y rows&mode=read&fill=RY YR",
    );
    let kept = |desk: &Desk| status_of(desk.session()).unwrap();
    assert!(matches!(kept(&desk), DesignStatus::Holds(_)));
    Edit::pin(0, 'Y').make(&mut desk);
    assert!(matches!(kept(&desk), DesignStatus::AgainstPins(_)));
    // The second rules have no grid, and so no solution to keep it in.
    for rules in ["2x4 R Y rows", "3x3 R Y rows"] {
        change_rules(&mut desk, rules);
        assert!(matches!(kept(&desk), DesignStatus::AgainstRules(_)));
    }
    desk.undo();
    settle(&mut desk);
    assert!(matches!(kept(&desk), DesignStatus::Holds(_)));
}

#[test]
fn solve_shows_the_paint_and_its_solution_is_the_design() {
    let mut desk = filled(&Memory::default(), SMALL);
    let grid = new_grid(&mut desk, 1);
    Tab::Solve.open(&mut desk);
    assert!(scene(&desk).grid.is_blank() && !shows_asked_design(desk.session()));
    Edit::paint(0, 'R').make(&mut desk);
    desk.run(Command::Reset);
    desk.act(|session| session.reveal());
    settle(&mut desk);
    assert!(shows_asked_design(desk.session()));
    assert_eq!(on_show(&desk), Some(grid));
}

#[test]
fn a_shared_design_opens_on_show() {
    let mut desk = filled(
        &Memory::default(),
        &format!("{SMALL}&colors=123,456,789&names=,Sand"),
    );
    let grid = new_grid(&mut desk, 1);
    let friend = Memory::default().tab(link_format::to_design(&setup(&desk)).unwrap());
    assert_eq!(
        (on_show(&friend), friend.session().mode()),
        (Some(grid), Mode::Read)
    );
    assert!(shows_asked_design(friend.session()));
    assert_eq!(setup(&friend).look, setup(&desk).look);
}

#[test]
fn a_change_of_look_in_mid_search_leaves_the_search_as_it_is() {
    let mut desk = tab(SMALL);
    desk.search(5);
    let job = Job::wanted(desk.session(), None);
    let mut retyping = Retyping::default();
    for palette in [Palette::Earth, Palette::Pastel] {
        let mut look = setup(&desk).look;
        look.take_palette(palette);
        retyping.make(Edit::Look(look), &mut desk);
    }
    assert!(job.is_some() && desk.session().is_revealed());
    assert_eq!(Job::wanted(desk.session(), None), job);
}

fn type_seed(typing: &mut SeedTyping, seed: u64, desk: &mut Desk) {
    typing.search(seed, desk);
    find_typed(typing, desk);
}

fn find_typed(typing: &mut SeedTyping, desk: &mut Desk) {
    let job = Job::wanted(desk.session(), None).unwrap();
    typing.apply(&run(job, 1000), desk);
}

/// The seeds that Undo steps back through, from the one on show.
fn seeds_undone(desk: &mut Desk, steps: usize) -> Vec<u64> {
    let undo = |_| {
        let seed = setup(desk).design.seed.unwrap();
        desk.act(|session| session.run(Command::Undo));
        seed
    };
    (0..steps).map(undo).collect()
}

fn after_seeds_8_and_9() -> Desk {
    let mut desk = filled(&Memory::default(), SMALL);
    new_grid(&mut desk, 8);
    new_grid(&mut desk, 9);
    desk
}

#[test]
fn a_seed_that_is_typed_key_by_key_is_one_move() {
    // A search may or may not end before the next key.
    for ends in [[true, true], [true, false], [false, true], [false, false]] {
        let mut desk = after_seeds_8_and_9();
        let mut typing = SeedTyping::default();
        for (seed, ends) in [1, 12].into_iter().zip(ends) {
            typing.search(seed, &mut desk);
            if ends {
                find_typed(&mut typing, &mut desk);
            }
        }
        typing.search(123, &mut desk);
        typing.finish();
        find_typed(&mut typing, &mut desk);
        assert_eq!(seeds_undone(&mut desk, 3), [123, 9, 8], "{ends:?}");
    }
}

#[test]
fn seeds_that_are_each_finished_are_a_move_each() {
    let mut desk = after_seeds_8_and_9();
    let mut typing = SeedTyping::default();
    for seed in [11, 22] {
        type_seed(&mut typing, seed, &mut desk);
        typing.finish();
    }
    desk.search(33);
    find_typed(&mut typing, &mut desk);
    assert_eq!(seeds_undone(&mut desk, 4), [33, 22, 11, 9]);
}

#[test]
fn undo_while_a_typed_seed_is_sought_takes_back_the_typing_alone() {
    let mut desk = after_seeds_8_and_9();
    let mut typing = SeedTyping::default();
    type_seed(&mut typing, 1, &mut desk);
    typing.search(12, &mut desk);
    assert_eq!(seeds_undone(&mut desk, 2), [1, 9]);
}

#[test]
fn a_seed_that_is_left_wrong_leaves_none_of_those_on_the_way() {
    let mut desk = after_seeds_8_and_9();
    let mut typing = SeedTyping::default();
    type_seed(&mut typing, 12, &mut desk);
    typing.take_back(&mut desk);
    assert_eq!(seeds_undone(&mut desk, 2), [9, 8]);
}

#[test]
fn a_typed_seed_leaves_the_rules_whose_grid_was_on_its_way() {
    let mut desk = after_seeds_8_and_9();
    let mut typing = SeedTyping::default();
    change_rules(&mut desk, "4x4 R Y rows");
    for seed in [1, 12] {
        type_seed(&mut typing, seed, &mut desk);
    }
    assert_eq!(setup(&desk).rules.to_string(), "4x4 R Y rows");
    assert_eq!(setup(&desk).design.seed, Some(12));
}

#[test]
fn rules_that_are_left_wrong_leave_none_of_those_on_the_way() {
    let mut desk = filled(&Memory::default(), SMALL);
    let before = setup(&desk);
    let text = "12x12 R Y rows blocks=5x5";
    let mut retyping = Retyping::default();
    for typed in 1..=text.len() {
        if let Ok(edit) = read_rules(&text[..typed]) {
            retyping.make(edit, &mut desk);
            settle(&mut desk);
        }
    }
    assert_eq!(setup(&desk).rules.to_string(), "12x12 R Y B rows");
    retyping.take_back(&mut desk);
    assert_eq!(setup(&desk), before);
}

#[test]
fn the_program_tab_outlives_a_reload() {
    let memory = Memory::default();
    let mut desk = filled(&memory, SMALL);
    for tab in [Tab::Program, Tab::Solve, Tab::Program, Tab::Design] {
        tab.open(&mut desk);
        assert_eq!(Tab::of(memory.reload(&desk).session()), tab);
    }
}

#[test]
fn a_players_rules_stay_for_the_next_puzzle_and_are_never_stored_as_a_setting() {
    let memory = Memory::default();
    let design = setup(&tab("rules=4x6 R:h Y:h B rows&colors=123,456,789"));
    let mut desk = memory.tab(links::to_play(&design, 1).unwrap());
    let first = setup(&desk);
    desk.new_puzzle();
    assert_ne!(setup(&desk).pins, first.pins);
    desk.choose(1, 2);
    assert!(desk.session().is_generated());
    assert_eq!(
        (setup(&desk).rules, setup(&desk).look),
        (design.rules, first.look)
    );
    assert!(
        memory
            .items
            .borrow()
            .keys()
            .eq(["cellmate:setting:color-grid:Level"])
    );

    desk.choose(0, 1);
    assert_eq!(setup(&desk).rules.size().area(), 64);
    let refusal = links::to_play(&setup(&tab("rules=5x5 R Y rows")), 1).unwrap_err();
    assert!(refusal.text.contains("do not divide"));
}

#[test]
fn opening_generated_keeps_the_chosen_size_and_stores_nothing() {
    let memory = Memory::default();
    memory.tab(link::<ColorGrid>("mode=generated")).choose(0, 3);
    let stored = memory.items.borrow().clone();
    let desk = memory.tab(link::<ColorGrid>("mode=generated"));
    assert_eq!(setup(&desk).rules.size().area(), 96);
    assert_eq!(*memory.items.borrow(), stored);
}

#[test]
fn a_save_is_loaded_in_the_mode_that_it_was_made_in() {
    let mut desk = filled(&Memory::default(), SMALL);
    for (place, tab) in [Tab::Solve, Tab::Design].into_iter().enumerate() {
        tab.open(&mut desk);
        desk.run(Command::SaveCheckpoint);
        Tab::Solve.open(&mut desk);
        Edit::paint(place, 'R').make(&mut desk);
        desk.run(Command::LoadCheckpoint(place));
        assert_eq!(Tab::of(desk.session()), tab);
    }
}

#[test]
fn a_link_that_asks_for_the_answer_of_a_saved_design_leaves_it_as_it_is() {
    let memory = Memory::default();
    let grid = new_grid(&mut filled(&memory, SMALL), 1);
    let stored = memory.items.borrow().clone();
    let mut desk = filled(&memory, "show=answer");
    for _ in 0..2 {
        assert!(shows_asked_design(desk.session()));
        assert_eq!(on_show(&desk).as_ref(), Some(&grid));
        desk = memory.reload(&desk);
        settle(&mut desk);
    }
    assert_eq!(*memory.items.borrow(), stored);
}

#[test]
fn a_design_keeps_neither_saved_work_from_being_offered_nor_undo_from_showing_the_paint() {
    let memory = Memory::default();
    let query = format!("{SMALL}&mode=solve");
    let mut desk = filled(&memory, &query);
    for cell in [0, 2] {
        Edit::paint(cell, 'R').make(&mut desk);
    }
    desk.act(|session| session.reveal());
    settle(&mut desk);
    assert!(filled(&memory, &query).offer().is_some());
    desk.undo();
    assert!(!desk.session().is_revealed());
}

#[test]
fn a_wrong_link_is_put_right_by_the_rules_that_stood_in_for_it() {
    let mut desk = tab("rules=grid-221");
    change_rules(&mut desk, "grid-2213");
    assert_eq!(desk.session().problem(), None);
}
