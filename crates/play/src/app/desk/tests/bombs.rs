//! New bomb, past bombs, and links to a whole bomb.

use super::*;
use crate::app::desk::ownership::Ownership;
use crate::puzzle::mode::Mode;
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
    let mut desk = example(&memory);
    desk.set_edgework("AB1CD2 3");
    flip(&mut desk, "A1");
    desk.switch(Mode::Generated);
    flip(&mut desk, "B1");
    desk.switch(Mode::Solve);
    desk.new_bomb();
    assert!(desk.bomb().has_no_edgework() && desk.modules().is_empty());
    assert!(memory.tab(link::<Ants>("mode=read")).session().is_blank());
    assert_eq!(flipped(&memory.tab(link::<Ants>("mode=generated"))), ["B1"]);

    let mut reloaded = memory.reload(&desk);
    let past: Vec<_> = reloaded.past_bombs().collect();
    assert_eq!((past.len(), past[0].modules), (1, 1));
    reloaded.open_bomb(past[0].id);
    assert_eq!(edgework(&reloaded), "AB1CD2 ports=3");

    desk.undo();
    assert_eq!(desk.ownership(), Ownership::Players);
    assert_eq!(
        (desk.bomb().line.text(), flipped(&desk)),
        ("AB1CD2 3", vec!["A1".into()])
    );
}

#[test]
fn new_bomb_loses_nothing_however_full_storage_is() {
    for percent_full in [88, 100] {
        let memory = Memory::default();
        let mut desk = plate_on(&memory, "AB1CD2 3");
        for _ in 0..20 {
            desk.add_module(Draco::KIND);
            paste_over(&mut desk, OTHER_PLATE);
        }
        let modules = readouts(&desk);
        memory.quota.set(Some(memory.bytes() * 100 / percent_full));
        desk.new_bomb();

        let mut desk = memory.reload(&desk);
        let bomb = desk.library().bombs()[0].bomb.id;
        desk.open_bomb(bomb);
        assert_eq!(
            (readouts(&desk), &*edgework(&desk)),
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

    home.set_edgework("G82DR9 11");
    hear_all(&mut first, &memory);
    assert_eq!(edgework(&first), "G82DR9 ports=11");

    first.new_bomb();
    hear_all(&mut home, &memory);
    assert!(home.bomb().has_no_edgework() && home.modules().is_empty());
}

#[test]
fn a_bombs_link_stores_nothing_until_one_module_changes_and_then_all() {
    let memory = Memory::default();
    let mut desk = memory.tab(whole_link());
    desk.open_module(&desk.module_along(1).unwrap());
    desk.act(Session::reveal);
    desk.act(|session| session.mark_line(2));
    assert_eq!(desk.share_bomb(), whole_link());

    let bookmark = desk.bookmark();
    let mut desk = Desk::new(Box::new(memory.clone()));
    desk.visit(&whole_link().into(), Some(bookmark));
    assert_eq!(
        (desk.session().kind, desk.session().progress().line()),
        (Ants::KIND, 2)
    );
    assert!(memory.items.borrow().is_empty());

    flip(&mut desk, "A1");
    let desk = memory.reload(&desk);
    assert_eq!(readouts(&desk), [PLATE, EXAMPLE, OTHER_PLATE]);
    assert_eq!(desk.ownership(), Ownership::Linked);
}

#[test]
fn taking_a_links_bomb_puts_the_players_away_with_its_modules() {
    let memory = Memory::default();
    let mut desk = plate_on(&memory, "AB1CD2 3");
    let players_key = desk.open_key().unwrap().to_owned();
    desk.visit(&whole_link().into(), None);
    desk.take_bomb();

    let mut home = memory.tab(Route::Home);
    assert_eq!(home.share_bomb(), whole_link());
    home.open_saved(&players_key);
    assert_eq!(
        (&*edgework(&home), home.ownership()),
        ("AB1CD2 ports=3", Ownership::Past)
    );

    desk.undo();
    assert_eq!(memory.tab(Route::Home).bomb().line.text(), "AB1CD2 3");
}

#[test]
fn a_bad_link_to_a_bomb_says_why() {
    let too_many = "module=the-crule:&".repeat(501);
    for (query, cause) in [("module=color-grid:R.", "“color-grid”"), (&too_many, "500")] {
        let desk = Memory::default().tab(Link::parse(&format!("#/bomb?{query}")));
        assert!(desk.link_problem().unwrap().text.contains(cause));
    }
}

#[test]
fn a_kind_alone_opens_the_puzzle_last_in_hand_unless_it_was_put_away() {
    let memory = Memory::default();
    let mut desk = memory.tab(whole_link());
    desk.keep();
    assert_eq!(edgework(&memory.tab(link::<Draco>(""))), "G82DR9 ports=11");
    desk.new_bomb();
    assert!(memory.tab(link::<Draco>("")).session().is_blank());
}
