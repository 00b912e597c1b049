//! Someone who slips once, and then follows the rules faithfully.

use super::recorded;
use crate::puzzle::flips::Toggle;
use crate::puzzle::game::Command;
use crate::puzzle::help::{Help, Tone};
use crate::puzzles::ants::board::{Ants, Edit};
use crate::puzzles::ants::fit::{Span, spans};
use crate::testing::{ask, solving, step_to_the_end};
use crate::workspace::Workspace;
use crate::workspace::hand_work;
use solver::puzzles::ants::{Cell, Event, Moment, Trace};

/// Longer games would only make these tests slow.
const MOST_MOMENTS: usize = 30;

fn trace(readout: &str) -> Trace {
    let workspace = solving::<Ants>(readout, "");
    workspace.game().of::<Ants>().solution().unwrap().traces()[0].clone()
}

/// Makes a move of each flip and of each ant's step. An ant flips its cell, and then walks.
fn played(readout: &str, moments: &[Moment]) -> Workspace {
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
        for cell in flips.iter() {
            workspace.edit::<Ants>(vec![Toggle::Flip(cell).into()]);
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
        "The first slip is in the first Life step: D2 was missed."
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

#[test]
fn every_wrong_cell_that_changes_the_outcome_is_named() {
    let (mut named, mut twins) = (0, 0);
    for readout in recorded("").iter().take(25) {
        let trace = trace(readout);
        for span in spans(&trace) {
            let flipped = trace.moments()[span.first].grid ^ trace.moments()[span.last].grid;
            let is_life = matches!(
                trace.moments()[span.last].event,
                Event::FirstLife | Event::LastLife
            );
            for cell in Cell::all().filter(|&cell| is_life || flipped.contains(cell)) {
                let mut moments = trace.astray(span.last, cell).moments().to_vec();
                // In a round, the flip is missed as the ant leaves, and so before any pushes.
                for moment in &mut moments[span.first + 1..span.last] {
                    if moment.event != Event::Turn {
                        moment.grid.flip(cell);
                    }
                }
                moments.truncate(MOST_MOMENTS);
                let mut workspace = played(readout, &moments);
                if span.last + 3 < MOST_MOMENTS && !workspace.game().is_solved() {
                    let verdict = ask(&mut workspace, Help::Check);
                    // Another slip can make the very same moves, and nothing then tells them apart.
                    let subject = workspace.advice().unwrap().subject;
                    if subject != Some(cell.index()) {
                        let blamed = Cell::numbered(subject.unwrap());
                        let end = moments.last().unwrap();
                        let is_twin = |other: Span| {
                            let astray = trace.astray(other.last, blamed);
                            astray.moments().iter().any(|moment| {
                                (moment.grid, &moment.walkers) == (end.grid, &end.walkers)
                            })
                        };
                        assert!(spans(&trace).any(is_twin), "{readout}: {verdict}");
                        twins += 1;
                    }
                    named += 1;
                }
            }
        }
    }
    assert!(named > 1000 && twins <= 1, "{twins} of {named}");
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
                let verdict = ask(&mut workspace, Help::Check);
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
