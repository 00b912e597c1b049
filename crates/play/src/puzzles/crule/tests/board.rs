//! Clicks and keys on the board.

use super::EXAMPLE;
use crate::puzzle::board::{Input, Key, Modifier};
use crate::puzzles::crule::CRule;
use crate::testing::player::Player;
use crate::testing::understand;
use solver::grid::Direction;

#[test]
fn the_same_keys_enter_a_puzzle_on_the_board_and_in_the_field() {
    for keys in [
        EXAMPLE,
        ".R...B=ccM. Y....RK C..K.. .M=cdC=hs..",
        ".r...b=ccm.y....rkc..k...m=cdchs..",
        "-R---BM-/Y----RK/C--K--/-MC-- 6cc, 23 cd, 24hs",
        "2R 6B 7M 9Y 14R 15K 16C 19K 23M 24C 6=cc 23=cd 24=hs",
    ] {
        let mut player = Player::on::<CRule>("read=");
        player.types(keys);
        assert_eq!(player.text(), EXAMPLE, "{keys} on the board");
        assert_eq!(understand::<CRule>(keys).as_deref(), Ok(EXAMPLE), "{keys}");
    }
}

#[test]
fn half_a_symbol_is_named() {
    let problem = understand::<CRule>(".R...B=c.").unwrap_err();
    assert!(problem.contains("two suits"), "{problem}");
}

#[test]
fn a_symbol_goes_on_the_cell_just_typed_or_else_on_the_cursors() {
    let mut player = Player::on::<CRule>("read=");
    player.types(".r");
    player.takes("Heart");
    player.takes("Spade");
    assert_eq!(player.cell("Row 1 at 2"), "red, given, heart spade");

    player.takes("Select");
    player.presses("Row 1 at 2", Modifier::Plain);
    player.types("=cd");
    assert_eq!(player.cell("Row 1 at 2"), "red, given, club diamond");
}

#[test]
fn space_paints_with_the_tool_until_a_cell_is_typed() {
    let mut player = Player::on::<CRule>("read=");
    player.takes("Blue");
    player.types("  r g");
    assert_eq!(player.text(), "BBRG");
}

#[test]
fn in_solve_typing_passes_over_the_givens() {
    let mut player = Player::on::<CRule>(&format!("read={EXAMPLE}&mode=solve"));
    player.types("cg");
    let cells = ["Row 1 at 1", "Row 1 at 2", "Row 1 at 3"].map(|name| player.cell(name));
    assert_eq!(cells, ["cyan", "red, given", "green"]);
}

#[test]
fn space_uses_the_tool_again_once_the_cursor_has_been_moved() {
    let mut player = Player::on::<CRule>("read=");
    player.takes("Green");
    player.types("r ");
    player.send(Input::Key(Key::Arrow(Direction::East, Modifier::Plain)));
    player.types(" ");
    assert_eq!(player.cell("Row 1 at 3"), "green, given");
}
