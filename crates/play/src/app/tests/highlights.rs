//! The highlighter.

use super::EXAMPLE;
use crate::app::actions;
use crate::app::route::Route;
use crate::puzzle::board::{Input, Key, Modifier};
use crate::puzzle::game::Command;
use crate::puzzle::help::Help;
use crate::puzzle::highlight::Reach;
use crate::puzzles::ants::Ants;
use crate::testing::player::Player;
use crate::testing::{ask, step_to_the_end};

fn generated(slug: &str) -> Player {
    Player::at(&Route::parse(&format!("#/{slug}?seed=1")))
}

/// The names of the spots that have a colour.
fn highlighted(player: &Player, color: usize) -> String {
    let highlights = player.app.current().game().moves().highlights();
    let drawing = player.drawing();
    let targets = drawing.targets().filter(|target| {
        highlights
            .on(target.spot)
            .is_some_and(|(digit, _)| digit == color)
    });
    let names: Vec<_> = targets
        .filter_map(|target| target.label.split(',').next())
        .collect();
    names.join(" · ")
}

#[test]
fn a_row_or_a_column_stays_on_its_own_board() {
    for (slug, cell, modifier, spots) in [
        (
            "game-of-life-cruel",
            "C2",
            Modifier::Shift,
            "A2 · B2 · C2 · D2 · E2 · F2",
        ),
        (
            "langtons-ant",
            "E2",
            Modifier::Ctrl,
            "E1 · E2 · E3 · E4 · E5",
        ),
        (
            "the-crule",
            "Row 2 at 2 in red",
            Modifier::Ctrl,
            "Row 1 at 2 in red · Row 2 at 2 in red · Row 3 at 2 in red · Row 4 at 2 in red",
        ),
        (
            "the-crule",
            "Row 4 at 2",
            Modifier::Shift,
            "Row 4 at 1 · Row 4 at 2 · Row 4 at 3 · Row 4 at 4 · Row 4 at 5",
        ),
        ("game-of-ants", "B2", Modifier::Highlight(Reach::Cell), "B2"),
        ("game-of-ants", "A1", Modifier::Shift, ""),
    ] {
        let mut player = generated(slug);
        player.presses(cell, modifier);
        assert_eq!(highlighted(&player, 3), spots);
        assert!(!player.app.current().game().moves().has_work());
    }
}

#[test]
fn in_hand_it_takes_presses_and_a_row_comes_off_a_column_whole() {
    let mut player = generated("game-of-life-simple");
    player.board.highlighter.is_held = true;
    player.takes("Column");
    player.presses("B2", Modifier::Plain);
    player.takes("Highlight in red");
    player.takes("Row");
    player.presses("B2", Modifier::Plain);
    assert_eq!(highlighted(&player, 1), "A2 · B2 · C2 · D2 · E2 · F2");
    player.types(" ");
    assert_eq!(
        highlighted(&player, 3),
        "B1 · B2 · B3 · B4 · B5 · B6 · B7 · B8"
    );
    player.send(Input::Key(Key::Escape));
    player.presses("B2", Modifier::Plain);
    assert!(player.app.current().game().moves().has_work());
}

#[test]
fn a_mouse_that_slips_after_a_highlight_paints_nothing() {
    let mut player = generated("game-of-life-simple");
    player.presses("A1", Modifier::RightButton);
    player.drags("C3", "C4", Modifier::Highlight(Reach::Cell));
    assert!(!player.cell("C4").contains("marked"));
}

#[test]
fn highlights_are_saved_outlast_reset_and_come_back_by_undo() {
    let mut player = generated("draco-plate");
    player.presses("A1", Modifier::Highlight(Reach::Cell));
    player.presses("A2", Modifier::Plain);
    player.takes("Reset");
    assert_eq!(highlighted(&player, 3), "A1");
    actions::undo::run(&mut player.app, Command::ClearHighlights);
    player.app = player.memory.reload(&player.app);
    assert_eq!(highlighted(&player, 3), "");
    actions::undo::undo(&mut player.app);
    assert_eq!(highlighted(&player, 3), "A1");
}

#[test]
fn they_are_no_part_of_what_is_checked() {
    let verdicts = [false, true].map(|highlights| {
        let mut player = Player::on::<Ants>(&format!("read={EXAMPLE}&mode=solve"));
        for cell in ["A1", "E1", "B1"] {
            player.presses(cell, Modifier::Plain);
            if highlights {
                player.presses(cell, Modifier::Highlight(Reach::Row));
            }
        }
        let verdict = player.app.act(|workspace| ask(workspace, Help::Check));
        (verdict, player.app.act(step_to_the_end))
    });
    assert_eq!(verdicts[0], verdicts[1]);
}
