//! The grid on show, as part of the saved work.

use crate::app::App;
use crate::app::actions;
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
use crate::studio::setup::Setup;
use crate::studio::tab::Tab;
use crate::studio::testing::{
    SMALL, change_rules, filled, make, new_grid, on_show, run, scene, settle, setup, tab,
};
use crate::studio::{link_format, links};
use crate::testing::{Memory, link};

#[test]
fn it_opens_on_a_sample_that_is_no_answer_stores_nothing_and_outlives_a_reload() {
    let memory = Memory::default();
    let app = filled(&memory, "");
    assert_eq!(on_show(&app).unwrap().len(), 527);
    assert_eq!(Tab::of(app.studio()), Tab::Design);
    assert!(!app.studio().shows_asked_design() && !actions::undo::can_undo(&app));
    assert!(memory.items.borrow().is_empty());

    let mut reloaded = memory.reload(&app);
    settle(&mut reloaded);
    assert_eq!(on_show(&reloaded), on_show(&app));
}

#[test]
fn pins_alone_are_not_filled_in_unasked() {
    let app = filled(&Memory::default(), "rules=2x2 R Y rows columns&read=R. ..");
    assert_eq!(setup(&app).status(), DesignStatus::Missing);
}

#[test]
fn a_link_that_asks_for_a_grid_stores_nothing() {
    let memory = Memory::default();
    let app = filled(&memory, &format!("{SMALL}&seed=7&show=answer"));
    assert!(on_show(&app).is_some() && app.studio().shows_asked_design());
    assert!(memory.items.borrow().is_empty());
}

#[test]
fn a_new_grid_outlives_another_page_and_undo_steps_back_through_the_earlier_ones() {
    let memory = Memory::default();
    let mut app = filled(&memory, SMALL);
    let sample = on_show(&app).unwrap();
    let [first, second] = [1, 2].map(|seed| new_grid(&mut app, seed));
    assert_ne!(first, second);

    actions::visit::visit(&mut app, &Route::Home, None);
    actions::visit::visit(&mut app, &Route::latest(ColorGrid::KIND), None);
    assert!(app.studio().shows_asked_design());
    for expected in [second, first, sample] {
        settle(&mut app);
        assert_eq!(on_show(&app), Some(expected));
        actions::undo::undo(&mut app);
    }
    assert!(!actions::undo::can_undo(&app));
}

#[test]
fn a_save_holds_the_grid_and_recent_has_a_picture_of_it() {
    let mut app = filled(&Memory::default(), SMALL);
    let grid = new_grid(&mut app, 1);
    let picture = app.current().game().work_thumbnail();
    let entry = &app.saves.library().puzzles()[0];
    let listed = ColorGrid::KIND.glance(&entry.summary.readout, &Default::default());
    assert_eq!(listed.thumbnail(), picture);
    assert!(scene(&app).grid.is_full());

    actions::undo::run(&mut app, Command::SaveCheckpoint);
    for tab in [Tab::Design, Tab::Solve] {
        new_grid(&mut app, 2);
        actions::tabs::open_studio_tab(&mut app, tab);
        actions::undo::run(&mut app, Command::LoadCheckpoint(0));
        assert_eq!(Tab::of(app.studio()), Tab::Design);
        assert_eq!(on_show(&app).as_ref(), Some(&grid));
    }
}

#[test]
fn a_list_names_a_grid_by_its_title_its_preset_or_its_size() {
    for (query, name) in [
        ("rules=xo&title=Baby blanket", "Baby blanket"),
        ("rules=xo", "XO"),
        (SMALL, "6×6 in 3 colours"),
    ] {
        let text = setup(&tab(query)).to_string();
        assert_eq!(Setup::name_in(&text).as_deref(), Some(name));
    }
}

#[test]
fn the_grid_follows_new_rules_within_their_move() {
    let mut app = filled(&Memory::default(), SMALL);
    let before = new_grid(&mut app, 1);
    change_rules(&mut app, "4x4 R Y rows");
    settle(&mut app);
    let after = on_show(&app).unwrap();
    assert!(after.len() == 19 && app.studio().shows_asked_design());
    actions::undo::undo(&mut app);
    assert_eq!(on_show(&app), Some(before));
    actions::undo::redo(&mut app);
    assert_eq!(on_show(&app), Some(after));
}

#[test]
fn a_grid_that_is_found_after_an_undo_leaves_redo_as_it_was() {
    let memory = Memory::default();
    let mut app = filled(&memory, SMALL);
    change_rules(&mut app, "4x4 R Y rows");
    change_rules(&mut app, "2x2 R Y rows");
    actions::undo::undo(&mut app);
    settle(&mut app);
    let mut reloaded = memory.reload(&app);
    assert_eq!(on_show(&reloaded).unwrap().len(), 19);
    actions::undo::redo(&mut reloaded);
    assert_eq!(setup(&reloaded).rules.to_string(), "2x2 R Y rows");
}

#[test]
fn a_grid_stays_through_looser_rules_and_a_pin_does_not_remake_it() {
    let mut app = filled(&Memory::default(), SMALL);
    let grid = new_grid(&mut app, 1);
    change_rules(&mut app, "6x6 R:h Y:hv B:hv rows columns");
    assert_eq!(on_show(&app).as_ref(), Some(&grid));

    let other = if grid.starts_with('R') { 'Y' } else { 'R' };
    make(&mut app, Edit::pin(0, other));
    assert_eq!(Job::wanted(app.studio(), None), None);
    assert!(matches!(setup(&app).status(), DesignStatus::AgainstPins(_)));
    assert!(new_grid(&mut app, 1).starts_with(other));
}

#[test]
fn the_status_that_is_kept_follows_every_change_of_the_setup() {
    let mut app = filled(
        &Memory::default(),
        "rules=2x2 R Y rows&mode=read&fill=RY YR",
    );
    let kept = |app: &App| app.studio().status();
    assert!(matches!(kept(&app), DesignStatus::Holds(_)));
    make(&mut app, Edit::pin(0, 'Y'));
    assert!(matches!(kept(&app), DesignStatus::AgainstPins(_)));
    // The second rules have no grid, and so no solution to keep it in.
    for rules in ["2x4 R Y rows", "3x3 R Y rows"] {
        change_rules(&mut app, rules);
        assert!(matches!(kept(&app), DesignStatus::AgainstRules(_)));
    }
    actions::undo::undo(&mut app);
    settle(&mut app);
    assert!(matches!(kept(&app), DesignStatus::Holds(_)));
}

#[test]
fn solve_shows_the_paint_and_its_solution_is_the_design() {
    let mut app = filled(&Memory::default(), SMALL);
    let grid = new_grid(&mut app, 1);
    actions::tabs::open_studio_tab(&mut app, Tab::Solve);
    assert!(scene(&app).grid.is_blank() && !app.studio().shows_asked_design());
    make(&mut app, Edit::paint(0, 'R'));
    actions::undo::run(&mut app, Command::Reset);
    app.act(|workspace| workspace.reveal());
    settle(&mut app);
    assert!(app.studio().shows_asked_design());
    assert_eq!(on_show(&app), Some(grid));
}

#[test]
fn a_shared_design_opens_on_show() {
    let mut app = filled(
        &Memory::default(),
        &format!("{SMALL}&colors=123,456,789&names=,Sand"),
    );
    let grid = new_grid(&mut app, 1);
    let friend = Memory::default().tab(link_format::to_design(&setup(&app)).unwrap());
    assert_eq!(
        (on_show(&friend), friend.current().mode()),
        (Some(grid), Mode::Read)
    );
    assert!(friend.studio().shows_asked_design());
    assert_eq!(setup(&friend).look, setup(&app).look);
}

#[test]
fn a_change_of_look_in_mid_search_leaves_the_search_as_it_is() {
    let mut app = tab(SMALL);
    app.in_studio(|studio| studio.search(5));
    let job = Job::wanted(app.studio(), None);
    let mut retyping = Retyping::default();
    for palette in [Palette::Earth, Palette::Pastel] {
        let mut look = setup(&app).look;
        look.take_palette(palette);
        app.in_studio(|studio| retyping.make(Edit::Look(look), studio));
    }
    assert!(job.is_some() && app.current().is_revealed());
    assert_eq!(Job::wanted(app.studio(), None), job);
}

fn type_seed(typing: &mut SeedTyping, seed: u64, app: &mut App) {
    app.in_studio(|studio| typing.search(seed, studio));
    find_typed(typing, app);
}

fn find_typed(typing: &mut SeedTyping, app: &mut App) {
    let job = Job::wanted(app.studio(), None).unwrap();
    app.in_studio(|studio| typing.apply(&mut run(job, 1000), studio));
}

/// The seeds that Undo steps back through, from the one on show.
fn seeds_undone(app: &mut App, steps: usize) -> Vec<u64> {
    let undo = |_| {
        let seed = setup(app).design.seed.unwrap();
        app.act(|workspace| workspace.run(Command::Undo));
        seed
    };
    (0..steps).map(undo).collect()
}

fn after_seeds_8_and_9() -> App {
    let mut app = filled(&Memory::default(), SMALL);
    new_grid(&mut app, 8);
    new_grid(&mut app, 9);
    app
}

#[test]
fn a_seed_that_is_typed_key_by_key_is_one_move() {
    // A search may or may not end before the next key.
    for ends in [[true, true], [true, false], [false, true], [false, false]] {
        let mut app = after_seeds_8_and_9();
        let mut typing = SeedTyping::default();
        for (seed, ends) in [1, 12].into_iter().zip(ends) {
            app.in_studio(|studio| typing.search(seed, studio));
            if ends {
                find_typed(&mut typing, &mut app);
            }
        }
        app.in_studio(|studio| typing.search(123, studio));
        typing.finish();
        find_typed(&mut typing, &mut app);
        assert_eq!(seeds_undone(&mut app, 3), [123, 9, 8], "{ends:?}");
    }
}

#[test]
fn seeds_that_are_each_finished_are_a_move_each() {
    let mut app = after_seeds_8_and_9();
    let mut typing = SeedTyping::default();
    for seed in [11, 22] {
        type_seed(&mut typing, seed, &mut app);
        typing.finish();
    }
    app.in_studio(|studio| studio.search(33));
    find_typed(&mut typing, &mut app);
    assert_eq!(seeds_undone(&mut app, 4), [33, 22, 11, 9]);
}

#[test]
fn undo_while_a_typed_seed_is_sought_takes_back_the_typing_alone() {
    let mut app = after_seeds_8_and_9();
    let mut typing = SeedTyping::default();
    type_seed(&mut typing, 1, &mut app);
    app.in_studio(|studio| typing.search(12, studio));
    assert_eq!(seeds_undone(&mut app, 2), [1, 9]);
}

#[test]
fn a_seed_that_is_left_wrong_leaves_none_of_those_on_the_way() {
    let mut app = after_seeds_8_and_9();
    let mut typing = SeedTyping::default();
    type_seed(&mut typing, 12, &mut app);
    app.in_studio(|studio| typing.take_back(studio));
    assert_eq!(seeds_undone(&mut app, 2), [9, 8]);
}

#[test]
fn a_typed_seed_leaves_the_rules_whose_grid_was_on_its_way() {
    let mut app = after_seeds_8_and_9();
    let mut typing = SeedTyping::default();
    change_rules(&mut app, "4x4 R Y rows");
    for seed in [1, 12] {
        type_seed(&mut typing, seed, &mut app);
    }
    assert_eq!(setup(&app).rules.to_string(), "4x4 R Y rows");
    assert_eq!(setup(&app).design.seed, Some(12));
}

#[test]
fn rules_that_are_left_wrong_leave_none_of_those_on_the_way() {
    let mut app = filled(&Memory::default(), SMALL);
    let before = setup(&app);
    let text = "12x12 R Y rows blocks=5x5";
    let mut retyping = Retyping::default();
    for typed in 1..=text.len() {
        if let Ok(edit) = read_rules(&text[..typed]) {
            app.in_studio(|studio| retyping.make(edit, studio));
            settle(&mut app);
        }
    }
    assert_eq!(setup(&app).rules.to_string(), "12x12 R Y B rows");
    app.in_studio(|studio| retyping.take_back(studio));
    assert_eq!(setup(&app), before);
}

#[test]
fn the_program_tab_outlives_a_reload() {
    let memory = Memory::default();
    let mut app = filled(&memory, SMALL);
    for tab in [Tab::Program, Tab::Solve, Tab::Program, Tab::Design] {
        actions::tabs::open_studio_tab(&mut app, tab);
        assert_eq!(Tab::of(memory.reload(&app).studio()), tab);
    }
}

#[test]
fn a_players_rules_stay_for_the_next_puzzle_and_are_never_stored_as_a_setting() {
    let memory = Memory::default();
    let design = setup(&tab("rules=4x6 R:h Y:h B rows&colors=123,456,789"));
    let mut app = memory.tab(links::to_play(&design, 1).unwrap());
    let first = setup(&app);
    actions::start::new_puzzle(&mut app);
    assert_ne!(setup(&app).pins, first.pins);
    actions::start::choose(&mut app, 1, 2);
    assert!(app.current().is_generated());
    assert_eq!(
        (setup(&app).rules, setup(&app).look),
        (design.rules, first.look)
    );
    assert!(
        memory
            .items
            .borrow()
            .keys()
            .filter(|key| key.contains("setting"))
            .eq(["cellmate:setting:color-grid:Level"])
    );

    actions::start::choose(&mut app, 0, 1);
    assert_eq!(setup(&app).rules.size().area(), 64);
    let refusal = links::to_play(&setup(&tab("rules=5x5 R Y rows")), 1).unwrap_err();
    assert!(refusal.text.contains("do not divide"));
}

#[test]
fn opening_generated_keeps_the_chosen_size_and_stores_nothing() {
    let memory = Memory::default();
    actions::start::choose(&mut memory.tab(link::<ColorGrid>("mode=generated")), 0, 3);
    let stored = memory.items.borrow().clone();
    let app = memory.tab(link::<ColorGrid>("mode=generated"));
    assert_eq!(setup(&app).rules.size().area(), 96);
    assert_eq!(*memory.items.borrow(), stored);
}

#[test]
fn a_save_is_loaded_in_the_mode_that_it_was_made_in() {
    let mut app = filled(&Memory::default(), SMALL);
    for (place, tab) in [Tab::Solve, Tab::Design].into_iter().enumerate() {
        actions::tabs::open_studio_tab(&mut app, tab);
        actions::undo::run(&mut app, Command::SaveCheckpoint);
        actions::tabs::open_studio_tab(&mut app, Tab::Solve);
        make(&mut app, Edit::paint(place, 'R'));
        actions::undo::run(&mut app, Command::LoadCheckpoint(place));
        assert_eq!(Tab::of(app.studio()), tab);
    }
}

#[test]
fn a_link_that_asks_for_the_answer_of_a_saved_design_leaves_it_as_it_is() {
    let memory = Memory::default();
    let grid = new_grid(&mut filled(&memory, SMALL), 1);
    let stored = memory.items.borrow().clone();
    let mut app = filled(&memory, "show=answer");
    for _ in 0..2 {
        assert!(app.studio().shows_asked_design());
        assert_eq!(on_show(&app).as_ref(), Some(&grid));
        app = memory.reload(&app);
        settle(&mut app);
    }
    assert_eq!(*memory.items.borrow(), stored);
}

#[test]
fn a_design_keeps_neither_saved_work_from_being_offered_nor_undo_from_showing_the_paint() {
    let memory = Memory::default();
    let query = format!("{SMALL}&mode=solve");
    let mut app = filled(&memory, &query);
    for cell in [0, 2] {
        make(&mut app, Edit::paint(cell, 'R'));
    }
    app.act(|workspace| workspace.reveal());
    settle(&mut app);
    assert!(filled(&memory, &query).notices.saved_work.clone().is_some());
    actions::undo::undo(&mut app);
    assert!(!app.current().is_revealed());
}

#[test]
fn a_wrong_link_is_put_right_by_the_rules_that_stood_in_for_it() {
    let mut app = tab("rules=grid-221");
    change_rules(&mut app, "grid-2213");
    assert_eq!(app.current().problem(), None);
}
