use super::MODULE;
use crate::puzzle::board::Modifier;
use crate::puzzle::help::Help;
use crate::testing::player::Player;
use crate::testing::{ask, solving_kind, understand_as};
use crate::workspace::hand_work;

const EXAMPLE: &str = MODULE.kind.descriptor.example;

fn solving() -> Player {
    Player::at(&solving_kind(&MODULE.kind, EXAMPLE, "").share().into())
}

#[test]
fn every_spelling_reads_the_same() {
    let digits = EXAMPLE.replace('k', "0").replace('w', "1");
    for text in [
        EXAMPLE.to_uppercase().replace('K', "B"),
        format!("Game of Life Simple #2\r\n\r\n{}", digits.replace(' ', "\r\n")),
        digits.replace("", " "),
        EXAMPLE.replace('k', "◼").replace('w', "◻").replace(' ', "\n"),
        "row 1: 3 black, white, 2 black; row 2: six black; row 3: white, 5 black; 2 white 4 black, then kwwkwk kwwwkk kkkwkk wkkkkk.".into(),
        "White: D1 A3 A4 B4 B5 C5 E5, bravo 6, charlie six, D6, D7 and A8".into(),
    ] {
        assert_eq!(understand_as(&MODULE.kind, &text).as_deref(), Ok(EXAMPLE), "{text}");
    }
}

#[test]
fn a_fault_is_named() {
    for (text, message) in [
        (
            EXAMPLE.replace("wwkkkk", "wwkkk"),
            "is row 4, which has 5 cells and needs 6",
        ),
        (EXAMPLE.replace(" wwkkkk", ""), "6 cells missing"),
        (EXAMPLE.replace("wwkkkk", "wwkxkk"), "“wwkxkk” is not cells"),
        ("D1 A3".into(), "“D1” is a coordinate"),
        (
            "white D1 G3".into(),
            "“G3” is off the grid, which runs from A1 to F8",
        ),
        ("white D1 black A3".into(), "“black” is no coordinate"),
    ] {
        let problem = understand_as(&MODULE.kind, &text).unwrap_err();
        assert!(problem.contains(message), "{problem}");
    }
    let swapped = EXAMPLE.replace('k', "1").replace('w', "0");
    assert!(solving_kind(&MODULE.kind, &swapped, "").game().warnings()[0].contains("swapped"));
}

#[test]
fn the_command_is_the_modules_own() {
    let mut workspace = solving_kind(&MODULE.kind, EXAMPLE, "");
    workspace.reveal();
    assert_eq!(
        workspace.messages(),
        ["clear a3 b3 a4 c4 b6 e6 b7 d7 submit"]
    );
}

#[test]
fn hints_point_and_then_mark() {
    let mut workspace = solving_kind(&MODULE.kind, EXAMPLE, "");
    assert_eq!(
        ask(&mut workspace, Help::Hint),
        "In the Life step, look along row 1."
    );
    assert_eq!(
        ask(&mut workspace, Help::Hint),
        "D1 was white with no white neighbours, so it turns black. Mark it for now."
    );
}

#[test]
fn help_turns_early_flips_into_marks_before_it_counts_neighbours() {
    let mut player = solving();
    player.presses("B3", Modifier::Plain);
    assert!(player.asks(Help::Step).contains("Flip B3 back"));
    assert_eq!(player.cell("B3"), "black, marked");
}

#[test]
fn a_cell_that_was_passed_over_is_named() {
    let mut player = solving();
    for cell in "D1 B3 B4 B5 C5 E5 C6 D6 E6 B7 A8".split(' ') {
        player.presses(cell, Modifier::RightButton);
    }
    player.takes("Apply marks");
    assert_eq!(
        player.asks(Help::Check),
        "The first mistake is in the Life step: C4 was missed."
    );
    player.asks(Help::Step);
    assert!(hand_work::is_worked_out(player.app.current()));
}
