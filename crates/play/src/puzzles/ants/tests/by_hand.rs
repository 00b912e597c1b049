//! Entering ants by clicks, and walking them.

use crate::app::actions;
use crate::cases::{cases, words};
use crate::puzzle::board::{Input, Key, Modifier};
use crate::puzzle::help::{Help, Tone};
use crate::puzzles::ants::board::Ants;
use crate::testing::ask;
use crate::testing::defuser::accepts_own_work;
use crate::testing::player::Player;
use solver::grid::Direction;
use solver::puzzles::ants::Event;

const EXAMPLE: &str = Ants::KIND.descriptor.example;
const GRID: &str = "wkwkk kkwkk wwkwk kwkkw kwkwk";

/// The recorded cases that a reader of the manual gets right, with their ants and their rounds.
fn usual_cases() -> impl Iterator<Item = (String, usize, u64)> {
    let cases = cases::<serde_json::Value>("game-of-ants").into_iter();
    cases
        .filter(|case| !words(&case["tags"]).contains("alias"))
        .map(|case| {
            let ants = words(&case["ants"]);
            let readout = format!("{} {ants}", words(&case["grid"]));
            (
                readout,
                ants.split(' ').count(),
                case["rounds"].as_u64().unwrap(),
            )
        })
}

fn selected(player: &Player) -> Option<usize> {
    let guide = player.board.guide(player.app.current()).text;
    let number = guide.chars().find_map(|character| character.to_digit(10))?;
    Some(number as usize - 1)
}

/// Works the puzzle with Walk, a mouse and the arrows. `look` runs after each step of the rules.
fn work(player: &mut Player, mut look: impl FnMut(&mut Player)) {
    let solution = player
        .app
        .current()
        .position::<Ants>()
        .setup
        .solve()
        .unwrap();
    player.takes("Walk");
    for pair in solution.traces()[0].moments().windows(2) {
        let [before, now] = pair else { unreachable!() };
        let arrow =
            |ant: usize, modifier| Input::Key(Key::Arrow(now.walkers[ant].facing, modifier));
        let has_moved = |&ant: &usize| {
            before.walkers[ant].cell().is_some() && before.walkers[ant] != now.walkers[ant]
        };
        match now.event {
            Event::FirstLife | Event::LastLife => {
                for cell in (before.grid ^ now.grid).iter() {
                    player.presses(&cell.to_string(), Modifier::RightButton);
                }
                player.takes("Apply marks");
            }
            Event::Move => {
                for _ in &now.walkers {
                    player.send(arrow(selected(player).unwrap(), Modifier::Plain));
                }
            }
            Event::Push(_) => {
                let mut pushed: Vec<_> = (0..now.walkers.len()).filter(has_moved).collect();
                pushed.sort_by_key(|&ant| Some(ant) != selected(player));
                for ant in pushed {
                    if selected(player) != Some(ant) {
                        player.types(&(ant + 1).to_string());
                    }
                    player.send(arrow(ant, Modifier::Shift));
                }
            }
            Event::Start | Event::Turn => {}
        }
        look(player);
    }
}

#[test]
fn four_ants_and_three_rounds_take_at_most_40_actions() {
    let mut counts = Vec::new();
    for (readout, ..) in usual_cases().filter(|&(_, ants, rounds)| (ants, rounds) == (4, 3)) {
        let mut player = Player::on::<Ants>(&format!("read={readout}&mode=solve&help=off"));
        work(&mut player, |_| {});
        assert!(player.app.current().game().is_solved(), "{readout}");
        counts.push(player.actions);
    }
    counts.sort_unstable();
    println!("Game of Ants: {counts:?}");
    assert!(
        counts.len() >= 20 && counts[counts.len() / 2] <= 40,
        "{counts:?}"
    );
}

#[test]
fn work_in_manual_only_is_read_back_and_passes() {
    for (readout, ..) in usual_cases().take(60) {
        let mut player = Player::on::<Ants>(&format!("read={readout}&mode=solve&help=off"));
        work(&mut player, |_| {});
        assert!(accepts_own_work(&mut player), "{readout}");
    }
}

#[test]
fn a_check_follows_walk_and_names_its_wrong_turn() {
    for (readout, ..) in usual_cases().take(30) {
        let mut player = Player::on::<Ants>(&format!("read={readout}&mode=solve"));
        work(&mut player, |player| {
            let verdict = player.app.act(|workspace| ask(workspace, Help::Check));
            assert_eq!(
                player.app.current().advice().unwrap().tone,
                Tone::Good,
                "{verdict:?} in {readout}"
            );
        });
    }
    let mut player = Player::on::<Ants>(&format!("read={EXAMPLE}&mode=solve"));
    while !player.app.current().game().stages()[0].is_reached {
        player.app.act(|workspace| workspace.help(Help::Step));
    }
    player.takes("Walk");
    player.presses("A3", Modifier::Plain);
    let verdict = player.app.act(|workspace| ask(workspace, Help::Check));
    assert_eq!(
        verdict.unwrap(),
        "The first mistake is in round 1: ant 1 went wrong."
    );
}

#[test]
fn a_finger_walks_the_ants_in_turn_with_a_tap_each() {
    let mut player = Player::on::<Ants>(&format!("read={EXAMPLE}&mode=solve"));
    player.takes("Walk");
    player.presses("Exit, west side, row 2", Modifier::Plain);
    player.presses("C2", Modifier::Plain);
    assert_eq!(
        ["A2", "B2", "C2"].map(|cell| player.cell(cell)),
        ["white", "white", "white, ant 2 facing east"]
    );
    assert_eq!(player.cell("Exit, west side, row 2"), "marked");
    assert_eq!(selected(&player), Some(2));
}

#[test]
fn a_drag_flips_and_takes_one_step_and_with_the_right_button_only_steps() {
    let mut player = Player::on::<Ants>(&format!("read={EXAMPLE}&mode=solve"));
    player.drags("B2", "B3", Modifier::Plain);
    player.send(Input::Drag(16));
    player.drags("D4", "E4", Modifier::RightButton);
    assert_eq!(
        ["B2", "B3", "D4", "E4"].map(|cell| player.cell(cell)),
        [
            "white",
            "white, ant 2 facing south",
            "black",
            "white, ant 4 facing east"
        ]
    );
    (0..2).for_each(|_| actions::undo::undo(&mut player.app));
    assert!(!player.app.current().game().moves().has_work());
}

#[test]
fn apply_marks_leaves_flip_in_hand() {
    let mut player = Player::on::<Ants>(&format!("read={EXAMPLE}&mode=solve"));
    player.takes("Mark");
    player.presses("A1", Modifier::Plain);
    player.takes("Apply marks");
    assert_eq!(player.tool("Flip").is_selected, Some(true));
}

#[test]
fn add_ants_places_the_next_ant_turns_it_by_a_press_and_faces_it_by_a_drag() {
    let mut player = Player::on::<Ants>(&format!("read={GRID}"));
    assert!(
        player
            .app
            .current()
            .problem()
            .unwrap()
            .text
            .contains("Pick Add ants")
    );
    player.takes("Add ants");
    for cell in ["A2", "A2", "B2", "D4"] {
        player.presses(cell, Modifier::Plain);
    }
    player.drags("D2", "C2", Modifier::Plain);
    player.drags("B2", "E2", Modifier::Plain);
    assert_eq!(player.text(), EXAMPLE);
    for cell in ["C3", "C4"] {
        player.presses(cell, Modifier::Plain);
    }
    assert_eq!(player.cell("C4"), "black");
}

#[test]
fn a_numbered_tool_moves_a_typed_ant_as_it_faces_and_turns_it_where_it_stands() {
    let mut player = Player::on::<Ants>(&format!("read={EXAMPLE}"));
    player.takes("Ant 3");
    for facing in [Direction::West, Direction::North] {
        player.presses("C5", Modifier::Plain);
        assert!(player.text().contains(&format!("C5{}", facing.letter())));
    }
}

#[test]
fn undo_gives_an_ant_that_has_walked_its_turn_back() {
    let mut player = Player::on::<Ants>(&format!(
        "read={}&mode=solve",
        Ants::KIND.descriptor.example
    ));
    player.takes("Walk");
    player.presses("A3", Modifier::Plain);
    crate::app::actions::undo::undo(&mut player.app);
    player.presses("A1", Modifier::Plain);
    assert!(player.cell("A1").contains("ant 1 facing north"));
}
