use super::some_of_each;
use crate::app::route::Route;
use crate::puzzle::board::testing::Player;

#[test]
fn the_same_keys_enter_a_puzzle_on_the_board_and_in_the_field() {
    for case in some_of_each(30) {
        let mut player = Player::at(case.kind, &Route::blank(case.kind));
        player.types(&case.read);
        assert_eq!(player.desk.session().game().readout(), Some(case.read));
    }
}
