use super::some_of_each;
use crate::app::route::Route;
use crate::testing::player::Player;

#[test]
fn the_same_keys_enter_a_puzzle_on_the_board_and_in_the_field() {
    for case in some_of_each(30) {
        let mut player = Player::at(&Route::blank(case.kind));
        player.types(&case.read);
        assert_eq!(player.app.current().game().readout(), Some(case.read));
    }
}
