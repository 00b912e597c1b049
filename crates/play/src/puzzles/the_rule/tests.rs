use super::MODULE;
use crate::app::route::Route;
use crate::puzzle::board::Input;
use crate::puzzle::board::Modifier;
use crate::puzzle::help::Help;
use crate::puzzle::mode::Mode;
use crate::puzzles::elementary::shortcut;
use crate::testing::player::Player;
use crate::testing::{ask, solving_kind, understand_as};
use crate::workspace::answer;
use solver::puzzles::crule::Rule;

const EXAMPLE: &str = MODULE.kind.descriptor.example;

#[test]
fn every_spelling_reads_the_same() {
    for text in [
        "06 WBWWWWBB",
        "The Rule #2\r\n6\r\n0 1 0 0 0 0 1 1 ",
        "01000011, 6",
        "Rule number six: white, black, 4 white, 2 black.",
        "6wkwwwwkk",
    ] {
        assert_eq!(
            understand_as(&MODULE.kind, text).as_deref(),
            Ok(EXAMPLE),
            "{text}"
        );
    }
    assert_eq!(
        understand_as(&MODULE.kind, "fourteen 8 white").as_deref(),
        Ok("14 wwwwwwww")
    );
}

#[test]
fn a_fault_is_named() {
    for (text, message) in [
        ("16 wkwwwwkk", "“16” is over 15"),
        ("wkwwwwkk", "The number on the display is missing"),
        ("6 wkwwwwk", "has 7 cells and needs 8"),
        ("6 wkwwwwkr", "is not cells"),
    ] {
        let problem = understand_as(&MODULE.kind, text).unwrap_err();
        assert!(problem.contains(message), "{problem}");
    }
    let undrawn = solving_kind(&MODULE.kind, "15 wkwwwwkk", "");
    assert_eq!(
        undrawn.game().answer().unwrap().text,
        "kkkkkkk kkkkkk kkkkk"
    );
    assert!(undrawn.game().warnings()[0].contains("never shows"));
}

#[test]
fn the_command_counts_the_lower_cells_alone() {
    let mut workspace = solving_kind(&MODULE.kind, EXAMPLE, "");
    workspace.reveal();
    assert_eq!(workspace.messages(), ["1 2 6 9 12 13 14 15 17", "submit"]);
}

#[test]
fn it_can_be_clicked_in() {
    let mut player = Player::at(&Route::blank(&MODULE.kind));
    player.takes("Number 6");
    for cell in ["Row 1 at 2", "Row 1 at 7", "Row 1 at 8", "Row 2 at 1"] {
        player.presses(cell, Modifier::Plain);
    }
    assert_eq!(player.text(), EXAMPLE);
}

#[test]
fn after_a_strike_there_is_nothing_to_say_until_the_new_puzzle_is_read() {
    let mut workspace = solving_kind(&MODULE.kind, EXAMPLE, "");
    workspace.reveal();
    workspace.record_strike();
    assert_eq!(answer::lines(&workspace)[0].text, "Read me the new puzzle.");
    workspace.correct("10 kwkkwwww");
    assert_eq!(answer::lines(&workspace)[0].text, "Flip row 2 at 2, 3");
}

#[test]
fn each_shortcut_is_true_of_its_rule() {
    for rule in (0..16).map(Rule) {
        let text = shortcut(rule, "1", "0");
        let digits: Vec<_> = text.matches(['0', '1']).map(|digit| digit == "1").collect();
        for (entry, (left, right)) in [(false, false), (false, true), (true, false), (true, true)]
            .into_iter()
            .enumerate()
        {
            let says = match digits[..] {
                [] => {
                    (if text.contains("left") { left } else { right }) != text.contains("opposite")
                }
                [gives] if text.contains("always") => gives,
                [_] => (left == right) == text.contains("match"),
                [gives, both] => ((left, right) == (both, both)) == gives,
                [gives, first, second, ..] => ((left, right) == (first, second)) == gives,
            };
            assert_eq!(says, rule.gives(entry), "{text}");
        }
    }
}

#[test]
fn a_cell_that_was_done_early_is_no_slip_once_the_row_above_is_whole() {
    let mut player = Player::at(&Route::blank(&MODULE.kind));
    player.app.act(|workspace| workspace.correct(EXAMPLE));
    player.switch(Mode::Solve);
    let mut check_after = |cells: &[&str]| {
        for cell in cells {
            player.presses(cell, Modifier::Plain);
        }
        player.asks(Help::Check)
    };
    assert_eq!(
        check_after(&["Row 2 at 1", "Row 2 at 2", "Row 3 at 2"]),
        "The first mistake is in row 2: row 2 at 6 was missed."
    );
    assert!(check_after(&["Row 2 at 6"]).starts_with("Right so far. You're on row 3"));
}

#[test]
fn a_right_move_that_is_undone_and_made_again_is_no_slip() {
    let mut player = Player::at(&Route::parse("#/the-rule?read=2+kwwkkwkk&mode=generated"));
    for _ in 0..7 {
        player.app.act(|workspace| workspace.help(Help::Step));
    }
    for _ in 0..2 {
        player.send(Input::Press(16, Modifier::Plain));
    }
    let verdict = player
        .app
        .act(|workspace| ask(workspace, Help::Check))
        .unwrap();
    assert!(verdict.starts_with("Right so far"), "{verdict}");
}
