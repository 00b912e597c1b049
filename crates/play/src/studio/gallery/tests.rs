use std::ops::ControlFlow;
use std::sync::Arc;

use super::collection::MOST_GRIDS;
use super::{Batch, Candidate, Collector, Gallery, Order};
use crate::app::App;
use crate::app::actions;
use crate::app::route::Route;
use crate::app::saves::backup;
use crate::puzzle::game::Command;
use crate::studio::look::{Look, Palette};
use crate::studio::tab::Tab;
use crate::studio::testing::{SMALL, filled, make, new_grid, on_show, setup};
use crate::studio::worker::Server;
use crate::studio::{Edit, Setup};
use crate::testing::Memory;

const ROOMY: &str = "rules=8x8 R Y rows";

fn run_batch(gallery: &mut Gallery, app: &mut App, seed: u64) -> Option<String> {
    let (mut batch, mut request) = Batch::start(setup(app), seed);
    let mut server = Server::default();
    loop {
        match batch.on_reply(server.round_trip(&request), gallery, &mut app.saves.store) {
            ControlFlow::Continue(next) => request = next,
            ControlFlow::Break(told) => return told,
        }
    }
}

fn star_newest(gallery: &mut Gallery, app: &mut App) -> u64 {
    let newest = gallery.listed(None)[0].clone();
    gallery.toggle_star(&newest, &setup(app), &mut app.saves.store);
    newest.id
}

#[test]
fn a_batch_adds_its_grids_and_leaves_the_board_alone() {
    let mut gallery = Gallery::default();
    let mut app = filled(&Memory::default(), ROOMY);
    let before = setup(&app);
    let told = run_batch(&mut gallery, &mut app, 1);
    let listed = gallery.listed(None);
    assert_eq!((listed.len(), setup(&app), told), (24, before, None));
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
        let mut app = filled(&Memory::default(), &format!("rules={rules}"));
        let mut gallery = Gallery::default();
        let text = run_batch(&mut gallery, &mut app, 1).unwrap();
        assert_eq!(gallery.listed(None).len(), grids);
        assert!(text.contains(told));
    }
}

#[test]
fn a_star_outlasts_the_limit_a_reset_and_a_move_to_another_browser() {
    let memory = Memory::default();
    let mut gallery = Gallery::default();
    let mut app = filled(&memory, ROOMY);
    gallery.add(setup(&app), &mut app.saves.store);
    let starred = star_newest(&mut gallery, &mut app);
    for batch in 1..=4 {
        run_batch(&mut gallery, &mut app, 100 * batch);
    }
    actions::undo::run(&mut app, Command::ResetAll);
    let mut elsewhere = memory.elsewhere().tab(Route::Home);
    actions::saves::import(&mut elsewhere, &backup::export(&app.saves.store));
    for app in [app, elsewhere] {
        let loaded = Gallery::load(&app.saves.store);
        assert_eq!(loaded, gallery);
        assert_eq!(loaded.listed(None).len(), MOST_GRIDS + 1);
        assert!(loaded.find(starred).unwrap().is_starred);
    }
}

#[test]
fn a_tab_that_has_not_heard_of_a_star_does_not_clear_it() {
    let memory = Memory::default();
    let mut gallery = Gallery::default();
    let mut app = filled(&memory, ROOMY);
    gallery.add(setup(&app), &mut app.saves.store);
    let mut other = filled(&memory, ROOMY);
    let starred = star_newest(&mut Gallery::load(&other.saves.store), &mut other);
    for batch in 1..=4 {
        run_batch(&mut gallery, &mut app, 100 * batch);
    }
    assert!(
        Gallery::load(&app.saves.store)
            .find(starred)
            .unwrap()
            .is_starred
    );
}

#[test]
fn a_candidate_is_shown_in_one_move_with_its_rules_and_in_the_present_look_if_that_fits() {
    let mut gallery = Gallery::default();
    let mut app = filled(&Memory::default(), SMALL);
    let grid = new_grid(&mut app, 1);
    gallery.add(setup(&app), &mut app.saves.store);
    for (rules, palette) in [
        ("3x3 R Y B rows", Palette::Earth),
        ("2x2 G O rows", Palette::Classic),
    ] {
        let mut look = setup(&app).look;
        look.take_palette(Palette::Earth);
        app.in_studio(|studio| {
            studio.edit([Edit::Rules(rules.parse().unwrap()), Edit::Look(look)])
        });
        let before: Setup = setup(&app);
        app.in_studio(|studio| gallery.listed(None)[0].show(&gallery, studio));
        assert_eq!(
            (on_show(&app).as_ref(), setup(&app).look.palette),
            (Some(&grid), palette)
        );
        actions::undo::undo(&mut app);
        assert_eq!(setup(&app), before);
    }
}

#[test]
fn a_look_comes_back_with_its_colors_even_to_a_starred_grid_and_after_a_reload() {
    let memory = Memory::default();
    let mut gallery = Gallery::default();
    let mut app = filled(&memory, "rules=2x2 G O rows");
    gallery.add(setup(&app), &mut app.saves.store);
    let other = gallery.listed(None).remove(0);
    app.in_studio(|studio| studio.edit([Edit::Rules("3x3 R Y B rows".parse().unwrap())]));
    new_grid(&mut app, 1);
    gallery.add(setup(&app), &mut app.saves.store);
    let own = gallery.listed(None).remove(0);
    gallery.toggle_star(&own, &setup(&app), &mut app.saves.store);

    let look: Look = "earth 2:1 name=RBrick width=90cm".parse().unwrap();
    app.in_studio(|studio| studio.edit([Edit::Look(look.clone())]));
    assert!(gallery.remember_look(&setup(&app), &mut app.saves.store));
    assert!(!gallery.remember_look(&setup(&app), &mut app.saves.store));
    let told = app.in_studio(|studio| other.show(&gallery, studio));
    assert!(told.unwrap().contains("keeps its own look"));
    assert_eq!(setup(&app).look, Look::default());

    let gallery = Gallery::load(&app.saves.store);
    app.in_studio(|studio| own.show(&gallery, studio));
    assert_eq!(setup(&app).look, look);
    assert_eq!(gallery.find(own.id).unwrap().setup.look, Look::default());
}

#[test]
fn a_damaged_record_is_left_out_and_left_alone() {
    let memory = Memory::default();
    let key = "cellmate:star:00000000000000ff";
    memory.items.borrow_mut().insert(key.into(), "{".into());
    assert_eq!(
        Gallery::load(&memory.tab(Route::Home).saves.store),
        Gallery::default()
    );
    assert_eq!(memory.items.borrow()[key], "{");
}

#[test]
fn a_star_that_slips_off_and_on_keeps_its_look() {
    let mut gallery = Gallery::default();
    let mut app = filled(&Memory::default(), ROOMY);
    gallery.add(setup(&app), &mut app.saves.store);
    let id = star_newest(&mut gallery, &mut app);
    make(&mut app, Edit::Palette(Palette::Earth));
    for _ in 0..2 {
        star_newest(&mut gallery, &mut app);
    }
    assert_eq!(
        gallery.find(id).unwrap().setup.look.palette,
        Palette::Classic
    );
    gallery.restyle(id, setup(&app).look, &mut app.saves.store);
    assert_eq!(
        Gallery::load(&app.saves.store)
            .find(id)
            .unwrap()
            .setup
            .look
            .palette,
        Palette::Earth
    );
}

#[test]
fn the_design_of_an_untouched_link_is_collected_with_the_first_move() {
    let mut collector = Collector::default();
    let mut app = filled(&Memory::default(), ROOMY);
    let first = setup(&app);
    assert_eq!(
        collector.follow(
            1,
            app.open.as_ref().unwrap().is_stored(),
            Some(first.clone())
        ),
        []
    );
    new_grid(&mut app, 1);
    assert_eq!(
        collector.follow(1, app.open.as_ref().unwrap().is_stored(), Some(setup(&app))),
        [first, setup(&app)]
    );
    assert_eq!(
        collector.follow(1, app.open.as_ref().unwrap().is_stored(), None),
        []
    );
}

#[test]
fn the_limit_is_told_before_a_batch_can_pass_it() {
    let mut gallery = Gallery::default();
    let mut app = filled(&Memory::default(), ROOMY);
    let size = setup(&app).rules.size();
    for (seed, limit) in [(1000, None), (2000, None), (3000, Some(MOST_GRIDS))] {
        run_batch(&mut gallery, &mut app, seed);
        assert_eq!(gallery.near_limit(size, Batch::SIZE), limit);
    }
}

#[test]
fn the_program_keeps_the_rules_of_someone_who_has_candidates() {
    for (has_candidate, rows) in [(false, 8), (true, 16)] {
        let mut app = filled(&Memory::default(), "");
        if has_candidate {
            Gallery::default().add(setup(&app), &mut app.saves.store);
        }
        actions::tabs::open_studio_tab(&mut app, Tab::Program);
        assert_eq!(setup(&app).rules.size().rows, rows);
    }
}

#[test]
fn the_oldest_candidates_make_way_for_a_star_and_an_import_tells_of_stars_that_it_leaves_out() {
    let memory = Memory::default();
    let mut gallery = Gallery::default();
    let mut app = filled(&memory, ROOMY);
    run_batch(&mut gallery, &mut app, 1);
    memory.quota.set(Some(memory.bytes()));
    new_grid(&mut app, 500);
    gallery.add(setup(&app), &mut app.saves.store);
    let id = star_newest(&mut gallery, &mut app);
    app.settle();
    let stored = Gallery::load(&memory.tab(Route::Home).saves.store).listed(None);
    assert!((15..24).contains(&stored.len()) && app.saves.store.refusal().is_none());
    assert_eq!(stored, gallery.listed(None)[..stored.len()]);
    assert!(stored[0].id == id && stored[0].is_starred);

    let full = memory.elsewhere();
    full.quota.set(Some(0));
    let mut importer = full.tab(Route::Home);
    actions::saves::import(&mut importer, &backup::export(&app.saves.store));
    let notice = importer.notices.notice().unwrap();
    assert!(notice.text.contains("no room for 1 puzzle, 1 starred grid"));
}

#[test]
fn a_star_and_a_look_that_were_given_elsewhere_come_back_with_an_import() {
    let memory = Memory::default();
    let mut app = filled(&memory, ROOMY);
    Gallery::default().add(setup(&app), &mut app.saves.store);
    let mut there = filled(&memory.elsewhere(), ROOMY);
    actions::saves::import(&mut there, &backup::export(&app.saves.store));
    let mut gallery = Gallery::load(&there.saves.store);
    let id = star_newest(&mut gallery, &mut there);
    for palette in [Palette::Classic, Palette::Earth] {
        make(&mut there, Edit::Palette(palette));
        gallery.restyle(id, setup(&there).look, &mut there.saves.store);
        actions::saves::import(&mut app, &backup::export(&there.saves.store));
        assert_eq!(Gallery::load(&app.saves.store), gallery);
    }
}

#[test]
fn each_order_puts_its_grid_first() {
    let sorted = |order: Order, grids: &[&str]| {
        let candidate = |grid: &&str| {
            let setup = format!("4x4 A B C D | | | asked,,{grid}").parse().unwrap();
            Arc::new(Candidate::new(setup, 0))
        };
        let mut candidates = Vec::from_iter(grids.iter().map(candidate));
        order.sort(&mut candidates);
        candidates[0].setup.design.grid.to_string()
    };
    let [plain, rows, columns, halves, mixed] = [
        "AABC DBCD CCAB DABD",
        "AAAA BBBB CCCC DDDD",
        "ABCD ABCD ABCD ABCD",
        "AAAA AAAB ACAB DAAA",
        "ABCD CDAB BADC DCBA",
    ];
    let all = [plain, rows, columns, halves, mixed];
    let firsts = Order::ALL.map(|order| sorted(order, &all));
    assert_eq!(
        [&firsts[0], &firsts[1], &firsts[2], &firsts[3], &firsts[5]],
        [plain, rows, columns, mixed, mixed]
    );
    assert_eq!(sorted(Order::LargePatches, &[mixed, plain, rows]), rows);

    // With no shared edge, cells two apart decide.
    let [across, down] = ["ABAB CDCD BABA DCDC", "ACBD BDAC ACBD BDAC"];
    assert_eq!(sorted(Order::Horizontal, &[down, across]), across);
    assert_eq!(sorted(Order::Vertical, &[across, down]), down);
}

#[test]
fn a_candidate_that_replaces_a_layouts_rules_says_so() {
    let mut app = filled(&Memory::default(), "rules=4x4 R Y B even");
    let earlier = Candidate::new(setup(&app), 0);
    assert_eq!(
        app.in_studio(|studio| earlier.show(&Gallery::default(), studio)),
        None
    );
    make(
        &mut app,
        Edit::Revise("4x4 R Y B even apart=RY".parse().unwrap()),
    );
    let told = app.in_studio(|studio| earlier.show(&Gallery::default(), studio));
    assert!(told.unwrap().contains("its own rules"));
}
