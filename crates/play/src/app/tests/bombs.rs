//! New bomb, past bombs, and links to a whole bomb.

use super::*;
use crate::app::Bookmark;
use crate::app::actions;
use crate::app::bombs::Ownership;
use crate::app::rail;
use crate::puzzle::mode::Mode;
use crate::workspace::entry;
use solver::text::link::Link;

fn whole_link() -> Link {
    Link::to("bomb")
        .with("bomb", Some("G82DR9 ports=11"))
        .with("module", Some(format!("draco-plate:{PLATE}")))
        .with("module", Some(format!("game-of-ants:{EXAMPLE}")))
        .with("module", Some(format!("draco-plate:{OTHER_PLATE}")))
}

#[test]
fn new_bomb_puts_the_old_one_away_whole_and_undo_brings_it_back() {
    let memory = Memory::default();
    let mut app = example(&memory);
    actions::bomb::set_edgework(&mut app, "AB1CD2 3");
    flip(&mut app, "A1");
    actions::tabs::switch(&mut app, Mode::Generated);
    flip(&mut app, "B1");
    actions::tabs::switch(&mut app, Mode::Solve);
    actions::bomb::new_bomb(&mut app);
    assert!(app.bombs.shown().has_no_edgework() && rail::modules(&app).is_empty());
    assert!(entry::is_blank(
        memory.tab(link::<Ants>("mode=read")).current()
    ));
    assert_eq!(flipped(&memory.tab(link::<Ants>("mode=generated"))), ["B1"]);

    let mut reloaded = memory.reload(&app);
    let past: Vec<_> = reloaded.bombs.past(&reloaded.saves).collect();
    assert_eq!((past.len(), past[0].modules), (1, 1));
    actions::visit::open_bomb(&mut reloaded, past[0].id);
    assert_eq!(edgework(&reloaded), "AB1CD2 ports=3");

    actions::undo::undo(&mut app);
    assert_eq!(app.bombs.ownership(), Ownership::Players);
    assert_eq!(
        (app.bombs.shown().line.text(), flipped(&app)),
        ("AB1CD2 3", vec!["A1".into()])
    );
}

#[test]
fn new_bomb_loses_nothing_however_full_storage_is() {
    for percent_full in [88, 100] {
        let memory = Memory::default();
        let mut app = plate_on(&memory, "AB1CD2 3");
        for _ in 0..20 {
            actions::start::add_module(&mut app, Draco::KIND);
            paste_over(&mut app, OTHER_PLATE);
        }
        let modules = readouts(&app);
        memory.quota.set(Some(memory.bytes() * 100 / percent_full));
        actions::bomb::new_bomb(&mut app);

        let mut app = memory.reload(&app);
        let bomb = app.saves.library().bombs()[0].bomb.id;
        actions::visit::open_bomb(&mut app, bomb);
        assert_eq!(
            (readouts(&app), &*edgework(&app)),
            (modules, "AB1CD2 ports=3")
        );
    }
}

#[test]
fn every_tab_on_a_bomb_follows_it() {
    let memory = Memory::default();
    let mut home = memory.tab(Route::Home);
    let mut first = plate_on(&memory, "AB1CD2 3");
    hear_all(&mut home, &memory);
    assert_eq!(readouts(&home), [PLATE]);

    actions::bomb::set_edgework(&mut home, "G82DR9 11");
    hear_all(&mut first, &memory);
    assert_eq!(edgework(&first), "G82DR9 ports=11");

    actions::bomb::new_bomb(&mut first);
    hear_all(&mut home, &memory);
    assert!(home.bombs.shown().has_no_edgework() && rail::modules(&home).is_empty());
}

#[test]
fn a_bombs_link_stores_nothing_until_one_module_changes_and_then_all() {
    let memory = Memory::default();
    let mut app = memory.tab(whole_link());
    let key = rail::module_along(&app, 1).unwrap();
    actions::visit::open_module(&mut app, &key);
    app.act(Workspace::reveal);

    assert_eq!(rail::share(&app), whole_link());

    let bookmark = Bookmark::of(&app);
    let mut app = App::new(Box::new(memory.clone()));
    actions::visit::visit(&mut app, &whole_link().into(), Some(bookmark));
    assert_eq!(
        (app.current().kind, app.current().is_revealed()),
        (Ants::KIND, true)
    );
    assert!(memory.items.borrow().is_empty());

    flip(&mut app, "A1");
    let app = memory.reload(&app);
    assert_eq!(readouts(&app), [PLATE, EXAMPLE, OTHER_PLATE]);
    assert_eq!(app.bombs.ownership(), Ownership::Linked);
}

#[test]
fn taking_a_links_bomb_puts_the_players_away_with_its_modules() {
    let memory = Memory::default();
    let mut app = plate_on(&memory, "AB1CD2 3");
    let players_key = app.open_key().unwrap().to_owned();
    actions::visit::visit(&mut app, &whole_link().into(), None);
    actions::bomb::take_bomb(&mut app);

    let mut home = memory.tab(Route::Home);
    assert_eq!(rail::share(&home), whole_link());
    actions::visit::open_saved(&mut home, &players_key);
    assert_eq!(
        (&*edgework(&home), home.bombs.ownership()),
        ("AB1CD2 ports=3", Ownership::Past)
    );

    actions::undo::undo(&mut app);
    assert_eq!(
        memory.tab(Route::Home).bombs.shown().line.text(),
        "AB1CD2 3"
    );
}

#[test]
fn a_bad_link_to_a_bomb_says_why() {
    let too_many = "module=the-crule:&".repeat(501);
    for (query, cause) in [("module=color-grid:R.", "“color-grid”"), (&too_many, "500")] {
        let app = Memory::default().tab(Link::parse(&format!("#/bomb?{query}")));
        assert!(
            app.navigation
                .preview
                .problem
                .as_ref()
                .unwrap()
                .text
                .contains(cause)
        );
    }
}

#[test]
fn a_kind_alone_opens_the_puzzle_last_in_hand_unless_it_was_put_away() {
    let memory = Memory::default();
    let mut app = memory.tab(whole_link());
    app.save_open();
    assert_eq!(edgework(&memory.tab(link::<Draco>(""))), "G82DR9 ports=11");
    actions::bomb::new_bomb(&mut app);
    assert!(entry::is_blank(memory.tab(link::<Draco>("")).current()));
}
