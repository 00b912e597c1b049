use super::collection::MOST_GRIDS;
use super::{Batch, Collector, Gallery};
use crate::app::desk::Desk;
use crate::app::route::Route;
use crate::puzzle::game::Command;
use crate::storage::backup;
use crate::studio::look::Palette;
use crate::studio::tab::Tab;
use crate::studio::testing::{SMALL, filled, new_grid, on_show, setup};
use crate::studio::worker::Server;
use crate::studio::{Edit, Setup};
use crate::testing::Memory;

const ROOMY: &str = "rules=8x8 R Y rows";

fn run_batch(gallery: &mut Gallery, desk: &mut Desk, seed: u64) {
    let (mut batch, request) = Batch::start(setup(desk), seed);
    let mut server = Server::default();
    let mut request = Some(request);
    while let Some(asked) = request {
        request = batch.on_reply(server.round_trip(&asked), gallery, desk);
    }
}

fn star_newest(gallery: &mut Gallery, desk: &mut Desk) -> u64 {
    let newest = gallery.listed(None)[0].clone();
    gallery.toggle_star(&newest, &setup(desk), desk);
    newest.id
}

#[test]
fn a_batch_adds_its_grids_and_leaves_the_board_alone() {
    let mut gallery = Gallery::default();
    let mut desk = filled(&Memory::default(), ROOMY);
    let before = setup(&desk);
    run_batch(&mut gallery, &mut desk, 1);
    let listed = gallery.listed(None);
    assert_eq!(
        (listed.len(), setup(&desk), desk.notice()),
        (24, before, None)
    );
    assert!(
        listed
            .iter()
            .all(|candidate| candidate.setup.status().grid().is_some())
    );
}

#[test]
fn a_batch_tells_of_rules_with_few_grids_or_none() {
    for (rules, grids, told) in [
        ("2x2 R Y rows columns", 2, "22 of the 24"),
        ("3x3 R Y rows", 0, "No grid is possible"),
    ] {
        let mut desk = filled(&Memory::default(), &format!("rules={rules}"));
        let mut gallery = Gallery::default();
        run_batch(&mut gallery, &mut desk, 1);
        assert_eq!(gallery.listed(None).len(), grids);
        assert!(desk.notice().unwrap().text.contains(told));
    }
}

#[test]
fn a_star_outlasts_the_limit_a_reset_and_a_move_to_another_browser() {
    let memory = Memory::default();
    let mut gallery = Gallery::default();
    let mut desk = filled(&memory, ROOMY);
    gallery.add(setup(&desk), &mut desk);
    let starred = star_newest(&mut gallery, &mut desk);
    for batch in 1..=4 {
        run_batch(&mut gallery, &mut desk, 100 * batch);
    }
    desk.run(Command::ResetAll);
    let mut elsewhere = memory.elsewhere().tab(Route::Home);
    elsewhere.import(&backup::export(&desk.store));
    for desk in [desk, elsewhere] {
        let loaded = Gallery::load(&desk.store);
        assert_eq!(loaded, gallery);
        assert_eq!(loaded.listed(None).len(), MOST_GRIDS + 1);
        assert!(loaded.find(starred).unwrap().is_starred);
    }
}

#[test]
fn a_tab_that_has_not_heard_of_a_star_does_not_clear_it() {
    let memory = Memory::default();
    let mut gallery = Gallery::default();
    let mut desk = filled(&memory, ROOMY);
    gallery.add(setup(&desk), &mut desk);
    let mut other = filled(&memory, ROOMY);
    let starred = star_newest(&mut Gallery::load(&other.store), &mut other);
    for batch in 1..=4 {
        run_batch(&mut gallery, &mut desk, 100 * batch);
    }
    assert!(Gallery::load(&desk.store).find(starred).unwrap().is_starred);
}

#[test]
fn a_candidate_is_shown_in_one_move_with_its_rules_and_in_the_present_look_if_that_fits() {
    let mut gallery = Gallery::default();
    let mut desk = filled(&Memory::default(), SMALL);
    let grid = new_grid(&mut desk, 1);
    gallery.add(setup(&desk), &mut desk);
    for (rules, palette) in [
        ("3x3 R Y B rows", Palette::Earth),
        ("2x2 G O rows", Palette::Classic),
    ] {
        let mut look = setup(&desk).look;
        look.take_palette(Palette::Earth);
        Edit::make_all(
            vec![Edit::Rules(rules.parse().unwrap()), Edit::Look(look)],
            &mut desk,
        );
        let before: Setup = setup(&desk);
        gallery.listed(None)[0].show(&mut desk);
        assert_eq!(
            (on_show(&desk).as_ref(), setup(&desk).look.palette),
            (Some(&grid), palette)
        );
        desk.undo();
        assert_eq!(setup(&desk), before);
    }
}

#[test]
fn a_damaged_record_is_left_out_and_left_alone() {
    let memory = Memory::default();
    let key = "cellmate:star:00000000000000ff";
    memory.items.borrow_mut().insert(key.into(), "{".into());
    assert_eq!(
        Gallery::load(&memory.tab(Route::Home).store),
        Gallery::default()
    );
    assert_eq!(memory.items.borrow()[key], "{");
}

#[test]
fn a_star_that_slips_off_and_on_keeps_its_look() {
    let mut gallery = Gallery::default();
    let mut desk = filled(&Memory::default(), ROOMY);
    gallery.add(setup(&desk), &mut desk);
    let id = star_newest(&mut gallery, &mut desk);
    Edit::Palette(Palette::Earth).make(&mut desk);
    for _ in 0..2 {
        star_newest(&mut gallery, &mut desk);
    }
    assert_eq!(
        gallery.find(id).unwrap().setup.look.palette,
        Palette::Classic
    );
    gallery.restyle(id, setup(&desk).look, &mut desk.store);
    assert_eq!(
        Gallery::load(&desk.store)
            .find(id)
            .unwrap()
            .setup
            .look
            .palette,
        Palette::Earth
    );
}

#[test]
fn full_storage_loses_no_grid_to_a_star_and_an_import_tells_of_stars_that_it_leaves_out() {
    let memory = Memory::default();
    let mut gallery = Gallery::default();
    let mut desk = filled(&memory, ROOMY);
    gallery.add(setup(&desk), &mut desk);
    memory.quota.set(Some(memory.bytes()));
    let id = star_newest(&mut gallery, &mut desk);
    assert!(
        Gallery::load(&memory.tab(Route::Home).store)
            .find(id)
            .is_some()
    );

    let full = memory.elsewhere();
    full.quota.set(Some(0));
    let mut importer = full.tab(Route::Home);
    importer.import(&backup::export(&desk.store));
    assert!(
        importer
            .notice()
            .unwrap()
            .text
            .contains("no room for 1 starred grid")
    );
}

#[test]
fn the_design_of_an_untouched_link_is_collected_with_the_first_move() {
    let mut collector = Collector::default();
    let mut desk = filled(&Memory::default(), ROOMY);
    let first = setup(&desk);
    assert_eq!(collector.follow(&desk, Some(first.clone())), []);
    new_grid(&mut desk, 1);
    assert_eq!(
        collector.follow(&desk, Some(setup(&desk))),
        [first, setup(&desk)]
    );
    assert_eq!(collector.follow(&desk, None), []);
}

#[test]
fn the_limit_is_told_before_a_batch_can_pass_it() {
    let mut gallery = Gallery::default();
    let mut desk = filled(&Memory::default(), ROOMY);
    let size = setup(&desk).rules.size();
    for (seed, limit) in [(1000, None), (2000, None), (3000, Some(MOST_GRIDS))] {
        run_batch(&mut gallery, &mut desk, seed);
        assert_eq!(gallery.near_limit(size, Batch::SIZE), limit);
    }
}

#[test]
fn the_program_keeps_the_rules_of_someone_who_has_candidates() {
    for (has_candidate, rows) in [(false, 8), (true, 16)] {
        let mut desk = filled(&Memory::default(), "");
        if has_candidate {
            Gallery::default().add(setup(&desk), &mut desk);
        }
        Tab::Program.open(&mut desk);
        assert_eq!(setup(&desk).rules.size().rows, rows);
    }
}
