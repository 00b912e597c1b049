use super::MODULE;
use super::table::paint;
use crate::app::actions;
use crate::app::route::Route;
use crate::puzzle::board::Modifier;
use crate::puzzle::help::Help;
use crate::puzzle::staged_grid::tests::logs::{file, reviews};
use crate::puzzle::staged_grid::tests::recorded;
use crate::testing::player::Player;
use crate::testing::{Memory, solving_kind, understand_as};
use crate::workspace::Workspace;
use crate::workspace::hand_work;
use solver::edgework::Piece;
use solver::puzzles::langtons_ant::{Cell, Color, Puzzle, Step};

const BOMB: &str = MODULE.kind.module.as_ref().unwrap().example_bomb.unwrap();

fn solving(bomb: &str) -> Player {
    Player::at(&solving_kind(&MODULE.kind, "", bomb).share().into())
}

fn puzzle_on(bomb: &str) -> Puzzle {
    Puzzle::new(&bomb.parse().unwrap()).unwrap()
}

fn paint_cell(player: &mut Player, cell: Cell, color: Color) {
    player.takes(&solver::text::prose::capitalised(paint(color).name()));
    player.presses(&cell.to_string(), Modifier::Plain);
}

#[test]
fn the_colors_the_turns_and_the_steps_are_the_modules() {
    for case in recorded(&MODULE.kind) {
        let puzzle = puzzle_on(&case.bomb);
        let used = || {
            Color::ALL
                .into_iter()
                .filter(|&color| puzzle.role(color).is_used)
        };
        let turn = |color: Color| {
            if puzzle.role(color).turns_left {
                'l'
            } else {
                'r'
            }
        };
        assert_eq!(
            String::from_iter(used().map(|color| paint(color).letter())),
            case.rest["colours"]
        );
        assert_eq!(String::from_iter(used().map(turn)), case.rest["turns"]);
        assert_eq!(puzzle.solve().trace().len(), case.rest["steps"]);
        let notes = case.workspace().game().answer().unwrap().notes.concat();
        assert_eq!(
            notes.contains("VGA"),
            case.has_tag("vga-only"),
            "{}",
            case.rest
        );
    }
}

#[test]
fn it_has_nothing_to_read_and_asks_for_the_edgework_that_it_lacks() {
    assert_eq!(
        understand_as(&MODULE.kind, "Langton’s Ant #3").as_deref(),
        Ok("")
    );
    assert!(
        understand_as(&MODULE.kind, "wkw")
            .unwrap_err()
            .contains("nothing to read out")
    );
    let workspace = solving_kind(&MODULE.kind, "", "VF2SD4 0B 0H BOB 2 ports modules=11");
    assert_eq!(
        workspace.problem().unwrap().text,
        "The answer needs the bomb's port plates and solved count."
    );
    assert_eq!(workspace.share().get("read"), None);
    let all_solved = solving_kind(&MODULE.kind, "", &BOMB.replace("solved=1", "solved=11"));
    assert!(all_solved.game().warnings()[0].contains("this module isn't solved yet"));
}

#[test]
fn the_answer_follows_the_solves_and_says_until_when() {
    let mut app = Memory::default().tab(Route::blank(&MODULE.kind));
    actions::bomb::set_edgework(&mut app, "VF2SD4 0B 0H *BOB *MSA *SND TRN modules=11");
    actions::bomb::supply(&mut app, Piece::Plates, "[RCA, RJ]").unwrap();
    actions::bomb::count(&mut app, Piece::Solved, 1);
    app.act(Workspace::reveal);
    let answer = app.current().answer().unwrap().clone();
    assert_eq!(answer.text, "..... .MM.. MPPM. PRPM. R....");
    assert_eq!(
        app.current().messages(),
        ["r b4 a5 m b2 c2 a3 d3 d4 p b3 c3 a4 c4", "submit"]
    );
    assert_eq!(
        answer.caveat.unwrap(),
        "With 1 solved module, this is right until the next solve."
    );
    actions::bomb::count(&mut app, Piece::Solved, 1);
    assert_ne!(app.current().answer().unwrap().text, answer.text);
}

#[test]
fn with_its_table_filled_in_a_click_is_a_step() {
    let mut player = solving(BOMB);
    (0..4).for_each(|_| _ = player.app.act(|workspace| workspace.help(Help::Step)));
    for Step { cell, .. } in puzzle_on(BOMB).solve().trace() {
        assert!(player.asks(Help::Check).starts_with("Right so far"));
        player.presses(&cell.to_string(), Modifier::Plain);
    }
    assert!(hand_work::is_worked_out(player.app.current()));
}

#[test]
fn a_wrong_turn_or_color_is_named_however_far_the_ant_walks_on() {
    for case in recorded(&MODULE.kind).take(6) {
        let puzzle = puzzle_on(&case.bomb);
        let steps = puzzle.solve().trace().to_vec();
        let mut right_grids = vec![[None; Cell::COUNT]];
        for step in &steps {
            let mut grid = *right_grids.last().unwrap();
            grid[step.cell.index()] = Some(step.color);
            right_grids.push(grid);
        }
        for (slip, is_turn) in (1..steps.len() - 1)
            .step_by(5)
            .flat_map(|slip| [(slip, true), (slip, false)])
        {
            let (mut player, mut painted) = (solving(&case.bomb), [None; Cell::COUNT]);
            let (mut place, mut facing) = (Some(steps[0].cell), solver::grid::Direction::North);
            let (mut first_wrong, mut has_rejoined) = (None, false);
            for step in 0..slip + 20 {
                let Some(cell) = place else { break };
                let mut color =
                    Color::after(painted[cell.index()], |color| puzzle.role(color).is_used);
                if step == slip && !is_turn {
                    color = Color::ALL
                        .into_iter()
                        .find(|&other| other != color && Some(other) != painted[cell.index()])
                        .unwrap();
                }
                painted[cell.index()] = Some(color);
                paint_cell(&mut player, cell, color);
                if steps
                    .get(step)
                    .is_none_or(|right| (right.cell, right.color) != (cell, color))
                {
                    first_wrong.get_or_insert(format!("step {}: {cell} ", step + 1));
                }
                // A walk that has come back to a right grid is taken to be right up to there.
                has_rejoined |= first_wrong.is_some() && right_grids.contains(&painted);
                let turns_left = puzzle.role(color).turns_left != (is_turn && step == slip);
                facing = if turns_left {
                    facing.left()
                } else {
                    facing.right()
                };
                place = cell.moved(facing.offset());
            }
            if let Some(first_wrong) = first_wrong.filter(|_| !has_rejoined) {
                let verdict = player.asks(Help::Check);
                assert!(verdict.contains(&first_wrong), "{first_wrong}: {verdict}");
            }
        }
    }
}

#[test]
fn the_answer_can_be_painted_in_without_the_walk() {
    let mut player = solving(BOMB);
    player.takes("Magenta");
    player.presses("B2", Modifier::Plain);
    assert_eq!(
        player.asks(Help::Check),
        "Right so far, with 10 cells to enter."
    );
}

#[test]
fn the_anteaters_lines_are_no_module() {
    let log = file(&MODULE.kind, "log") + "[Langton's Ant #9] You pressed cell A1.\n";
    assert_eq!(reviews(&log).len(), 6);
}
