//! Playing from the plate alone.

use crate::app::session::Session;
use crate::puzzle::board::Modifier;
use crate::puzzle::board::testing::Player;
use crate::puzzle::help::Help;
use crate::puzzles::draco::Draco;
use crate::testing::{ask, step_to_the_end};

/// Its voids are G8, D2 and B1.
fn bare() -> Player {
    Player::on::<Draco>(
        "read=132+202+203+128+127+88+116+232+E5+B3+G3&bomb=G82DR9+11&mode=generated&start=plate",
    )
}

fn check(player: &mut Player) -> String {
    player.desk.act(|session| ask(session, Help::Check))
}

#[test]
fn the_board_gives_away_neither_a_bit_nor_a_void() {
    let mut player = bare();
    let cells = player.drawing();
    let black = cells
        .targets()
        .filter(|target| target.label.ends_with(", black"));
    assert_eq!(black.count(), 61);
    player.presses("D2", Modifier::Plain);
    assert_eq!(player.cell("D2"), "white");
    assert_eq!(
        check(&mut player),
        "A void is still to be marked, and the rules rest on it."
    );
}

#[test]
fn a_wrong_void_and_a_wrong_bit_are_named() {
    let mut player = bare();
    player.takes("Void");
    player.presses("C2", Modifier::Plain);
    assert_eq!(
        (&*player.cell("C2"), &*check(&mut player)),
        ("void", "C2 is not a void.")
    );
    player.presses("C2", Modifier::Plain);
    player.takes("Flip");
    player.presses("H1", Modifier::Plain);
    assert!(check(&mut player).starts_with("The first slip is in the decoding: H1"));
}

#[test]
fn it_is_won_only_with_its_voids_and_stays_bare_in_saves_and_links() {
    let mut player = bare();
    player.desk.act(step_to_the_end);
    assert!(player.desk.session().is_won());
    assert_eq!(
        ["G8", "D2", "B1"].map(|cell| player.cell(cell)),
        ["void"; 3]
    );
    player.takes("Void");
    player.presses("G8", Modifier::Plain);
    assert!(!player.desk.session().game().is_solved());

    let reloaded = player.memory.reload(&player.desk);
    let shared = Session::standalone(Draco::KIND, &reloaded.session().share());
    assert!(shared.position::<Draco>().unwrap().setup.is_bare);
    assert_eq!(
        reloaded.standings(Draco::KIND)[0].title,
        "Rules: As usual · Start from: The plate alone"
    );
}
