//! Check my work, Hint and Step.

use super::work_out;
use super::{BOMB, PLATE, recorded, solution};
use crate::puzzle::flips::Toggle;
use crate::puzzle::game::Command;
use crate::puzzle::help::{Help, Tone};
use crate::puzzle::staged_grid::tests::slips::check_slips;
use crate::puzzles::draco::board::Draco;
use crate::puzzles::draco::stage_rules;
use crate::puzzles::draco::words;
use crate::testing::check_through_a_checkpoint;
use crate::testing::{ask, solving, state, step_to_the_end};
use crate::workspace::Workspace;
use crate::workspace::hand_work;
use solver::puzzles::draco::Cells;

/// A move for each cell.
fn flip(workspace: &mut Workspace, cells: Cells) {
    cells
        .iter()
        .for_each(|cell| workspace.edit::<Draco>(vec![Toggle::Flip(cell).into()]));
}

#[test]
fn steps_solve_recorded_puzzles() {
    for mut workspace in recorded().take(120) {
        assert!(step_to_the_end(&mut workspace) > 0);
    }
}

#[test]
fn a_slip_in_the_life_step_is_not_taken_for_an_unfinished_flip() {
    let mut workspace = solving::<Draco>(PLATE, BOMB);
    let [flips, life] = [0, 1]
        .map(|index| solution(&workspace).trace()[index])
        .map(|moment| moment.before ^ moment.after);
    flip(&mut workspace, flips.iter().take(3).collect());
    assert_eq!(
        ask(&mut workspace, Help::Check),
        "Right so far. You're on Cyan's flip."
    );
    flip(&mut workspace, flips.iter().skip(3).collect());
    let slip = (flips & !life).iter().next().unwrap();
    flip(&mut workspace, [slip].into_iter().collect());
    assert_eq!(
        ask(&mut workspace, Help::Check),
        format!("The first mistake is in Cyan's Life step: {slip} got the wrong colour.")
    );
}

#[test]
fn of_two_slips_the_first_is_named() {
    for (moves, missed) in [
        (
            "G2 G3 A4 C4 D4 E4 F4 H4 G5 G6 G7 G8 G3 A4 F4 H4 G5 G8 B3 D3",
            "G1",
        ),
        (
            "G1 G2 G3 A4 C4 D4 E4 F4 H4 G5 G7 G8 G3 A4 F4 H4 G8 B3 D3",
            "G6",
        ),
    ] {
        let mut workspace =
            solving::<Draco>("1 183 173 234 96 124 154 9 G4 B4 E6", "LZ0VT7 ports=16");
        for cell in moves.split(' ') {
            flip(
                &mut workspace,
                [cell.parse().unwrap()].into_iter().collect(),
            );
        }
        assert_eq!(
            ask(&mut workspace, Help::Check),
            format!("The first mistake is in Cyan's flip: {missed} was missed.")
        );
    }
}

#[test]
fn a_flip_that_was_missed_is_named_after_the_next_stage_has_flipped_that_cell() {
    let mut workspace = solving::<Draco>("1 183 173 234 96 124 154 9 G4 B4 E6", "LZ0VT7 ports=16");
    let flips: Vec<_> = solution(&workspace)
        .trace()
        .iter()
        .map(|moment| moment.before ^ moment.after)
        .collect();
    let g5 = ["G5".parse().unwrap()].into_iter().collect();
    flip(&mut workspace, flips[0]);
    flip(&mut workspace, flips[1] ^ g5);
    let before = state::<Draco>(&workspace);
    flips[2..8]
        .iter()
        .for_each(|&cells| flip(&mut workspace, cells));
    assert_eq!(
        ask(&mut workspace, Help::Check),
        "The first mistake is in Cyan's Life step: G5 was missed."
    );
    let present = hand_work::listed_stages(&workspace)
        .into_iter()
        .find(|stage| stage.is_present);
    assert_eq!(present.unwrap().label.unwrap(), "Yellow's flips");

    workspace.run(Command::GoBack(
        workspace.advice().unwrap().way_back.unwrap(),
    ));
    assert_eq!(state::<Draco>(&workspace), before);
    flip(&mut workspace, g5);
    assert_eq!(
        ask(&mut workspace, Help::Check),
        "Right so far. You're on Magenta's flips."
    );
}

#[test]
fn every_wrong_cell_that_changes_the_outcome_is_named() {
    let solutions = recorded().take(40).map(|workspace| solution(&workspace));
    check_slips(solutions.map(|solution| stage_rules::staged(None, &solution, solution.trace())));
}

#[test]
fn help_goes_on_to_the_line_to_press() {
    let mut workspace = solving::<Draco>(PLATE, BOMB);
    step_to_the_end(&mut workspace);
    assert!(hand_work::is_worked_out(&workspace));
    assert!(ask(&mut workspace, Help::Hint).contains("which line to press"));
    for help in [Help::Hint, Help::Check, Help::Step] {
        let advice = ask(&mut workspace, help);
        assert!(
            advice.contains("that's column C. Press it from the top"),
            "{advice}"
        );
    }
}

#[test]
fn magenta_can_be_done_one_colored_cell_at_a_time() {
    for mut workspace in recorded().take(200) {
        for moment in solution(&workspace).trace() {
            flip(&mut workspace, moment.before ^ moment.after);
            let verdict = ask(&mut workspace, Help::Check);
            assert_eq!(
                workspace.advice().unwrap().tone,
                Tone::Good,
                "{verdict} in {}",
                workspace.share()
            );
        }
    }
}

#[test]
fn following_the_manual_is_never_blamed() {
    let mut excused = 0;
    for mut workspace in recorded().filter(|workspace| solution(workspace).manual.is_some()) {
        for moment in solution(&workspace).manual.unwrap() {
            flip(&mut workspace, moment.before ^ moment.after);
            let verdict = ask(&mut workspace, Help::Check);
            assert_ne!(workspace.advice().unwrap().tone, Tone::Mistake, "{verdict}");
            excused += usize::from(verdict.contains("You followed the manual"));
        }
        step_to_the_end(&mut workspace);
    }
    assert!(excused > 0);
}

#[test]
fn a_checkpoint_keeps_the_slip_of_every_stage() {
    let (mut slips, mut named) = (0, 0);
    for workspace in recorded().take(4) {
        let (solution, link) = (solution(&workspace), workspace.share());
        let plate = solution.plate;
        for (place, slipped) in solution.trace().iter().enumerate() {
            for cell in (slipped.aim & !plate.fixed).iter() {
                let mut workspace = Workspace::standalone(Draco::KIND, &link);
                let mut white = plate.white;
                for (now, moment) in solution.trace().iter().enumerate() {
                    let mut after = plate.after(moment.event, moment.aim, white);
                    if now == place {
                        after.flip(cell);
                    }
                    work_out(&mut workspace, moment.event, white ^ after);
                    white = after;
                }
                let verdict = check_through_a_checkpoint(&mut workspace);
                if white != solution.grid() {
                    assert!(verdict.contains(&cell.to_string()), "{cell}: {verdict}");
                    named += usize::from(verdict.contains(words::stage(slipped.event)));
                    slips += 1;
                }
            }
        }
    }
    // A flip at the turn of two stages goes to the later one.
    assert!(
        slips > 150 && 100 * named > 97 * slips,
        "{named} of {slips}"
    );
}
