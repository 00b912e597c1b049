//! The questions on Draco Plate.

use super::board::Setup;
use super::scene::Scene;
use super::{picture, stage_rules, words};
use crate::puzzle::board::{Drawing, Shape, Viewing};
use crate::puzzle::flips::spots;
use crate::puzzle::mode::Mode;
use crate::puzzle::training::{Picking, Question};
use solver::puzzles::draco::{self, Cell, Cells, Color, Event, Solution};
use solver::text::prose::{count, join, list};

/// A black grid with no numbers beside it.
fn empty_scene() -> Scene {
    Scene {
        is_unnumbered: true,
        ..Scene::default()
    }
}

/// The plate with its colours and its voids, and these white cells.
fn plate_scene(setup: &Setup, solution: &Solution, white: Cells) -> Scene {
    let mut scene = empty_scene();
    scene.setup.colored = setup.colored;
    Scene {
        voids: solution.plate.voids,
        white,
        ..scene
    }
}

fn board(scene: &Scene) -> Drawing {
    picture::board(scene, Viewing::still(Mode::Solve), &[])
}

pub(super) fn bits(solution: &Solution, cell: Cell) -> Question {
    let row = cell.row() as usize;
    let number = solution.puzzle().numbers()[row];
    let mut scene = empty_scene();
    scene.setup.numbers[row] = Some(number);
    Question {
        prompt: format!(
            "Row {}'s number is {number}. Pick its white cells.",
            row + 1
        ),
        drawing: board(&scene),
        picking: Picking {
            open: (8 * row..8 * row + 8).collect(),
            rights: vec![spots(draco::bits(scene.setup.rows())).collect()],
            stamp: vec![Shape::cell("white", (0, 0))],
            ..Picking::default()
        },
        reason: format!(
            "The columns are worth 128, 64, 32, 16, 8, 4, 2 and 1, so {number} is {number:08b}."
        ),
        ..Question::default()
    }
}

pub(super) fn voids(solution: &Solution) -> Question {
    let serial = solution.edgework.serial;
    Question {
        prompt: format!("The serial number is {serial}. Pick the voids."),
        drawing: board(&empty_scene()),
        picking: Picking {
            open: (0..Cell::COUNT).collect(),
            rights: vec![spots(solution.voids()).collect()],
            stamp: vec![Shape::sprite("void", "void", (0, 0))],
            ..Picking::default()
        },
        reason: format!(
            "{}. After H comes A again, 9 is row 1, and 0 is row 8.",
            words::voids(serial)
        ),
        ..Question::default()
    }
}

/// Asks about a cell's row, or about its column if that is Cyan's own in Cyan's Life step.
pub(super) fn stage(setup: &Setup, solution: &Solution, stage: usize, cell: Cell) -> Question {
    let moments = stage_rules::stages(solution.trace())
        .nth(stage)
        .expect("the stage has a kind");
    let (event, before) = (moments[0].event, moments[0].before);
    let flipped = before ^ moments[moments.len() - 1].after;
    let is_column =
        event == Event::CyanLife && cell.column() == solution.puzzle().cell(Color::Cyan).column();
    let is_in_line = |other: &Cell| {
        if is_column {
            other.column() == cell.column()
        } else {
            other.row() == cell.row()
        }
    };
    let open = Cell::all().filter(is_in_line).collect::<Cells>() & !solution.plate.fixed;
    let reason = |cell: Cell| (cell.index(), words::reason(solution, moments, cell).text);
    let wanted = match event {
        Event::CyanFlip => "Cyan's rule flips, before its Life step".into(),
        Event::CyanLife => "Cyan's Life step changes".into(),
        Event::Yellow => format!("are {} steps from Yellow", words::distances(solution.rules)),
        Event::Neighbours(_) | Event::HalfTurn(_) => "Magenta's rule leaves flipped".into(),
    };
    Question {
        prompt: format!("Pick the outlined cells that {wanted}."),
        drawing: board(&plate_scene(setup, solution, before)),
        picking: Picking {
            reasons: open.iter().map(reason).collect(),
            ..Picking::marks(spots(open).collect(), |spot| {
                flipped.contains(Cell::numbered(spot))
            })
        },
        ..Question::default()
    }
}

pub(super) fn line(solution: &Solution) -> Question {
    let (edgework, line) = (solution.edgework, solution.line);
    let starts = Cell::all().filter(|cell| cell.row() == 0 || cell.column() == 0);
    let first = spots(line.cells()).next().expect("a line has cells");
    Question {
        prompt: format!(
            "The serial number is {}, and the bomb has {}. Do you press a row or a column? Pick \
             the cell it starts on too.",
            edgework.serial,
            count(edgework.ports as usize, "port")
        ),
        drawing: board(&empty_scene()),
        picking: Picking::single(starts.map(Cell::index).collect(), first),
        options: vec!["A row", "A column"],
        right_option: Some(line.is_column.into()),
        reason: words::choice_of_line(edgework),
    }
}

pub(super) fn press(setup: &Setup, solution: &Solution, cell: Cell) -> Question {
    let mut scene = plate_scene(setup, solution, solution.plate.white);
    scene.lit.set(cell, true);
    let is_white = solution.grid().contains(cell);
    let mut stages: Vec<_> = stage_rules::stages(solution.trace()).collect();
    stages.retain(|moments| {
        moments
            .iter()
            .any(|moment| (moment.aim & !solution.plate.fixed).contains(cell))
    });
    let mut reasons: Vec<_> = stages
        .iter()
        .map(|moments| words::reason(solution, moments, cell).text)
        .collect();
    if reasons.is_empty() {
        reasons.push(format!("No rule changes {cell}."));
    }
    Question {
        prompt: format!(
            "The rules go {}, and Yellow's distances are {}. Which area do you press for {cell}?",
            list(solution.rules.order.map(Color::name)),
            words::distances(solution.rules)
        ),
        drawing: board(&scene),
        options: vec!["Hollow", "Filled"],
        right_option: Some(is_white.into()),
        reason: format!("{} So press {}.", join(reasons, " "), words::area(is_white)),
        ..Question::default()
    }
}
