//! What is stored and when, and what two tabs make of it.

use super::*;
use crate::app::desk::notice::Offer;
use crate::app::preferences::Preference;
use crate::puzzle::help::Help;
use crate::puzzle::mode::Mode;
use crate::storage::Refusal;

#[test]
fn a_link_stores_nothing_until_the_player_changes_something() {
    let memory = Memory::default();
    let mut desk = example(&memory);
    desk.act(Session::reveal);
    desk.switch(Mode::Read);
    desk.switch(Mode::Generated);
    desk.switch(Mode::Solve);
    desk.act(|session| session.help(Help::Hint));
    assert!(memory.items.borrow().is_empty());
    flip(&mut desk, "A1");
    assert_eq!(memory.tab(Route::Home).library().puzzles().len(), 1);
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
fn a_reload_resumes_the_work_and_the_same_address_in_a_new_tab_offers_it() {
    let memory = Memory::default();
    let mut first = example(&memory);
    flip(&mut first, "A1");
    let reloaded = memory.reload(&first);
    assert_eq!(
        (flipped(&reloaded), reloaded.offer()),
        (vec!["A1".into()], None)
    );

    let mut second = memory.tab(first.address().unwrap());
    assert!(matches!(second.offer(), Some(Offer::Resume(_))));
    second.take_offer();
    assert_eq!(flipped(&second), ["A1"]);
    assert_eq!(second.open_key(), first.open_key());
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
    assert_eq!(second.library().puzzles().len(), 1);
}

#[test]
fn looking_in_a_second_tab_forks_nothing_and_leaves_the_first_as_it_is() {
    let memory = Memory::default();
    let mut first = example(&memory);
    flip(&mut first, "A1");
    let mut second = memory.reload(&first);
    second.switch(Mode::Read);
    second.act(Session::reveal);
    hear_all(&mut first, &memory);
    flip(&mut first, "B1");
    for desk in [&first, &memory.reload(&first)] {
        assert_eq!(desk.session().mode(), Mode::Solve);
        assert!(!desk.session().is_revealed() && desk.notice().is_none());
        assert_eq!(desk.library().puzzles().len(), 1);
    }
}

#[test]
fn an_unreadable_save_is_told_of_and_left_alone() {
    type Damage = fn(&str) -> String;
    let damages: [(Damage, &str); 4] = [
        (|text| text[..40].into(), "can't be read"),
        (
            |text| text.replace("\"position\":1", "\"position\":9"),
            "can't be read",
        ),
        (|text| text.replace("\"flip\"", "\"flop\""), "can't be read"),
        (|_| r#"{"version":3,"else":[]}"#.into(), "newer release"),
    ];
    for (damage, cause) in damages {
        let memory = Memory::default();
        let mut desk = example(&memory);
        flip(&mut desk, "A1");
        let key = format!("cellmate:{}", desk.open_key().unwrap());
        let text = damage(&memory.items.borrow()[&key]);
        memory.items.borrow_mut().insert(key.clone(), text.clone());

        let mut desk = memory.reload(&desk);
        assert!(notice(&desk).contains(cause));
        flip(&mut desk, "B1");
        assert_eq!(memory.items.borrow()[&key], text);
        assert_eq!(flipped(&memory.reload(&desk)), ["B1"]);
    }
}

#[test]
fn work_that_storage_refused_is_saved_once_there_is_room() {
    let memory = Memory::default();
    memory.refusal.set(Some(Refusal::Full));
    let mut desk = example(&memory);
    flip(&mut desk, "A1");
    assert_eq!(desk.store.refusal(), Some(Refusal::Full));
    let key = desk.open_key().unwrap().to_owned();
    desk.new_puzzle();
    desk.open_saved(&key);
    assert_eq!(flipped(&desk), ["A1"]);

    memory.refusal.set(None);
    desk.set_edgework("AB1CD2");
    assert_eq!(desk.store.refusal(), None);
    assert_eq!(flipped(&memory.reload(&desk)), ["A1"]);
}

#[test]
fn choices_are_stored_as_plain_text() {
    let memory = Memory::default();
    let mut desk = memory.tab(link::<Ants>("seed=1"));
    desk.choose(0, 2);
    desk.choose_preference(Preference::Dark, true);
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
    other.set_edgework("G82DR9");
    flip(&mut other, "B1");
    let key = late.open_key().unwrap().to_owned();
    late.remove_puzzle(&key);
    late.undo();
    assert_eq!(flipped(&late), ["A1", "B1"]);
    assert_eq!(edgework(&late), "G82DR9");
}
