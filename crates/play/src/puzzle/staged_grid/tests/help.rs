use std::ops::Range;

use super::{Case, kinds, solution, some_of_each};
use crate::app::session::Session;
use crate::puzzle::Position;
use crate::puzzle::game::Command;
use crate::puzzle::help::{Help, Spot, Tone};
use crate::puzzle::history::LONG_DEPTH;
use crate::puzzle::staged_grid::solution::StagedSolution;
use crate::puzzle::staged_grid::work::Edit;
use crate::puzzle::staged_grid::{StagedGrid, advice};
use crate::testing::{ask, solving_kind, step_to_the_end};
use solver::text::grid::{Face, differences};

#[test]
fn steps_solve_recorded_puzzles_and_the_work_says_so() {
    for case in some_of_each(25) {
        let mut session = case.session();
        assert!(!session.is_worked_out());
        let steps = step_to_the_end(&mut session);
        assert_eq!(session.is_worked_out(), steps > 0, "{}", case.rest);
    }
}

#[test]
fn no_cell_changes_while_a_life_step_is_being_reasoned_about() {
    for case in some_of_each(10) {
        let mut session = case.session();
        let solution = solution(&session);
        while !session.game().is_solved() {
            let before = session.position::<StagedGrid>().unwrap().scratch().grid;
            if ask(&mut session, Help::Step).contains("white neighbour") {
                assert_eq!(before, solution.grids[solution.grids.len() - 2]);
                assert_eq!(
                    session.position::<StagedGrid>().unwrap().scratch().grid,
                    before
                );
            }
        }
    }
}

#[test]
fn a_wrong_table_is_named_even_if_the_grid_is_right() {
    for kind in kinds() {
        let mut session = solving_kind(
            kind,
            kind.descriptor.example,
            kind.example_bomb.unwrap_or(""),
        );
        let Some(entry) = solution(&session).rules.entry(0) else {
            continue;
        };
        step_to_the_end(&mut session);
        session.edit::<StagedGrid>(vec![Edit::Note(0, Some(1 - entry.option))], false);
        assert!(ask(&mut session, Help::Check).contains("in the table"));
        assert_eq!(session.advice().unwrap().tone, Tone::Mistake);
        session.help(Help::Step);
        assert!(ask(&mut session, Help::Check).starts_with("Everything is right"));
    }
}

#[test]
fn each_stage_that_was_reached_can_be_gone_back_to() {
    for kind in kinds() {
        let mut session = solving_kind(
            kind,
            kind.descriptor.example,
            kind.example_bomb.unwrap_or(""),
        );
        assert!(
            session.listed_stages()[1..]
                .iter()
                .all(|later| later.start.is_none())
        );
        step_to_the_end(&mut session);
        for (place, stage) in session.listed_stages().into_iter().enumerate() {
            session.run(Command::GoBack(stage.start.unwrap()));
            assert!(session.listed_stages()[place].is_present, "{}", stage.name);
            session.run(Command::Undo);
            assert!(session.game().is_solved());
        }
    }
}

#[test]
fn a_stage_that_changes_nothing_is_not_given_away() {
    for case in some_of_each(100) {
        assert!(
            case.session().listed_stages()[0].is_present,
            "{}",
            case.rest
        );
    }
}

/// Makes each stage's changes one move at a time.
fn work_through(session: &mut Session, solution: &StagedSolution, stages: Range<usize>) {
    for stage in stages {
        for cell in differences(&solution.grids[stage], &solution.grids[stage + 1]) {
            paint(session, cell, solution.grids[stage + 1][cell]);
        }
    }
}

fn paint(session: &mut Session, cell: Spot, face: Face) {
    session.edit::<StagedGrid>(vec![Edit::Paint(cell, Some(face))], false);
}

#[test]
fn the_longest_walk_keeps_its_stages_and_an_older_slip_is_not_guessed_at() {
    let stages = |case: &Case| solution(&case.session()).rules.stages();
    let mut session = some_of_each(500).max_by_key(stages).unwrap().session();
    let solution = solution(&session);
    assert!(solution.rules.stages() > 300);
    work_through(&mut session, &solution, 0..solution.rules.stages());
    assert!(
        session
            .listed_stages()
            .iter()
            .all(|stage| stage.start.is_some())
    );

    session.run(Command::Reset);
    work_through(&mut session, &solution, 0..3);
    for paint_as in [Face::WHITE, Face::BLACK].repeat(LONG_DEPTH) {
        paint(&mut session, 0, paint_as);
    }
    assert!(ask(&mut session, Help::Check).contains("older than the moves that are kept"));
    assert_eq!(session.advice().unwrap().subject, None);
}

#[test]
fn work_that_a_solve_or_a_strike_has_overtaken_is_said_to_have_been_right() {
    let mut overtaken = 0;
    for case in some_of_each(30).filter(|case| case.kind.goes_stale()) {
        let (mut session, solution) = (case.session(), solution(&case.session()));
        work_through(&mut session, &solution, 0..solution.rules.stages());
        let position = session.position::<StagedGrid>().unwrap();
        let mut later = [0, 1].map(|_| position.edgework.clone());
        later[0].solved = later[0].solved.map(|solved| solved + 1);
        later[1].strikes = later[1].strikes.map(|strikes| strikes + 1);
        for edgework in &later {
            let solution = position
                .module()
                .solution(position.setup, edgework)
                .unwrap();
            let verdict = advice::verdict(
                &Position {
                    edgework,
                    ..position
                },
                &solution,
            );
            if verdict.tone == Tone::Mistake {
                assert!(
                    verdict.text.starts_with("This work was right before"),
                    "{}",
                    verdict.text
                );
                overtaken += 1;
            }
        }
    }
    assert!(overtaken > 10, "{overtaken}");
}
