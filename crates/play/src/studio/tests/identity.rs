//! When a grid is the same grid: under new letters, and after New grid.

use crate::app::{App, actions};
use crate::studio::fill::Job;
use crate::studio::retyping::SeedTyping;
use crate::studio::testing::{change_rules, filled, make, on_show, scene, search, setup, tab};
use crate::studio::verdict::Verdict;
use crate::studio::{ColorGrid, Edit};
use crate::testing::Memory;

#[test]
fn a_new_letter_keeps_the_grid_the_pins_the_paint_and_the_look() {
    let mut app = tab("rules=2x2 R:hv Y:hv&read=R. ..&fill=RY YR&mode=read&names=Brick&colors=a33");
    let before = setup(&app);
    change_rules(&mut app, "2x2 K:hv Y:hv");
    let after = setup(&app);
    assert_eq!(on_show(&app).unwrap(), "KY YK");
    assert_eq!(after.pin_letters().to_string(), "K. ..");
    let work = app.current().position::<ColorGrid>().work;
    assert_eq!(work.paint.to_string(), "KY YK");
    let swatch = after.look.swatches(&after.rules).remove(0);
    assert_eq!(format!("{} {}", swatch.name, swatch.ink), "Brick #aa3333");
    assert_eq!(Job::wanted(app.studio(), None), None);
    actions::undo::undo(&mut app);
    assert_eq!(setup(&app), before);
}

#[test]
fn only_a_color_that_the_player_has_left_alone_takes_the_hue_of_its_new_letter() {
    let inks = |query: &str, rules| {
        let mut app = tab(&format!("rules=1x3 R Y X&{query}"));
        change_rules(&mut app, rules);
        let setup = setup(&app);
        let swatches = setup.look.swatches(&setup.rules).into_iter();
        Vec::from_iter(swatches.map(|swatch| swatch.ink.to_string())).join(" ")
    };
    assert_eq!(inks("", "1x3 K Y X"), "#db402e #f4c430 #2f6fdb");
    assert_eq!(inks("", "1x3 G Y X"), "#3aa655 #f4c430 #2f6fdb");
    assert_eq!(inks("names=Brick", "1x3 G Y X"), "#db402e #f4c430 #2f6fdb");
    assert_eq!(inks("", "1x3 B Y X"), "#db402e #f4c430 #2f6fdb");
}

#[test]
fn a_layout_with_clashes_outlasts_a_new_letter_and_a_new_order_is_no_renaming() {
    let mut app = tab("rules=1x3 N<=2 C K apart=NC&fill=NCK&mode=read");
    change_rules(&mut app, "1x3 Z<=2 C K apart=ZC");
    assert!(setup(&app).status().is_flawed());
    assert_eq!(setup(&app).design.grid.to_string(), "ZCK");
    change_rules(&mut app, "1x3 C Z<=2 K apart=ZC");
    assert_eq!(setup(&app).design.grid.to_string(), "ZCK");
}

/// Presses New grid, and gives the verdict.
fn press_new_grid(app: &mut App, seed: u64) -> Verdict {
    app.in_studio(|studio| studio.search(seed));
    let mut fill = search(app, 100);
    app.in_studio(|studio| SeedTyping::default().apply(&mut fill, studio));
    Verdict::of(app.studio(), Some(&fill), &setup(app).status(), &scene(app)).unwrap()
}

#[test]
fn new_grid_gives_another_grid_or_says_that_there_is_none() {
    let mut app = filled(&Memory::default(), "rules=2x2 R Y rows columns");
    for seed in 0..8 {
        let before = on_show(&app);
        assert!(matches!(
            press_new_grid(&mut app, seed),
            Verdict::Success(_)
        ));
        assert_ne!(on_show(&app), before);
    }
    make(&mut app, Edit::Pins("R. ..".parse().unwrap()));
    press_new_grid(&mut app, 8);
    let before = setup(&app);
    assert_eq!(
        press_new_grid(&mut app, 9),
        Verdict::Guide("Your pins leave only this grid. Unpin some to get another.")
    );
    assert_eq!(setup(&app), before);
}
