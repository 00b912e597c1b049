//! What is stored and when, and what two tabs make of it.

use super::*;
use crate::app::actions;
use crate::app::preferences::Preference;
use crate::puzzle::help::Help;
use crate::puzzle::mode::Mode;

#[test]
fn a_link_stores_nothing_until_the_player_changes_something() {
    let memory = Memory::default();
    let mut app = example(&memory);
    app.act(Workspace::reveal);
    actions::tabs::switch(&mut app, Mode::Read);
    actions::tabs::switch(&mut app, Mode::Generated);
    actions::tabs::switch(&mut app, Mode::Solve);
    app.act(|workspace| workspace.help(Help::Hint));
    assert!(memory.items.borrow().is_empty());
    flip(&mut app, "A1");
    assert_eq!(memory.tab(Route::Home).saves.library().puzzles().len(), 1);
}

#[test]
fn opening_a_link_again_overwrites_no_work() {
    let memory = Memory::default();
    let mut first = example(&memory);
    flip(&mut first, "A1");
    let mut second = example(&memory);
    assert!(flipped(&second).is_empty());
    flip(&mut second, "B1");
    assert_eq!(flipped(&memory.reload(&first)), ["A1"]);
    assert_eq!(flipped(&memory.tab(link::<Ants>(""))), ["B1"]);
}

#[test]
fn a_reload_resumes_the_work_and_its_link_offers_it() {
    let memory = Memory::default();
    let mut first = example(&memory);
    flip(&mut first, "A1");
    let reloaded = memory.reload(&first);
    assert_eq!(flipped(&reloaded), ["A1"]);
    assert_eq!(reloaded.notices.saved_work, None);

    let second = example(&memory);
    let offered = second.notices.saved_work.as_ref().unwrap();
    assert_eq!(Some(&*offered.key), first.open_key());
}

#[test]
fn two_tabs_on_one_puzzle_build_on_each_other() {
    let memory = Memory::default();
    let mut first = example(&memory);
    flip(&mut first, "A1");
    let mut second = memory.reload(&first);
    flip(&mut second, "B1");
    flip(&mut first, "C1");
    hear_all(&mut second, &memory);
    assert_eq!(flipped(&second), ["A1", "B1", "C1"]);
    assert_eq!(second.saves.library().puzzles().len(), 1);
}

#[test]
fn looking_in_a_second_tab_forks_nothing_and_leaves_the_first_as_it_is() {
    let memory = Memory::default();
    let mut first = example(&memory);
    flip(&mut first, "A1");
    let mut second = memory.reload(&first);
    actions::tabs::switch(&mut second, Mode::Read);
    second.act(Workspace::reveal);
    hear_all(&mut first, &memory);
    flip(&mut first, "B1");
    for app in [&first, &memory.reload(&first)] {
        assert_eq!(app.current().mode(), Mode::Solve);
        assert!(!app.current().is_revealed() && app.notices.notice().is_none());
        assert_eq!(app.saves.library().puzzles().len(), 1);
    }
}

#[test]
fn choices_are_stored_as_plain_text() {
    let memory = Memory::default();
    let mut app = memory.tab(link::<Ants>("seed=1"));
    actions::start::choose(&mut app, 0, 2);
    Preference::Dark.choose(&mut app, true);
    let items = memory.items.borrow();
    assert_eq!(items["cellmate:setting:game-of-ants:Ants"], "3");
    assert_eq!(items["cellmate:dark"], "true");
}

#[test]
fn a_tab_that_has_yet_to_hear_of_a_change_does_not_write_over_it() {
    let memory = Memory::default();
    let mut late = example(&memory);
    flip(&mut late, "A1");
    let mut other = memory.tab(Route::latest(Ants::KIND));
    actions::bomb::set_edgework(&mut other, "G82DR9");
    flip(&mut other, "B1");
    let key = late.open_key().unwrap().to_owned();
    actions::saves::remove_puzzle(&mut late, &key);
    actions::undo::undo(&mut late);
    assert_eq!(flipped(&late), ["A1", "B1"]);
    assert_eq!(edgework(&late), "G82DR9");
}
