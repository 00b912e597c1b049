//! The drills of any staged grid: one on its table, and one on its stages.

use rand::RngExt;

use super::module::Table;
use super::picture;
use super::position::StagedGrid;
use super::scene::Scene;
use super::solution::StagedSolution;
use crate::puzzle::Puzzle;
use crate::puzzle::board::Viewing;
use crate::puzzle::course::Course;
use crate::puzzle::drill::Drill;
use crate::puzzle::help::Spot;
use crate::puzzle::mode::Mode;
use crate::puzzle::question::{Picking, Question};
use solver::edgework::Edgework;
use solver::random::{Random, take_any};
use solver::text::edgework::summary_for;
use solver::text::grid::differences;

/// The most cells that a question asks about. A larger stage is cut to one row.
const MOST_CELLS: usize = 8;

pub(super) fn of(puzzle: StagedGrid) -> Vec<Drill> {
    let mut drills = Vec::new();
    if let Some(table) = &puzzle.0.table {
        let ask = move |random: &mut Random| entry(puzzle, table, random);
        drills.push(Drill::new("table", "Filling in the table", ask));
    }
    // With more colours than two, a pick would not say what a cell becomes.
    if puzzle.0.format.flips() {
        let ask = move |random: &mut Random| stage(puzzle, random);
        drills.push(Drill::new("stage", "Working the cells", ask));
    }
    drills
}

/// A generated puzzle, its solution, and a sentence on its bomb if that matters.
fn draw(puzzle: StagedGrid, random: &mut Random) -> (Scene, StagedSolution, String) {
    let mut edgework = Edgework::default();
    let setup = puzzle.generate(&[], &mut edgework, random);
    let solution = puzzle
        .solve(&setup, &edgework)
        .expect("its edgework was just drawn");
    let bomb = match puzzle.kind().descriptor.needs {
        [] => String::new(),
        _ => format!(
            " The bomb: {}.",
            summary_for(puzzle.kind().descriptor.needs, &edgework)
        ),
    };
    (Scene::new(puzzle.0, &setup), solution, bomb)
}

fn entry(puzzle: StagedGrid, table: &Table, random: &mut Random) -> Question {
    let (mut scene, solution, bomb) = draw(puzzle, random);
    let place = random.random_range(0..table.entries);
    let right = solution.rules.entry(place).expect("its edgework is whole");
    scene.focus = Some(puzzle.0.entry_spot(place));
    Question {
        prompt: format!(
            "What is the entry for {}?{bomb}",
            (table.heading)(place).spoken
        ),
        drawing: picture::board(&scene, Viewing::still(Mode::Solve)),
        options: table.options.iter().map(|&(spoken, _)| spoken).collect(),
        right_option: Some(right.option),
        reason: right.reason,
        ..Question::default()
    }
}

fn stage(puzzle: StagedGrid, random: &mut Random) -> Question {
    loop {
        let (mut scene, solution, bomb) = draw(puzzle, random);
        let place = random.random_range(0..solution.stages());
        let stage = solution.stage(place);
        let before = &solution.grids[place];
        let after = &solution.grids[place + 1];
        let mut changes = differences(before, after);
        if changes.is_empty() {
            continue;
        }
        let layout = puzzle.0.format.layout;
        let paint = puzzle.0.format.palette[1];
        let mut open = stage.cells.clone();
        if open.len() > MOST_CELLS {
            let (row, _) = layout.place(take_any(&mut changes, random));
            open.retain(|cell| layout.row(row).contains(cell));
        }
        let wanted = if stage.is_at_once {
            "change.".into()
        } else {
            format!("turn {}.{bomb}", paint.name())
        };
        let is_right = |cell: Spot| {
            if stage.is_at_once {
                before[cell] != after[cell]
            } else {
                after[cell].0 == paint
            }
        };
        scene.grid.clone_from(before);
        return Question {
            prompt: format!(
                "{}: pick the outlined cells that {wanted}",
                stage.label.name
            ),
            drawing: picture::board(&scene, Viewing::still(Mode::Read)),
            picking: Picking {
                reasons: open
                    .iter()
                    .map(|&cell| (cell, solution.reason(place, cell).text))
                    .collect(),
                ..Picking::marks(open, is_right)
            },
            ..Question::default()
        };
    }
}
