//! The modules of one bomb: their names, states and places.

use super::*;
use crate::app::actions;
use crate::app::preferences::Preference;
use crate::app::rail;
use crate::app::rail::State;
use crate::puzzle::board::Showing;
use crate::puzzle::mode::Mode;
use crate::workspace::answer;

fn switch(app: &mut App, by: isize) {
    let key = rail::module_along(app, by).unwrap();
    actions::visit::open_module(app, &key);
}

#[test]
fn a_module_goes_from_being_read_to_done() {
    let mut app = Memory::default().tab(Route::Home);
    actions::start::add_module(&mut app, Draco::KIND);
    assert_eq!(states(&app), [State::BeingRead]);
    type_on(&mut app, PLATE);
    assert_eq!(states(&app), [State::Stuck]);
    actions::bomb::set_edgework(&mut app, "G82DR9 11");
    assert_eq!(states(&app), [State::Ready]);
    app.act(Workspace::reveal);
    assert_eq!(states(&app), [State::BeingReadBack { line: 0 }]);
    actions::module::strike(&mut app);
    assert_eq!(states(&app), [State::Struck]);
    actions::bomb::supply(&mut app, Piece::Solved, "0").unwrap();
    actions::module::set_done(&mut app, true);
    actions::module::set_done(&mut app, true);
    assert_eq!(states(&app), [State::Done]);
    assert_eq!(edgework(&app), "G82DR9 ports=11 strikes=1 solved=1");
}

#[test]
fn modules_of_a_kind_are_numbered_until_they_are_named() {
    let mut app = plate_on(&Memory::default(), "");
    actions::start::add_module(&mut app, Ants::KIND);
    actions::start::add_module(&mut app, Draco::KIND);
    let names = |app: &App| Vec::from_iter(rail::rows(app).into_iter().map(|row| row.name));
    assert_eq!(
        names(&app),
        ["Draco Plate 1", "Game of Ants", "Draco Plate 2"]
    );
    app.act(|workspace| {
        workspace
            .change_module(|module, _| module.record.rename(" On the back "))
            .unwrap()
    });
    assert_eq!(names(&app)[2], "On the back");
    app.act(|workspace| {
        workspace
            .change_module(|module, _| module.record.rename(""))
            .unwrap()
    });
    assert_eq!(names(&app)[2], "Draco Plate 2");
}

#[test]
fn each_module_keeps_its_place_through_switches_and_reloads() {
    let memory = Memory::default();
    let mut app = plate_on(&memory, "G82DR9 11");
    app.act(Workspace::reveal);
    app.act(|workspace| answer::mark_line(workspace, 2));
    actions::start::add_module(&mut app, Ants::KIND);
    type_on(&mut app, EXAMPLE);
    actions::tabs::switch(&mut app, Mode::Solve);
    actions::start::add_module(&mut app, Ants::KIND);
    type_on(&mut app, "wkw");

    let mut app = memory.reload(&app);
    switch(&mut app, 1);
    assert_eq!(app.current().showing(), Showing::Answer);
    assert_eq!(answer::progress(app.current()).line(), 2);
    switch(&mut app, 1);
    assert_eq!(
        (app.current().mode(), app.current().showing()),
        (Mode::Solve, Showing::Work)
    );
    switch(&mut app, -2);
    assert_eq!(
        (app.current().mode(), &*app.current().game().text()),
        (Mode::Read, "wkw")
    );
}

#[test]
fn undo_takes_back_a_strike_with_its_count() {
    let mut app = plate_on(&Memory::default(), "G82DR9 11");
    app.act(Workspace::reveal);
    app.act(|workspace| answer::mark_line(workspace, 2));
    let before = answer::progress(app.current());
    actions::module::strike(&mut app);
    actions::undo::undo(&mut app);
    assert_eq!(answer::progress(app.current()), before);
    assert_eq!(app.bombs.shown().edgework().strikes.unwrap_or(0), 0);
}

#[test]
fn an_answer_shows_unasked_only_with_the_setting_and_a_whole_readout() {
    let (start, end) = PLATE.split_at(PLATE.len() - 1);
    for is_on in [false, true] {
        let mut app = Memory::default().tab(Route::blank(Draco::KIND));
        Preference::AnswersAtOnce.choose(&mut app, is_on);
        actions::bomb::set_edgework(&mut app, "G82DR9 11 seed=62995276");
        type_on(&mut app, start);
        assert!(app.current().answer().is_none());
        type_on(&mut app, end);
        assert_eq!(app.current().answer().is_some(), is_on);
    }
}

#[test]
fn only_a_generated_puzzle_plays_its_solution_at_once() {
    let mut app = example(&Memory::default());
    app.act(Workspace::reveal);
    assert_eq!(app.current().showing(), Showing::Answer);
    assert_eq!(
        answer::lit_spots(app.current()),
        answer::lines(app.current())[0].spots
    );
    actions::tabs::switch(&mut app, Mode::Generated);
    app.act(Workspace::reveal);
    assert_eq!(app.current().showing(), Showing::Film);
}

#[test]
fn a_module_is_not_ready_while_its_edgework_has_a_fault() {
    let app = plate_on(&Memory::default(), "G82DR9 11 seed=x");
    assert_eq!(
        State::of(&rail::modules(&app)[0], app.bombs.shown(), false),
        State::Stuck
    );
}

#[test]
fn undo_takes_back_solved_and_leaves_the_readout() {
    let mut app = plate_on(&Memory::default(), "G82DR9 11 solved=0");
    actions::module::set_done(&mut app, true);
    actions::undo::undo(&mut app);
    assert_eq!(states(&app), [State::Ready]);
    assert_eq!(app.bombs.shown().edgework().solved, Some(0));
}
