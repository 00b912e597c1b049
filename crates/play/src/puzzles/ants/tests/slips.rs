//! Someone who slips once, and then follows the rules faithfully.

use super::recorded;
use crate::puzzle::course::Course;
use crate::puzzle::flips::Toggle;
use crate::puzzle::game::Command;
use crate::puzzle::help::{Help, Tone};
use crate::puzzles::ants::board::{Ants, Edit};
use crate::puzzles::ants::course::TraceCourse;
use crate::puzzles::ants::fit::{Item, Span, spans};
use crate::testing::{ask, check_through_a_checkpoint, mark_and_apply, solving, step_to_the_end};
use crate::workspace::Workspace;
use crate::workspace::hand_work;
use solver::puzzles::ants::{Cell, Event, Moment, Trace};

/// Longer games would only make these tests slow.
const MOST_MOMENTS: usize = 30;

fn trace(readout: &str) -> Trace {
    let workspace = solving::<Ants>(readout, "");
    workspace.game().of::<Ants>().solution().unwrap().traces()[0].clone()
}

fn played(readout: &str, moments: &[Moment]) -> Workspace {
    played_with(readout, moments, false)
}

/// Makes a move of each flip and of each ant's step. An ant flips its cell, and then walks.
fn played_with(readout: &str, moments: &[Moment], marks_life: bool) -> Workspace {
    let mut workspace = solving::<Ants>(readout, "");
    for pair in moments.windows(2) {
        let (before, now) = (&pair[0], &pair[1]);
        let mut flips = before.grid ^ now.grid;
        for (id, (&from, &to)) in (0..).zip(before.walkers.iter().zip(&now.walkers)) {
            if let Some(cell) = from
                .cell()
                .filter(|&cell| now.event == Event::Move && flips.contains(cell))
            {
                workspace.edit::<Ants>(vec![Toggle::Flip(cell).into()]);
                flips.flip(cell);
            }
            if from != to {
                workspace.edit::<Ants>(Edit::walk(id, to));
            }
        }
        if marks_life {
            mark_and_apply::<Ants, 5>(&mut workspace, flips);
        } else {
            flips
                .iter()
                .for_each(|cell| workspace.edit::<Ants>(vec![Toggle::Flip(cell).into()]));
        }
    }
    workspace
}

#[test]
fn a_cell_left_white_is_named_though_its_ant_has_flipped_it_since() {
    let readout = "kwwkw wkkwk kwkww wwkkk kkwwk B2E C5N D2W";
    let astray = trace(readout).astray(1, "D2".parse().unwrap());
    let mut workspace = played(readout, astray.moments());
    assert_eq!(
        ask(&mut workspace, Help::Check),
        "The first mistake is in the first Life step: D2 was missed."
    );
    workspace.run(Command::GoBack(
        workspace.advice().unwrap().way_back.unwrap(),
    ));
    assert!(hand_work::listed_stages(&workspace)[0].is_present);
    step_to_the_end(&mut workspace);
}

#[test]
fn that_cell_is_pointed_out_after_every_move_on_the_way() {
    let readout = "kwwkw wkkwk kwkww wwkkk kkwwk B2E C5N D2W";
    let cell: Cell = "D2".parse().unwrap();
    let moments = trace(readout).astray(1, cell).moments().to_vec();
    for end in 2..=moments.len() {
        let mut workspace = played(readout, &moments[..end]);
        let verdict = ask(&mut workspace, Help::Check);
        assert_eq!(
            workspace.advice().unwrap().subject,
            Some(cell.index()),
            "{end}: {verdict}"
        );
    }
}

/// The moments of someone who gets one cell wrong in a stage.
fn with_wrong_cell(trace: &Trace, span: Span, cell: Cell) -> Vec<Moment> {
    let mut moments = trace.astray(span.last, cell).moments().to_vec();
    // In a round, the flip is missed as the ant leaves, and so before any pushes.
    for moment in &mut moments[span.first + 1..span.last] {
        if moment.event != Event::Turn {
            moment.grid.flip(cell);
        }
    }
    moments.truncate(MOST_MOMENTS);
    moments
}

#[test]
fn a_life_step_that_was_right_is_not_blamed_for_the_flip_after_it() {
    let readout = "wwwww wwkkw kkkwk kkwkk wkwkk D2S C5N C2E D3S";
    let (trace, cell) = (trace(readout), "C5".parse().unwrap());
    let [life, round] = [0, 1].map(|stage| spans(&trace).nth(stage).unwrap());
    for (span, marks_life, stage) in [
        (round, false, "round 1"),
        (round, true, "round 1"),
        (life, true, "the first Life step"),
    ] {
        let mut workspace = played_with(readout, &with_wrong_cell(&trace, span, cell), marks_life);
        let expected = format!("The first mistake is in {stage}: C5 was missed.");
        assert_eq!(ask(&mut workspace, Help::Check), expected, "{marks_life}");
    }
}

#[test]
fn every_wrong_cell_that_changes_the_outcome_is_named_with_its_stage() {
    let mut named = 0;
    for readout in recorded("").iter().take(25) {
        let trace = trace(readout);
        let course = TraceCourse::new(trace.clone(), Vec::new());
        let spans = spans(&trace).take_while(|span| span.last + 3 < MOST_MOMENTS);
        for (stage, span) in spans.enumerate() {
            for cell in Cell::all().filter(|&cell| course.concerns(stage, Item::Cell(cell))) {
                let mut workspace =
                    played_with(readout, &with_wrong_cell(&trace, span, cell), true);
                if !workspace.game().is_solved() {
                    let verdict = check_through_a_checkpoint(&mut workspace);
                    let slip = format!("The first mistake is in {}: {cell} ", course.name(stage));
                    assert!(verdict.starts_with(&slip), "{readout}, {slip}: {verdict}");
                    named += 1;
                }
            }
        }
    }
    assert!(named > 1000, "{named}");
}

#[test]
fn a_push_that_is_missed_is_named_with_its_round() {
    let mut named = 0;
    for readout in recorded("").iter().take(120) {
        let trace = trace(readout);
        let course = TraceCourse::new(trace.clone(), Vec::new());
        let spans = spans(&trace).take_while(|span| span.last + 5 < MOST_MOMENTS);
        for (stage, span) in spans.enumerate() {
            for (_, astray) in course.unpushed(stage) {
                let mut moments = astray.moments().to_vec();
                if moments.last().unwrap().grid == trace.moments().last().unwrap().grid {
                    continue;
                }
                let left_at = moments[span.last].walkers.clone();
                // An ant that is left behind makes none of the pushes after that.
                for (walker, place) in left_at.into_iter().enumerate() {
                    let round = moments[span.first + 1..span.last].iter_mut();
                    let pushes = round.skip_while(|moment| {
                        moment.event == Event::Turn || moment.walkers[walker] != place
                    });
                    pushes.for_each(|moment| moment.walkers[walker] = place);
                }
                moments.truncate(MOST_MOMENTS);
                let mut workspace = played_with(readout, &moments, true);
                if !workspace.game().is_solved() {
                    let verdict = check_through_a_checkpoint(&mut workspace);
                    let slip = format!("The first mistake is in round {stage}: ant");
                    let is_excused = verdict.starts_with("You followed the manual");
                    assert!(
                        verdict.starts_with(&slip) || is_excused,
                        "{readout}, {slip}: {verdict}"
                    );
                    named += 1;
                }
            }
        }
    }
    assert!(named > 200, "{named}");
}

#[test]
fn an_ant_that_turns_the_wrong_way_is_named_however_far_it_walks_on() {
    let mut named = 0;
    for readout in recorded("").iter().take(60) {
        let trace = trace(readout);
        let turns = (0..trace.moments().len().min(15))
            .filter(|&at| trace.moments()[at].event == Event::Turn);
        for (at, walker) in turns
            .flat_map(|at| (0..trace.moments()[at].walkers.len()).map(move |walker| (at, walker)))
        {
            let facing = trace.moments()[at].walkers[walker].facing.right().right();
            let mut moments = trace
                .misturned(at - 1, walker, facing)
                .unwrap()
                .moments()
                .to_vec();
            moments.truncate(MOST_MOMENTS);
            let mut workspace = played(readout, &moments);
            if !workspace.game().is_solved() {
                let verdict = check_through_a_checkpoint(&mut workspace);
                let slip = format!(
                    "round {}: ant {} went wrong",
                    moments[at].round + 1,
                    walker + 1
                );
                assert!(verdict.contains(&slip), "{readout}, {slip}: {verdict}");
                named += 1;
            }
        }
    }
    assert!(named > 200, "{named}");
}

#[test]
fn faithful_work_is_never_blamed_and_lists_only_the_rounds_so_far() {
    for readout in recorded("").iter().take(60) {
        let moments = trace(readout).moments().to_vec();
        for end in 2..=moments.len().min(MOST_MOMENTS) {
            let mut workspace = played(readout, &moments[..end]);
            assert!(hand_work::listed_stages(&workspace).len() <= moments[end - 1].round + 3);
            let verdict = ask(&mut workspace, Help::Check);
            assert_eq!(
                workspace.advice().unwrap().tone,
                Tone::Good,
                "{readout}: {verdict}"
            );
        }
    }
}
