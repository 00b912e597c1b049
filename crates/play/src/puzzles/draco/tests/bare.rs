//! Playing from the plate alone.

use crate::app::records;
use crate::puzzle::board::Modifier;
use crate::puzzle::help::Help;
use crate::puzzles::draco::Draco;
use crate::testing::player::Player;
use crate::testing::{ask, step_to_the_end};
use crate::workspace::Workspace;

/// Its voids are G8, D2 and B1.
fn bare() -> Player {
    Player::on::<Draco>(
        "read=132+202+203+128+127+88+116+232+E5+B3+G3&bomb=G82DR9+11&mode=generated&start=plate",
    )
}

fn check(player: &mut Player) -> String {
    player
        .app
        .act(|workspace| ask(workspace, Help::Check))
        .unwrap()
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
        "You still have a void to mark, and the rules depend on it."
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
    assert!(check(&mut player).starts_with("The first mistake is in the decoding: H1"));
}

#[test]
fn it_is_won_only_with_its_voids_and_stays_bare_in_saves_and_links() {
    let mut player = bare();
    player.app.act(step_to_the_end);
    assert!(player.app.current().is_won());
    assert_eq!(
        ["G8", "D2", "B1"].map(|cell| player.cell(cell)),
        ["void"; 3]
    );
    player.takes("Void");
    player.presses("G8", Modifier::Plain);
    assert!(!player.app.current().game().is_solved());

    let reloaded = player.memory.reload(&player.app);
    let shared = Workspace::standalone(Draco::KIND, &reloaded.current().share());
    assert!(shared.position::<Draco>().setup.is_bare);
    assert_eq!(
        records::standings(&reloaded.saves, Draco::KIND)[0].title,
        "Rules: As usual · Start from: The plate alone"
    );
}

#[test]
fn slips_that_were_put_right_at_the_end_of_the_decoding_blame_no_later_move() {
    let mut player = Player::on::<Draco>(
        "read=57+201+40+1+228+149+136+176+B5+F5+C3&start=plate&bomb=HL8PH7+12&mode=generated",
    );
    while !player.app.current().game().stages()[0].is_reached {
        player.app.act(|workspace| workspace.help(Help::Step));
    }
    for cell in ["H1", "C1", "H1", "C1", "B1"] {
        player.presses(cell, Modifier::Plain);
    }
    assert!(
        check(&mut player).starts_with("Right so far"),
        "{}",
        check(&mut player)
    );
}
