use std::ops::Range;

use super::{Case, kinds, solution, some_of_each};
use crate::puzzle::game::Command;
use crate::puzzle::help::{Help, Spot, Tone};
use crate::puzzle::history::LONG_DEPTH;
use crate::puzzle::staged_grid::StagedGrid;
use crate::puzzle::staged_grid::solution::StagedSolution;
use crate::puzzle::staged_grid::work::Edit;
use crate::testing::{ask, solving_kind, step_to_the_end};
use crate::workspace::Workspace;
use crate::workspace::hand_work;
use solver::text::grid::{Face, differences};

#[test]
fn steps_solve_recorded_puzzles_and_the_work_says_so() {
    for case in some_of_each(25) {
        let mut workspace = case.workspace();
        assert!(!hand_work::is_worked_out(&workspace));
        let steps = step_to_the_end(&mut workspace);
        assert_eq!(
            hand_work::is_worked_out(&workspace),
            steps > 0,
            "{}",
            case.rest
        );
    }
}

#[test]
fn no_cell_changes_while_a_life_step_is_being_reasoned_about() {
    for case in some_of_each(10) {
        let mut workspace = case.workspace();
        let solution = solution(&workspace);
        while !workspace.game().is_solved() {
            let before = workspace.position::<StagedGrid>().scratch().grid;
            if ask(&mut workspace, Help::Step).contains("white neighbour") {
                assert_eq!(before, solution.grids[solution.grids.len() - 2]);
                assert_eq!(workspace.position::<StagedGrid>().scratch().grid, before);
            }
        }
    }
}

#[test]
fn a_wrong_table_is_named_even_if_the_grid_is_right() {
    for kind in kinds() {
        let mut workspace = solving_kind(
            kind,
            kind.descriptor.example,
            kind.example_bomb().unwrap_or(""),
        );
        let Some(entry) = solution(&workspace).rules.entry(0) else {
            continue;
        };
        step_to_the_end(&mut workspace);
        workspace.edit::<StagedGrid>(vec![Edit::Note(0, Some(1 - entry.option))]);
        assert!(ask(&mut workspace, Help::Check).contains("in the table"));
        assert_eq!(workspace.advice().unwrap().tone, Tone::Mistake);
        workspace.help(Help::Step);
        assert!(ask(&mut workspace, Help::Check).starts_with("Everything is right"));
    }
}

#[test]
fn each_stage_that_was_reached_can_be_gone_back_to() {
    for kind in kinds() {
        let mut workspace = solving_kind(
            kind,
            kind.descriptor.example,
            kind.example_bomb().unwrap_or(""),
        );
        assert!(
            hand_work::listed_stages(&workspace)[1..]
                .iter()
                .all(|later| later.start.is_none())
        );
        step_to_the_end(&mut workspace);
        for (place, stage) in hand_work::listed_stages(&workspace).into_iter().enumerate() {
            workspace.run(Command::GoBack(stage.start.unwrap()));
            assert!(
                hand_work::listed_stages(&workspace)[place].is_present,
                "{}",
                stage.name
            );
            workspace.run(Command::Undo);
            assert!(workspace.game().is_solved());
        }
    }
}

#[test]
fn a_stage_that_changes_nothing_is_not_given_away() {
    for case in some_of_each(100) {
        assert!(
            hand_work::listed_stages(&case.workspace())[0].is_present,
            "{}",
            case.rest
        );
    }
}

/// Makes each stage's changes one move at a time.
fn work_through(workspace: &mut Workspace, solution: &StagedSolution, stages: Range<usize>) {
    for stage in stages {
        for cell in differences(&solution.grids[stage], &solution.grids[stage + 1]) {
            paint(workspace, cell, solution.grids[stage + 1][cell]);
        }
    }
}

fn paint(workspace: &mut Workspace, cell: Spot, face: Face) {
    workspace.edit::<StagedGrid>(vec![Edit::Paint(cell, Some(face))]);
}

#[test]
fn the_longest_walk_keeps_its_stages_and_an_older_slip_is_not_guessed_at() {
    let stages = |case: &Case| solution(&case.workspace()).rules.stages();
    let mut workspace = some_of_each(500).max_by_key(stages).unwrap().workspace();
    let solution = solution(&workspace);
    assert!(solution.rules.stages() > 300);
    work_through(&mut workspace, &solution, 0..solution.rules.stages());
    assert!(
        hand_work::listed_stages(&workspace)
            .iter()
            .all(|stage| stage.start.is_some())
    );

    workspace.run(Command::Reset);
    work_through(&mut workspace, &solution, 0..3);
    for paint_as in [Face::WHITE, Face::BLACK].repeat(LONG_DEPTH) {
        paint(&mut workspace, 0, paint_as);
    }
    assert!(ask(&mut workspace, Help::Check).contains("too many moves ago to find"));
    assert_eq!(workspace.advice().unwrap().subject, None);
}

#[test]
fn work_that_a_solve_or_a_strike_has_overtaken_is_said_to_have_been_right() {
    let mut overtaken = 0;
    for case in some_of_each(30).filter(|case| case.kind.goes_stale()) {
        let (mut workspace, solution) = (case.workspace(), solution(&case.workspace()));
        work_through(&mut workspace, &solution, 0..solution.rules.stages());
        let start = workspace.game().edgework().clone();
        let mut later = [start.clone(), start];
        later[0].solved = later[0].solved.map(|solved| solved + 1);
        later[1].strikes = later[1].strikes.map(|strikes| strikes + 1);
        for (edgework, event) in later.into_iter().zip(["solve", "strike"]) {
            workspace.change_module(|_, game| game.set_edgework(edgework));
            let verdict = ask(&mut workspace, Help::Check);
            if workspace.advice().unwrap().tone == Tone::Mistake {
                let excuse = format!("Your work was right before the last {event},");
                assert!(verdict.starts_with(&excuse), "{verdict}");
                overtaken += 1;
            }
        }
    }
    assert!(overtaken > 10, "{overtaken}");
}

#[test]
fn work_for_counts_that_the_bomb_never_had_is_a_slip() {
    let mut slips = 0;
    for case in some_of_each(30).filter(|case| case.kind.goes_stale()) {
        let mut workspace = case.workspace();
        let position = workspace.position::<StagedGrid>();
        let unstruck = position.edgework.before_last_strike();
        let wrong = position
            .module()
            .solution(position.setup, &unstruck)
            .unwrap();
        if wrong.answer() != solution(&workspace).answer() {
            work_through(&mut workspace, &wrong, 0..wrong.rules.stages());
            let verdict = ask(&mut workspace, Help::Check);
            assert!(
                verdict.starts_with("The first mistake is in the colour step"),
                "{verdict}"
            );
            slips += 1;
        }
    }
    assert!(slips > 2, "{slips}");
}
