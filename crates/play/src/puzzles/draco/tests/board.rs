//! Clicks and keys on the board.

use crate::puzzle::board::{Input, Key, Modifier};
use crate::puzzles::draco::Draco;
use crate::testing::player::Player;

fn example(mode: &str) -> Player {
    Player::on::<Draco>(&format!(
        "read={}&bomb=SK8QR4 17&mode={mode}",
        Draco::KIND.descriptor.example
    ))
}

#[test]
fn space_is_a_black_cell_until_a_cell_is_typed_as_a_letter() {
    for keys in ["1      11111111 ", "wkkkkkkw wwwwwwwk"] {
        let mut player = Player::on::<Draco>("read=");
        player.types(keys);
        assert_eq!(player.text(), "129 254", "{keys}");
    }
}

#[test]
fn a_cell_is_drawn_as_it_is_spoken() {
    let player = example("solve");
    let drawing = player.drawing();
    for (name, spot, class) in [
        ("A1", 0, "black"),
        ("C1", 2, "white"),
        ("G3", 22, "cyan"),
        ("C8", 58, "void"),
    ] {
        assert_eq!(drawing.cells[spot].class, class);
        assert_eq!(player.cell(name).to_lowercase(), class);
    }
}

#[test]
fn reset_keeps_the_marks_that_opened_solve() {
    let mut player = example("read");
    player.presses("A1", Modifier::RightButton);
    player.takes("Apply marks");
    player.presses("B1", Modifier::Plain);
    player.takes("Reset");
    assert_eq!([player.cell("A1"), player.cell("B1")], ["white", "black"]);
}

#[test]
fn the_plates_numbers_can_be_typed_on_an_empty_board() {
    for (keys, readout) in [
        (
            Draco::KIND.descriptor.example,
            Draco::KIND.descriptor.example,
        ),
        (
            "1 0 110 12 9<4 5 6 7 c1 d2 e3",
            "1 0 110 12 4 5 6 7 C1 D2 E3",
        ),
    ] {
        let mut player = Player::on::<Draco>("read=");
        player.types(keys);
        assert_eq!(
            player.app.current().game().readout().as_deref(),
            Some(readout)
        );
    }
}

#[test]
fn a_stray_digit_leaves_a_plate_that_has_been_read() {
    let mut player = example("read");
    player.send(Input::Key(Key::Character('5', None)));
    assert_eq!(player.text(), Draco::KIND.descriptor.example);
}
