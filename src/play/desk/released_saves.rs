//! Saves that a release wrote. Every later one must open them whole, so they are never rewritten.

use super::Desk;
use crate::play::game::Command;
use crate::play::puzzle::Mode;
use crate::play::puzzles::PUZZLES;
use crate::play::testing::Memory;

/// In each puzzle the player made some moves, saved a checkpoint, made one more and undid it.
const VERSION_1: &str = include_str!("../../../tests/saves/version-1.json");

#[test]
fn each_puzzle_of_version_1_opens_with_its_history_and_its_checkpoint() {
    let mut desk = Desk::new(Box::new(Memory::default()));
    desk.import(VERSION_1);
    assert_eq!(desk.notice().unwrap().text, "Imported 8 new puzzles.");
    assert_eq!(desk.bomb(), "G82DR9 11");

    for (kind, mode) in PUZZLES
        .iter()
        .flat_map(|&kind| [(kind, Mode::Solve), (kind, Mode::Generated)])
    {
        let mut entries = desk.recent().iter();
        let entry = entries
            .find(|entry| entry.kind == kind && entry.summary.mode == mode)
            .unwrap();
        let (key, readout) = (entry.key.clone(), entry.summary.readout.clone());
        desk.open_saved(&key);
        assert_eq!(desk.session().mode(), mode, "{key}");
        let game = desk.session().game();
        assert_eq!(game.readout(), Some(readout), "{key}");
        assert_eq!((game.problem(), game.checkpoints()), (None, 1), "{key}");
        assert!(game.can_undo() && game.can_redo(), "{key}");

        // The checkpoint holds a state, where the history holds the moves that led to it.
        assert!(!moves(&mut desk, Command::LoadCheckpoint(0)), "{key}");
        assert!(moves(&mut desk, Command::Redo), "{key}");
        assert!(moves(&mut desk, Command::LoadCheckpoint(0)), "{key}");
        assert!(moves(&mut desk, Command::Reset), "{key}");
    }
}

fn moves(desk: &mut Desk, command: Command) -> bool {
    let before = desk.session().game().revision();
    desk.run(command);
    desk.session().game().revision() != before
}
