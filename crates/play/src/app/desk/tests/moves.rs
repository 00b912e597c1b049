//! Undo, checkpoints, corrections and scores.

use super::*;
use crate::puzzle::board::Showing;
use crate::puzzle::game::Command;
use crate::puzzle::help::Help;
use crate::puzzle::history::LONG_DEPTH;
use crate::testing::open;

#[test]
fn the_last_thousand_moves_can_be_undone() {
    let memory = Memory::default();
    let mut desk = example(&memory);
    flip(&mut desk, "E5");
    (0..LONG_DEPTH).for_each(|_| flip(&mut desk, "A1"));
    let mut desk = memory.reload(&desk);
    (0..LONG_DEPTH).for_each(|_| desk.undo());
    assert!(!desk.can_undo());
    assert_eq!(flipped(&desk), ["E5"]);
}

#[test]
fn loading_a_checkpoint_deletes_no_other_and_resets_can_be_undone() {
    let mut desk = example(&Memory::default());
    for cell in ["A1", "B1"] {
        flip(&mut desk, cell);
        desk.run(Command::SaveCheckpoint);
    }
    desk.run(Command::LoadCheckpoint(0));
    assert_eq!(flipped(&desk), ["A1"]);
    desk.run(Command::LoadCheckpoint(1));
    for reset in [Command::ResetCheckpoints, Command::ResetAll] {
        desk.run(reset);
        assert_eq!(desk.session().game().checkpoints(), 0);
        assert_eq!(
            desk.session().game().text().is_empty(),
            reset == Command::ResetAll
        );
        desk.undo();
        assert_eq!(desk.session().game().checkpoints(), 2);
        assert_eq!(flipped(&desk), ["A1", "B1"]);
    }
}

#[test]
fn a_correction_keeps_the_work_and_the_answer_follows_it() {
    let mut desk = example(&Memory::default());
    flip(&mut desk, "C3");
    desk.act(Session::reveal);
    let before = desk.session().answer().unwrap().text.clone();
    desk.act(|session| session.retype(&EXAMPLE.replace("D4N", "D4"), false));
    assert!(desk.session().answer().is_none() && !desk.session().is_asked());
    desk.act(|session| session.retype(&EXAMPLE.replace("D4N", "D4W"), false));
    assert_ne!(desk.session().answer().unwrap().text, before);
    assert_eq!(flipped(&desk), ["C3"]);
}

#[test]
fn a_readout_over_the_limit_is_refused_and_changes_nothing() {
    let mut desk = example(&Memory::default());
    let padded = |length| format!("{EXAMPLE:length$}");
    desk.act(|session| session.retype(&padded(10_000), true));
    assert!(desk.session().problem().is_none());
    desk.act(|session| session.retype(&padded(10_001), true));
    assert!(desk.session().problem().unwrap().text.contains("10,000"));
    assert_eq!(desk.session().game().readout().unwrap(), EXAMPLE);
}

#[test]
fn a_bad_link_says_why() {
    assert!(
        open::<Ants>("seed=x")
            .problem()
            .unwrap()
            .text
            .contains("seed")
    );
    assert!(open::<Ants>("read=wkw&mode=generated").is_asked());
    assert!(!open::<Ants>("read=").is_asked());
}

#[test]
fn a_win_is_scored_once() {
    let mut desk = Memory::default().tab(link::<Ants>("seed=1"));
    (0..7).for_each(|_| desk.tick());
    desk.act(Session::submit);
    while !desk.session().is_won() {
        desk.act(|session| session.help(Help::Step));
    }
    let helps = desk.session().attempt().helps;
    desk.undo();
    desk.run(Command::Redo);
    assert_eq!(scores(&desk), [score(7, 1, helps)]);
    desk.clear_times(Ants::KIND);
    assert!(scores(&desk).is_empty());
}

#[test]
fn undo_leaves_any_number_of_new_puzzles_and_redo_returns() {
    let mut desk = example(&Memory::default());
    flip(&mut desk, "A1");
    desk.new_puzzle();
    desk.act(|session| session.retype("wkw", false));
    desk.new_puzzle();
    desk.new_puzzle();
    let text = |desk: &Desk| desk.session().game().text();
    for expected in ["wkw", "", EXAMPLE] {
        desk.undo();
        assert_eq!(text(&desk), expected);
    }
    assert_eq!(flipped(&desk), ["A1"]);
    desk.redo();
    desk.redo();
    assert_eq!(text(&desk), "wkw");
}

#[test]
fn undo_and_redo_hide_a_solution_that_covers_their_move() {
    let mut desk = example(&Memory::default());
    flip(&mut desk, "A1");
    for (travel, cells) in [(Desk::undo as fn(&mut Desk), 0), (Desk::redo, 1)] {
        desk.act(Session::reveal);
        travel(&mut desk);
        assert!(!desk.session().is_revealed());
        assert_eq!(flipped(&desk).len(), cells);
    }

    // A correction shows in the answer itself.
    desk.act(Session::reveal);
    desk.act(|session| session.retype(&EXAMPLE.replace("D4N", "D4W"), true));
    desk.undo();
    assert_eq!(desk.session().showing(), Showing::Answer);
}
