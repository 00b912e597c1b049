//! The questions on any staged grid.

use super::picture;
use super::position::StagedGrid;
use super::scene::Scene;
use super::solution::StagedSolution;
use crate::puzzle::board::Viewing;
use crate::puzzle::help::Spot;
use crate::puzzle::mode::Mode;
use crate::puzzle::training::{Picking, Question};
use crate::puzzle::{Position, Puzzle};
use solver::text::edgework::summary_for;

/// The most cells that a question asks about. A larger stage is cut to one row.
const MOST_CELLS: usize = 8;

/// A sentence on the bomb, if that matters.
fn bomb(position: &Position<StagedGrid>) -> String {
    match position.puzzle.kind().descriptor.needs {
        [] => String::new(),
        needs => format!(" The bomb: {}.", summary_for(needs, position.edgework)),
    }
}

/// The board as a stage begins.
fn scene_before(position: &Position<StagedGrid>, solution: &StagedSolution, stage: usize) -> Scene {
    Scene {
        grid: solution.before(stage).to_vec(),
        ..Scene::new(position.module(), position.setup)
    }
}

/// The same for a step of the ant, with the table filled in.
fn scene_of_walk(
    position: &Position<StagedGrid>,
    solution: &StagedSolution,
    stage: usize,
) -> Scene {
    let option = |entry| Some(solution.rules.entry(entry)?.option);
    Scene {
        table: (0..position.module().entries()).map(option).collect(),
        ant: solution.rules.turn(stage).map(|turn| turn.ant),
        ..scene_before(position, solution, stage)
    }
}

pub(super) fn entry(
    position: &Position<StagedGrid>,
    solution: &StagedSolution,
    spot: Spot,
) -> Question {
    let module = position.module();
    let (place, table) = module
        .entry_at(spot)
        .zip(module.table.as_ref())
        .expect("it is an entry");
    let right = solution.rules.entry(place).expect("the entry has a kind");
    let mut scene = scene_before(position, solution, 0);
    scene.focus = Some(spot);
    Question {
        prompt: format!(
            "What is the entry for {}?{}",
            (table.heading)(place).spoken,
            bomb(position)
        ),
        drawing: picture::board(&scene, Viewing::still(Mode::Solve)),
        options: table.options.iter().map(|&(spoken, _)| spoken).collect(),
        right_option: Some(right.option),
        reason: right.reason,
        ..Question::default()
    }
}

pub(super) fn cells(
    position: &Position<StagedGrid>,
    solution: &StagedSolution,
    place: usize,
    cell: Spot,
) -> Question {
    let format = position.module().format;
    let stage = solution.stage(place);
    let (before, after) = (&solution.grids[place], &solution.grids[place + 1]);
    let mut open = stage.cells.clone();
    if open.len() > MOST_CELLS {
        let (row, _) = format.layout.place(cell);
        open.retain(|cell| format.layout.row(row).contains(cell));
    }
    let paint = format.palette[1];
    let wanted = if stage.is_at_once {
        "change.".into()
    } else {
        format!("turn {}.{}", paint.name(), bomb(position))
    };
    let is_right = |cell: Spot| {
        if stage.is_at_once {
            before[cell] != after[cell]
        } else {
            after[cell].0 == paint
        }
    };
    let reason = |&cell: &Spot| (cell, solution.reason(place, cell).text);
    Question {
        prompt: format!(
            "{}: pick the outlined cells that {wanted}",
            stage.label.name
        ),
        drawing: picture::board(
            &scene_before(position, solution, place),
            Viewing::still(Mode::Read),
        ),
        picking: Picking {
            reasons: open.iter().map(reason).collect(),
            ..Picking::marks(open, is_right)
        },
        ..Question::default()
    }
}

pub(super) fn turn(
    position: &Position<StagedGrid>,
    solution: &StagedSolution,
    stage: usize,
    cell: Spot,
) -> Question {
    let drawing = picture::board(
        &scene_of_walk(position, solution, stage),
        Viewing::still(Mode::Solve),
    );
    let open = drawing.targets().map(|target| target.spot).collect();
    Question {
        prompt:
            "The ant has just painted its cell, but hasn't turned yet. Pick the cell it steps to."
                .into(),
        drawing,
        picking: Picking::single(open, cell),
        reason: solution.reason(stage, cell).text,
        ..Question::default()
    }
}

pub(super) fn paint(
    position: &Position<StagedGrid>,
    solution: &StagedSolution,
    stage: usize,
    cell: Spot,
) -> Question {
    let format = position.module().format;
    let mut scene = scene_of_walk(position, solution, stage);
    scene.focus = Some(cell);
    let paints = &format.palette[1..];
    let right = solution.grids[stage + 1][cell].0;
    Question {
        prompt: format!(
            "The ant steps to {}. What colour does it paint that cell?",
            format.layout.name(cell)
        ),
        drawing: picture::board(&scene, Viewing::still(Mode::Solve)),
        options: paints.iter().map(|paint| paint.name()).collect(),
        right_option: paints.iter().position(|&paint| paint == right),
        reason: solution.reason(stage, cell).text,
        ..Question::default()
    }
}
