//! Undo, checkpoints, corrections and scores.

use super::*;
use crate::app::actions;
use crate::puzzle::board::Showing;
use crate::puzzle::game::Command;
use crate::puzzle::help::Help;
use crate::puzzle::history::LONG_DEPTH;
use crate::testing::open;

#[test]
fn the_last_thousand_moves_can_be_undone() {
    let memory = Memory::default();
    let mut app = example(&memory);
    flip(&mut app, "E5");
    (0..LONG_DEPTH).for_each(|_| flip(&mut app, "A1"));
    let mut app = memory.reload(&app);
    (0..LONG_DEPTH).for_each(|_| actions::undo::undo(&mut app));
    assert!(!actions::undo::can_undo(&app));
    assert_eq!(flipped(&app), ["E5"]);
}

#[test]
fn loading_a_checkpoint_deletes_no_other_and_resets_can_be_undone() {
    let mut app = example(&Memory::default());
    for cell in ["A1", "B1"] {
        flip(&mut app, cell);
        actions::undo::run(&mut app, Command::SaveCheckpoint);
    }
    actions::undo::run(&mut app, Command::LoadCheckpoint(0));
    assert_eq!(flipped(&app), ["A1"]);
    actions::undo::run(&mut app, Command::LoadCheckpoint(1));
    for reset in [Command::ResetCheckpoints, Command::ResetAll] {
        actions::undo::run(&mut app, reset);
        assert_eq!(app.current().game().moves().checkpoints(), 0);
        assert_eq!(
            app.current().game().text().is_empty(),
            reset == Command::ResetAll
        );
        actions::undo::undo(&mut app);
        assert_eq!(app.current().game().moves().checkpoints(), 2);
        assert_eq!(flipped(&app), ["A1", "B1"]);
    }
}

#[test]
fn a_correction_keeps_the_work_and_the_answer_follows_it() {
    let mut app = example(&Memory::default());
    flip(&mut app, "C3");
    app.act(Workspace::reveal);
    let before = app.current().answer().unwrap().text.clone();
    app.act(|workspace| workspace.correct(&EXAMPLE.replace("D4N", "D4")));
    assert!(app.current().answer().is_none() && !app.current().is_asked());
    app.act(|workspace| workspace.correct(&EXAMPLE.replace("D4N", "D4W")));
    assert_ne!(app.current().answer().unwrap().text, before);
    assert_eq!(flipped(&app), ["C3"]);
}

#[test]
fn a_readout_over_the_limit_is_refused_and_changes_nothing() {
    let mut app = example(&Memory::default());
    let padded = |length| format!("{EXAMPLE:length$}");
    app.act(|workspace| workspace.correct(&padded(10_000)));
    assert!(app.current().problem().is_none());
    app.act(|workspace| workspace.correct(&padded(10_001)));
    assert!(app.current().problem().unwrap().text.contains("10,000"));
    assert_eq!(app.current().game().readout().unwrap(), EXAMPLE);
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
    let mut app = Memory::default().tab(link::<Ants>("seed=1"));
    (0..7).for_each(|_| app.open.as_mut().unwrap().tick());
    app.act(Workspace::submit);
    while !app.current().is_won() {
        app.act(|workspace| workspace.help(Help::Step));
    }
    let helps = app.current().attempt().helps;
    actions::undo::undo(&mut app);
    actions::undo::run(&mut app, Command::Redo);
    assert_eq!(scores(&app), [score(7, 1, helps)]);
    actions::practice::clear_times(&mut app, Ants::KIND);
    assert!(scores(&app).is_empty());
}

#[test]
fn undo_leaves_any_number_of_new_puzzles_and_redo_returns() {
    let mut app = example(&Memory::default());
    flip(&mut app, "A1");
    actions::start::new_puzzle(&mut app);
    app.act(|workspace| workspace.correct("wkw"));
    actions::start::new_puzzle(&mut app);
    actions::start::new_puzzle(&mut app);
    let text = |app: &App| app.current().game().text();
    for expected in ["wkw", "", EXAMPLE] {
        actions::undo::undo(&mut app);
        assert_eq!(text(&app), expected);
    }
    assert_eq!(flipped(&app), ["A1"]);
    actions::undo::redo(&mut app);
    actions::undo::redo(&mut app);
    assert_eq!(text(&app), "wkw");
}

#[test]
fn undo_and_redo_hide_a_solution_that_covers_their_move() {
    let mut app = example(&Memory::default());
    flip(&mut app, "A1");
    for (travel, cells) in [
        (actions::undo::undo as fn(&mut App), 0),
        (actions::undo::redo, 1),
    ] {
        app.act(Workspace::reveal);
        travel(&mut app);
        assert!(!app.current().is_revealed());
        assert_eq!(flipped(&app).len(), cells);
    }

    // A correction shows in the answer itself.
    app.act(Workspace::reveal);
    app.act(|workspace| workspace.correct(&EXAMPLE.replace("D4N", "D4W")));
    actions::undo::undo(&mut app);
    assert_eq!(app.current().showing(), Showing::Answer);
}
