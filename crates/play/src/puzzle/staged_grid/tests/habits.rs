//! Someone with one habitual fault, for each kind of mistake on a staged grid.

use super::{solution, some_of_each};
use crate::puzzle::Position;
use crate::puzzle::course::Course;
use crate::puzzle::scratch::Stroke;
use crate::puzzle::staged_grid::training::Topic;
use crate::puzzle::staged_grid::work::Edit;
use crate::puzzle::staged_grid::{StagedGrid, StagedSolution};
use crate::puzzle::training::{Response, struck_in};
use crate::puzzles::{langtons_ant, life_cruel, life_simple, the_rule};
use crate::testing::habit::{Posed, check_habits, choosing, life_changes};
use crate::workspace::Workspace;
use solver::puzzles::crule::{Rule, parents};
use solver::puzzles::life_cruel::readout::light;
use solver::puzzles::life_cruel::{Color, Light};
use solver::puzzles::life_simple::{Cell, Cells};
use solver::text::grid::{Face, Grid, differences, shades, whites};

/// What the player notes for an entry of the table.
fn noted(
    fault: &str,
    position: &Position<StagedGrid>,
    solution: &StagedSolution,
    entry: usize,
) -> usize {
    let right = |entry| solution.rules.entry(entry).unwrap().option;
    match (fault, right(entry)) {
        ("rule" | "table" | "side", option @ 0..2) => 1 - option,
        ("exception", _) => usize::from(!Color::ALL[entry].is_met(position.edgework).unwrap()),
        ("reversed", _) => right(3 - entry),
        ("in-use", 2) => 0,
        (_, option) => option,
    }
}

/// What the player makes of a stage that begins rightly.
fn worked(
    fault: &str,
    position: &Position<StagedGrid>,
    solution: &StagedSolution,
    stage: usize,
) -> Grid {
    let before = solution.before(stage);
    if solution.is_at_once(stage) {
        let white: Cells = whites(before);
        return shades(white ^ life_changes(fault, white, Cell::neighbours));
    }
    let mut grid = solution.grids[stage + 1].clone();
    let holds = |color: Color| color.holds(position.edgework).unwrap();
    let palette = position.module().format.palette;
    for &cell in &solution.stage(stage).cells {
        let is_black = |parent: usize| usize::from(before[parent] == Face::BLACK);
        let under = |entry: fn([usize; 2]) -> usize| {
            let entry = entry(parents(cell).unwrap().map(is_black));
            Face::shade(!Rule(position.setup.number.unwrap()).gives(entry))
        };
        grid[cell] = match (fault, light(before[cell])) {
            ("steady", Some(Light::Steady(_))) | ("child", _) => grid[cell].flipped(),
            ("flash", Some(Light::WithBlack(color))) => Face::shade(holds(color)),
            ("pair", Some(pair @ Light::Pair(first, second))) => {
                let is_first = pair.decider(position.edgework) == Some(first);
                Face::shade(holds(if is_first { second } else { first }))
            }
            ("swapped", _) => under(|[left, right]| 2 * right + left),
            ("reversed", _) => under(|[left, right]| 3 - 2 * left - right),
            ("next", _) => {
                let place = palette.iter().position(|&paint| paint == grid[cell].0);
                Face::steady(palette[place.unwrap() % (palette.len() - 1) + 1])
            }
            _ => grid[cell],
        };
    }
    grid
}

/// The cell that the ant comes to if it turns the other way.
fn misturned(solution: &StagedSolution, stage: usize) -> Option<usize> {
    let [from, to] = [stage.checked_sub(1)?, stage].map(|stage| solution.stage(stage).cells[0]);
    (2 * from)
        .checked_sub(to)
        .filter(|&cell| cell < solution.start().len())
}

/// Fills in the table, and works up to the end of the first stage that goes wrong.
fn play(fault: &str, workspace: &mut Workspace) {
    let solution = solution(workspace);
    for entry in 0..workspace.position::<StagedGrid>().module().entries() {
        let option = noted(fault, &workspace.position(), &solution, entry);
        workspace.edit::<StagedGrid>(vec![Edit::Note(entry, Some(option))]);
    }
    for stage in 0..solution.stages() {
        let mut grid = worked(fault, &workspace.position(), &solution, stage);
        if fault == "turn"
            && let Some(cell) = misturned(&solution, stage)
        {
            grid = solution.before(stage).to_vec();
            grid[cell] = solution.grids[1][solution.stage(0).cells[0]];
        }
        let mut make = |strokes: &dyn Fn(&Position<StagedGrid>) -> Vec<Stroke>| {
            let position = workspace.position();
            let edits = strokes(&position)
                .into_iter()
                .map(|stroke| position.edit(stroke))
                .collect();
            workspace.edit::<StagedGrid>(edits);
        };
        for cell in differences(solution.before(stage), &grid) {
            let is_marked = solution.is_at_once(stage);
            make(&|_| {
                vec![if is_marked {
                    Stroke::Mark(cell)
                } else {
                    Stroke::Paint(cell, grid[cell])
                }]
            });
        }
        make(&|position| position.scratch().applying_marks());
        if grid != solution.grids[stage + 1] {
            return;
        }
    }
}

fn answer(fault: &str, posed: &Posed) -> Response {
    let game = posed.game.of::<StagedGrid>();
    let (position, solution) = (game.position(), game.solution().unwrap());
    match serde_json::from_str(posed.topic).unwrap() {
        Topic::Table => {
            let entry = position.module().entry_at(posed.spot).unwrap();
            choosing(noted(fault, &position, solution, entry))
        }
        Topic::Turn(stage) if fault == "turn" => {
            posed.picking(|cell| Some(cell) == misturned(solution, stage))
        }
        Topic::Turn(_) => posed.picking(|cell| cell == posed.spot),
        Topic::Stage(stage) => {
            let grid = worked(fault, &position, solution, stage);
            let mut options = posed.question.options.iter();
            match options.position(|&name| name == grid[posed.spot].0.name()) {
                Some(option) => choosing(option),
                None if solution.is_at_once(stage) => {
                    posed.picking(|cell| grid[cell] != solution.before(stage)[cell])
                }
                None => posed.picking(|cell| grid[cell].0 == position.module().format.palette[1]),
            }
        }
    }
}

#[test]
fn each_habit_is_named_first_and_caught_by_its_questions() {
    for module in [
        &life_simple::MODULE,
        &life_cruel::MODULE,
        &the_rule::MODULE,
        &langtons_ant::MODULE,
    ] {
        check_habits(&module.kind, |_| "", play, answer);
    }
}

#[test]
fn a_strike_in_cruel_is_traced_to_its_colour_and_never_to_life() {
    let (kind, mut traced) = (&life_cruel::MODULE.kind, 0);
    for case in some_of_each(30).filter(|case| case.kind == kind) {
        let workspace = case.workspace();
        let (solution, game) = (solution(&workspace), workspace.game());
        let flipped = solution.grids[1]
            .iter()
            .map(|face| face.flipped())
            .collect();
        for (cell, astray) in solution.astray(0, &[flipped]) {
            let edits = (0..)
                .zip(astray.answer())
                .map(|(cell, &face)| Edit::Paint(cell, Some(face)));
            if solution.concerns(0, cell)
                && let Some(mistake) =
                    struck_in::<StagedGrid>(kind, &game.text(), game.edgework(), edits.collect())
            {
                assert_eq!((&*mistake.topic, mistake.spot), (r#"{"stage":0}"#, cell));
                traced += 1;
            }
        }
    }
    assert!(traced > 50, "{traced}");
}
