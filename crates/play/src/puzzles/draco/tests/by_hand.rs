//! Manual only, where the bits, the voids and the line are the player's.

use super::{BOMB, PLATE, recorded};
use crate::app::actions;
use crate::app::preferences::Preference;
use crate::puzzle::board::{Drawing, Modifier};
use crate::puzzle::help::Help;
use crate::puzzle::mode::Mode;
use crate::puzzles::draco::Draco;
use crate::testing::defuser::accepts_own_work;
use crate::testing::player::Player;
use crate::workspace::{manual_only, own_work};
use solver::puzzles::draco::{Cell, Solution};

fn example() -> Player {
    Player::on::<Draco>(&format!("read={PLATE}&bomb={BOMB}&mode=solve&help=off"))
}

fn solution(player: &Player) -> Solution {
    super::solution(player.app.current())
}

/// Enters the voids, and then the grid after each rule.
fn work(player: &mut Player) {
    let solution = solution(player);
    let press_all = |player: &mut Player, cells: Vec<Cell>| {
        cells
            .iter()
            .for_each(|cell| player.presses(&cell.to_string(), Modifier::Plain));
    };
    let bit = |cell| {
        if (solution.plate.white & !solution.voids()).contains(cell) {
            '1'
        } else {
            '0'
        }
    };
    player.types(&Cell::all().map(bit).collect::<String>());
    player.takes("Void");
    press_all(player, solution.voids().iter().collect());
    player.takes("Flip");
    for moment in solution.trace() {
        press_all(player, (moment.before ^ moment.after).iter().collect());
    }
}

fn pick_line(player: &mut Player, is_column: bool) {
    let cell = solution(player).submitted().iter().next().unwrap();
    player.takes(if is_column { "Column" } else { "Row" });
    player.presses(&cell.to_string(), Modifier::Plain);
}

fn advice(player: &Player) -> &str {
    &player.app.current().advice().unwrap().text
}

#[test]
fn work_in_manual_only_is_read_back_and_passes() {
    for workspace in recorded()
        .filter(|workspace| workspace.game().warnings().is_empty())
        .take(15)
    {
        let mut player = Player::at(&workspace.share().with("help", Some("off")).into());
        work(&mut player);
        let is_column = solution(&player).line.is_column;
        pick_line(&mut player, is_column);
        assert!(accepts_own_work(&mut player), "{}", workspace.share());
    }
}

#[test]
fn neither_the_board_nor_a_picture_has_a_bit_or_a_void() {
    let mut player = example();
    for mode in [Mode::Read, Mode::Solve] {
        player.switch(mode);
        let black = |drawing: Drawing| {
            drawing
                .cells
                .iter()
                .filter(|cell| cell.class == "black")
                .count()
        };
        assert_eq!(black(player.drawing()), 61);
        assert_eq!(black(player.app.current().game().thumbnail()), 61);
        let tools = player.board.tools(player.app.current()).concat();
        assert!(
            tools
                .iter()
                .all(|tool| !["Inspect", "Distances"].contains(&&*tool.label))
        );
    }
}

#[test]
fn the_work_stays_as_it_is_when_manual_only_is_switched_off_and_after_a_correction() {
    let mut player = example();
    player.presses("A1", Modifier::Plain);
    let board = player.drawing();
    Preference::ManualOnly.choose(&mut player.app, false);
    assert_eq!(player.drawing(), board);
    player
        .app
        .act(|workspace| workspace.correct(&PLATE.replace("202", "255")));
    assert_eq!(player.drawing().cells, board.cells);
}

#[test]
fn the_line_is_asked_for_and_a_wrong_one_is_named_in_the_review() {
    let mut player = example();
    work(&mut player);
    player.app.act(own_work::read_back);
    assert!(advice(&player).contains("Row or Column"));
    let is_column = solution(&player).line.is_column;
    pick_line(&mut player, !is_column);
    assert!(!accepts_own_work(&mut player));
    actions::module::set_done(&mut player.app, true);
    player.app.act(manual_only::review);
    assert!(advice(&player).starts_with("The first mistake is in the line you picked."));
}

#[test]
fn a_right_grid_wins_only_with_the_right_line() {
    let mut player = Player::on::<Draco>("seed=1&help=off");
    work(&mut player);
    let is_column = solution(&player).line.is_column;
    for pick in [None, Some(!is_column), Some(is_column)] {
        if let Some(pick) = pick {
            pick_line(&mut player, pick);
        }
        player.app.act(manual_only::review);
        assert_eq!(player.app.current().is_won(), pick == Some(is_column));
    }
}

#[test]
fn a_wrong_line_is_not_solved_with_help_on_and_a_step_mends_it() {
    let mut player = example();
    work(&mut player);
    let is_column = solution(&player).line.is_column;
    pick_line(&mut player, !is_column);
    Preference::ManualOnly.choose(&mut player.app, false);
    assert!(!player.app.current().game().is_solved());
    player.app.act(|workspace| workspace.help(Help::Step));
    assert!(player.app.current().game().is_solved());
}
