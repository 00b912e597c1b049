//! Clicks and keys on the board.

use crate::app::actions;
use crate::puzzle::board::{Input, Key, Modifier};
use crate::puzzle::mode::Mode;
use crate::puzzles::ants::board::Ants;
use crate::testing::player::Player;
use crate::workspace::Outcome;
use solver::grid::Direction;

const EXAMPLE: &str = Ants::KIND.descriptor.example;

fn example() -> Player {
    Player::on::<Ants>(&format!("read={EXAMPLE}"))
}

fn typed(keys: &str) -> String {
    let mut player = Player::on::<Ants>("read=");
    player.types(keys);
    player.text()
}

#[test]
fn a_readout_is_typed_on_the_board_as_in_its_field() {
    for keys in [
        EXAMPLE,
        "wkwkkkkwkkwwkwkkwkkwkwkwka2eb2ed2wd4n",
        "wbwbb/bbwbb/wwbwb/bwbbw/bwbwb, a2e, b2e, d2w, d4n",
        "a2e b2e d2w d4n wkwkk kkwkk wwkwk kwkkw kwkwk",
        "1 1  0010011 1  1  1 1 10 a2e b2e d2w d4n",
        "wkwkk kkwkk wwkwk kwkkw kwkwk alpha 2 east b2 right d2w d4n",
        "wkwx<kk kkwkk w <wwkwk kwkkw kwkwk a2e b2e d3<2w d4n",
    ] {
        assert_eq!(typed(keys), EXAMPLE, "{keys}");
    }
}

#[test]
fn keys_that_are_not_understood_are_named_and_give_no_answer() {
    for (keys, complaint) in [
        (format!("{EXAMPLE} c3"), "“c3” is an ant without a facing"),
        (format!("{EXAMPLE} c3n c4n"), "sixth ant"),
        (format!("{EXAMPLE} w"), "more than 25 cells"),
        ("wkx".into(), "“x” is neither"),
    ] {
        let mut player = Player::on::<Ants>("read=");
        player.types(&keys);
        let problem = &player.app.current().problem().expect(&keys).text;
        assert!(problem.contains(complaint), "{problem}");
    }
}

#[test]
fn typing_corrects_from_the_cursor_and_a_whole_readout_replaces_the_ants() {
    let mut player = example();
    player.send(Input::Key(Key::Arrow(Direction::East, Modifier::Plain)));
    player.types("w a2s");
    assert_eq!(
        player.text(),
        EXAMPLE.replacen("wk", "ww", 1).replace("A2E", "A2S")
    );

    let other = "kkkww wwwkk kwkwk wwwww kkkkw B1S C3S";
    let mut player = example();
    player.types(other);
    assert_eq!(player.text(), other);
}

#[test]
fn each_key_is_undone_alone_and_typing_goes_on_from_what_is_left() {
    let mut player = Player::on::<Ants>("read=");
    player.types("www");
    actions::undo::undo(&mut player.app);
    assert_eq!(player.text(), "ww");
    player.types("<k");
    assert_eq!(player.text(), "wwk");
}

#[test]
fn n_is_left_to_the_page_only_when_nothing_is_being_typed() {
    let n = Input::Key(Key::Character('n', None));
    let mut player = example();
    assert_eq!(player.send(n), Outcome::Ignored);
    player.types("c3");
    assert_eq!(player.send(n), Outcome::Moved);
}

#[test]
fn an_ant_that_is_turned_on_the_board_keeps_its_facing_when_its_tool_moves_it() {
    type Turn = fn(&mut Player);
    let turns: [Turn; 4] = [
        |player| player.presses("A2", Modifier::Ctrl),
        |player| {
            player.takes("Rotate");
            player.presses("A2", Modifier::Plain);
        },
        |player| {
            player.takes("Ant 1");
            player.presses("A2", Modifier::Ctrl);
        },
        |player| {
            player.presses("A2", Modifier::Ctrl);
            player.switch(Mode::Solve);
        },
    ];
    for turn in turns {
        let mut player = example();
        turn(&mut player);
        player.takes("Ant 1");
        player.presses("C5", Modifier::Plain);
        assert_eq!(player.cell("C5"), "black, ant 1 facing south");
    }
}

#[test]
fn an_ant_tool_goes_on_turning_the_way_that_it_began() {
    for (rotate, facings) in [
        ("Rotate back", ["west", "south", "east"]),
        ("Rotate", ["east", "south", "west"]),
    ] {
        let mut player = example();
        player.takes(rotate);
        for facing in facings {
            player.takes("Ant 5");
            assert_eq!(
                player.tool("Ant 5").label,
                format!("Ant 5, facing {facing}")
            );
        }
    }
}

#[test]
fn reset_goes_back_to_the_state_on_entering_solve_even_after_a_reload() {
    let mut player = example();
    player.presses("A1", Modifier::RightButton);
    player.takes("Apply marks");
    let on_entering = player.drawing();
    assert_eq!(player.cell("A1"), "black");
    player.presses("C3", Modifier::Plain);
    player.app = player.memory.reload(&player.app);
    for _ in 0..2 {
        player.takes("Reset");
        assert_eq!(player.drawing(), on_entering);
    }
}

#[test]
fn a_drag_is_one_move() {
    let mut player = example();
    player.presses("B1", Modifier::Plain);
    for spot in 2..5 {
        player.send(Input::Drag(spot));
    }
    assert!(player.text().starts_with("wwwww"));
    actions::undo::undo(&mut player.app);
    assert_eq!(player.text(), EXAMPLE);
}
