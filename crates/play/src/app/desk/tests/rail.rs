//! The modules of one bomb: their names, states and places.

use super::*;
use crate::app::preferences::Preference;
use crate::bomb::rail::State;
use crate::puzzle::board::Showing;
use crate::puzzle::mode::Mode;

fn states(desk: &Desk) -> Vec<State> {
    let modules = desk.modules();
    modules
        .iter()
        .map(|entry| State::of(entry, desk.bomb()))
        .collect()
}

fn switch(desk: &mut Desk, by: isize) {
    desk.open_module(&desk.module_along(by).unwrap());
}

#[test]
fn a_module_goes_from_being_read_to_done() {
    let mut desk = Memory::default().tab(Route::Home);
    desk.add_module(Draco::KIND);
    assert_eq!(states(&desk), [State::BeingRead]);
    type_on(&mut desk, PLATE);
    assert_eq!(states(&desk), [State::Stuck]);
    desk.set_edgework("G82DR9 11");
    assert_eq!(states(&desk), [State::Ready]);
    desk.act(Session::reveal);
    assert_eq!(states(&desk), [State::BeingReadBack { line: 0 }]);
    desk.strike();
    assert_eq!(states(&desk), [State::Struck]);
    desk.supply(Piece::Solved, "0").unwrap();
    desk.set_done(true);
    desk.set_done(true);
    assert_eq!(states(&desk), [State::Done]);
    assert_eq!(edgework(&desk), "G82DR9 ports=11 strikes=1 solved=1");
}

#[test]
fn modules_of_a_kind_are_numbered_until_they_are_named() {
    let mut desk = plate_on(&Memory::default(), "");
    desk.add_module(Ants::KIND);
    desk.add_module(Draco::KIND);
    let names = |desk: &Desk| Vec::from_iter(desk.rail().into_iter().map(|row| row.name));
    assert_eq!(
        names(&desk),
        ["Draco Plate 1", "Game of Ants", "Draco Plate 2"]
    );
    desk.act(|session| session.rename(" On the back "));
    assert_eq!(names(&desk)[2], "On the back");
    desk.act(|session| session.rename(""));
    assert_eq!(names(&desk)[2], "Draco Plate 2");
}

#[test]
fn each_module_keeps_its_place_through_switches_and_reloads() {
    let memory = Memory::default();
    let mut desk = plate_on(&memory, "G82DR9 11");
    desk.act(Session::reveal);
    desk.act(|session| session.mark_line(2));
    desk.add_module(Ants::KIND);
    type_on(&mut desk, EXAMPLE);
    desk.switch(Mode::Solve);
    desk.add_module(Ants::KIND);
    type_on(&mut desk, "wkw");

    let mut desk = memory.reload(&desk);
    switch(&mut desk, 1);
    assert_eq!(desk.session().showing(), Showing::Answer);
    assert_eq!(desk.session().progress().line(), 2);
    switch(&mut desk, 1);
    assert_eq!(
        (desk.session().mode(), desk.session().showing()),
        (Mode::Solve, Showing::Work)
    );
    switch(&mut desk, -2);
    assert_eq!(
        (desk.session().mode(), &*desk.session().game().text()),
        (Mode::Read, "wkw")
    );
}

#[test]
fn undo_takes_back_a_strike_with_its_count() {
    let mut desk = plate_on(&Memory::default(), "G82DR9 11");
    desk.act(Session::reveal);
    desk.act(|session| session.mark_line(2));
    let before = desk.session().progress();
    desk.strike();
    desk.undo();
    assert_eq!(desk.session().progress(), before);
    assert_eq!(desk.bomb().edgework().strikes.unwrap_or(0), 0);
}

#[test]
fn an_answer_shows_unasked_only_with_the_setting_and_a_whole_readout() {
    let (start, end) = PLATE.split_at(PLATE.len() - 1);
    for is_on in [false, true] {
        let mut desk = Memory::default().tab(Route::blank(Draco::KIND));
        desk.choose_preference(Preference::AnswersAtOnce, is_on);
        desk.set_edgework("G82DR9 11 seed=62995276");
        type_on(&mut desk, start);
        assert!(desk.session().answer().is_none());
        type_on(&mut desk, end);
        assert_eq!(desk.session().answer().is_some(), is_on);
    }
}

#[test]
fn only_a_generated_puzzle_plays_its_solution_at_once() {
    let mut desk = example(&Memory::default());
    desk.act(Session::reveal);
    assert_eq!(desk.session().showing(), Showing::Answer);
    assert_eq!(
        desk.session().lit_spots(),
        desk.session().read_back()[0].spots
    );
    desk.switch(Mode::Generated);
    desk.act(Session::reveal);
    assert_eq!(desk.session().showing(), Showing::Timeline);
}

#[test]
fn a_module_is_not_ready_while_its_edgework_has_a_fault() {
    let desk = plate_on(&Memory::default(), "G82DR9 11 seed=x");
    assert_eq!(State::of(&desk.modules()[0], desk.bomb()), State::Stuck);
}

#[test]
fn undo_takes_back_solved_and_leaves_the_readout() {
    let mut desk = plate_on(&Memory::default(), "G82DR9 11 solved=0");
    desk.set_done(true);
    desk.undo();
    assert_eq!(states(&desk), [State::Ready]);
    assert_eq!(desk.bomb().edgework().solved, Some(0));
}
