//! Check my work, Hint and Step.

use super::recorded;
use crate::puzzle::board::Modifier;
use crate::puzzle::flips::Toggle;
use crate::puzzle::game::Command;
use crate::puzzle::help::{Help, Tone};
use crate::puzzles::ants::board::{Ants, Edit};
use crate::testing::player::Player;
use crate::testing::{ask, open, solving, state, step_to_the_end};
use crate::workspace::Workspace;
use solver::puzzles::ants::Moment;

/// The example's first Life step changes these cells.
const LIFE: &str = "A1 B1 C1 A2 D2 D4 B5 C5 D5";

fn example() -> Workspace {
    solving::<Ants>(Ants::KIND.descriptor.example, "")
}

/// Makes a move of each word: `B2` flips, `B2?` marks, and `1:B2E` puts ant 1 there.
fn play(workspace: &mut Workspace, moves: &str) {
    for word in moves.split(' ') {
        let edit = match (word.split_once(':'), word.strip_suffix('?')) {
            (Some((ant, to)), _) => Edit::Move(ant.parse::<u8>().unwrap() - 1, to.parse().ok()),
            (_, Some(cell)) => Toggle::Mark(cell.parse().unwrap()).into(),
            _ => Toggle::Flip(word.parse().unwrap()).into(),
        };
        workspace.edit::<Ants>(vec![edit]);
    }
}

fn verdict(moves: &str) -> String {
    let mut workspace = example();
    play(&mut workspace, moves);
    ask(&mut workspace, Help::Check)
}

fn set_board(workspace: &mut Workspace, moment: &Moment) {
    let (setup, work) = state::<Ants>(workspace);
    let flips = (setup.grid ^ work.cells.flipped ^ moment.grid)
        .iter()
        .map(Toggle::Flip);
    let walks = (0..)
        .zip(&moment.walkers)
        .flat_map(|(id, &walker)| Edit::walk(id, walker));
    workspace.edit::<Ants>(flips.map(Edit::from).chain(walks).collect());
}

#[test]
fn steps_solve_every_recorded_puzzle() {
    for readout in recorded("") {
        assert!(step_to_the_end(&mut solving::<Ants>(&readout, "")) > 0);
    }
}

#[test]
fn a_half_finished_step_is_no_mistake() {
    assert_eq!(
        verdict("D5 A1"),
        "Right so far. You're on the first Life step."
    );
    assert_eq!(
        verdict("D5? A1"),
        "Right so far. You're on the first Life step."
    );
    for moves in ["D4", "4:D3N", "D4 4:D3N", "D4 4:D3E", "B2 2:C2E 2:D2E"] {
        assert_eq!(
            verdict(&format!("{LIFE} {moves}")),
            "Right so far. You're on round 1.",
            "{moves}"
        );
    }
}

#[test]
fn it_does_not_matter_which_ant_is_which() {
    assert_eq!(
        verdict(&format!("{LIFE} 1:D3N 4:A2E")),
        "Right so far. You're on round 1."
    );
}

#[test]
fn the_first_mistake_is_named_and_nothing_more() {
    let skipped = LIFE.replace(" C5", "");
    for (moves, slip) in [
        (
            "A1 E5".into(),
            "the first Life step: E5 got the wrong colour",
        ),
        (
            "A1? E5?".into(),
            "the first Life step: the mark on E5 is wrong",
        ),
        (
            "E5 E1".into(),
            "the first Life step: E5 got the wrong colour",
        ),
        (
            "E5 E1 E5".into(),
            "the first Life step: E1 got the wrong colour",
        ),
        (format!("{LIFE} D4 4:E4E"), "round 1: ant 4 went wrong"),
        (
            format!("{LIFE} 4:gone"),
            "round 1: ant 4 should have stayed on the grid",
        ),
        (
            format!("{skipped} D4 4:D3N"),
            "the first Life step: C5 was missed",
        ),
        ("D4 4:D3N".into(), "the first Life step: A1 was missed"),
    ] {
        assert_eq!(
            verdict(&moves),
            format!("The first mistake is in {slip}."),
            "{moves}"
        );
    }
}

#[test]
fn a_hint_gives_the_reason_and_changes_nothing() {
    let mut workspace = example();
    assert_eq!(
        ask(&mut workspace, Help::Hint),
        "In the first Life step, look along row 1."
    );
    assert_eq!(
        ask(&mut workspace, Help::Hint),
        "In the first Life step, A1 was white with no white neighbours, so it turns black. Mark it for now."
    );
    assert!(!workspace.game().moves().can_undo());
    play(&mut workspace, LIFE);
    assert_eq!(
        ask(&mut workspace, Help::Hint),
        "In round 1, look at ant 1, on A2."
    );
    assert_eq!(
        ask(&mut workspace, Help::Hint),
        "Ant 1 flips A2 and steps east, to B2."
    );
}

#[test]
fn following_the_manual_is_never_blamed() {
    let mut excused = 0;
    for readout in recorded("plain-reading-differs") {
        let mut workspace = solving::<Ants>(&readout, "");
        let manual = workspace
            .game()
            .of::<Ants>()
            .solution()
            .unwrap()
            .manual
            .clone();
        for moment in manual.unwrap().moments() {
            set_board(&mut workspace, moment);
            let verdict = ask(&mut workspace, Help::Check);
            assert_ne!(
                workspace.advice().unwrap().tone,
                Tone::Mistake,
                "{readout}: {verdict}"
            );
        }
        excused +=
            usize::from(ask(&mut workspace, Help::Check).contains("You followed the manual"));
        step_to_the_end(&mut workspace);
    }
    assert!(excused > 20);
}

#[test]
fn on_the_module_only_submit_judges() {
    let mut workspace = open::<Ants>("seed=1");
    workspace.use_module_controls(true);
    play(&mut workspace, "A1");
    let entry = state::<Ants>(&workspace);
    workspace.submit();
    assert_eq!(
        (workspace.attempt().strikes, state::<Ants>(&workspace)),
        (1, entry)
    );
    step_to_the_end(&mut workspace);
    assert!(!workspace.is_won());
    workspace.submit();
    assert!(workspace.is_won());
}

#[test]
fn a_generated_puzzle_is_won_once_the_board_is_right() {
    let mut workspace = open::<Ants>("seed=1");
    assert!(!workspace.is_won());
    step_to_the_end(&mut workspace);
    assert!(workspace.is_won());
    play(&mut workspace, "A1");
    assert!(workspace.is_won() && !workspace.game().is_solved());
}

#[test]
fn settings_decide_the_ants_and_the_length() {
    for seed in 0..20 {
        for (choices, ants, rounds) in [([1, 1], 2, 1..=3), ([4, 2], 5, 8..=20)] {
            let workspace =
                crate::workspace::start::generated(Ants::KIND, seed, &choices, Default::default());
            let solution = workspace.game().of::<Ants>().solution().unwrap();
            assert_eq!(state::<Ants>(&workspace).0.ids().len(), ants);
            assert!(rounds.contains(&solution.rounds()));
        }
    }
}

#[test]
fn apply_marks_ends_a_life_step() {
    let mut player = Player::on::<Ants>(&format!(
        "read={}&mode=solve",
        Ants::KIND.descriptor.example
    ));
    player.takes("Mark");
    for cell in LIFE.split(' ').filter(|&cell| cell != "D4") {
        player.presses(cell, Modifier::Plain);
    }
    player.takes("Apply marks");
    let check = |player: &mut Player| {
        player
            .app
            .act(|workspace| ask(workspace, Help::Check))
            .unwrap()
    };
    assert_eq!(
        check(&mut player),
        "The first mistake is in the first Life step: D4 was missed."
    );
    player.presses("D4", Modifier::Plain);
    assert!(check(&mut player).starts_with("Right so far, if you meant to correct D4."));
}

#[test]
fn a_checkpoint_with_no_history_blames_nothing() {
    let mut workspace = example();
    play(&mut workspace, &format!("{LIFE} D4 4:E4E"));
    workspace.run(Command::SaveCheckpoint);
    workspace.run(Command::Reset);
    let mut saved: serde_json::Value =
        serde_json::from_str(workspace.game().moves().save().get()).unwrap();
    saved["checkpoints"][0]
        .as_object_mut()
        .unwrap()
        .remove("history")
        .unwrap();
    let saved = serde_json::value::to_raw_value(&saved).unwrap();
    workspace.change(|game| game.load(&saved)).unwrap();
    workspace.run(Command::LoadCheckpoint(0));
    assert!(ask(&mut workspace, Help::Check).contains("too many moves ago to find"));
    assert_eq!(workspace.advice().unwrap().subject, None);
    assert!(!ask(&mut workspace, Help::Hint).contains("round"));
    step_to_the_end(&mut workspace);
}

#[test]
fn steps_finish_after_the_last_mark_of_life_is_taken_off_again() {
    let mut workspace = open::<Ants>("seed=3273710374");
    (0..11).for_each(|_| workspace.help(Help::Step));
    play(&mut workspace, "E5?");
    step_to_the_end(&mut workspace);
}

#[test]
fn a_last_mark_on_an_ants_cell_is_not_taken_for_its_flip() {
    let marks = LIFE.replace(' ', "? ");
    assert_eq!(
        verdict(&format!("{marks}? B2?")),
        "The first mistake is in the first Life step: the mark on B2 is wrong."
    );
}
