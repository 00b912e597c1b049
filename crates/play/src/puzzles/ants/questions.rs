//! The questions on Game of Ants.

use super::course::TraceCourse;
use super::scene::{Scene, exit_spot};
use super::{lessons, picture, steps, words};
use crate::puzzle::board::{Drawing, Viewing};
use crate::puzzle::mode::Mode;
use crate::puzzle::training::{Picking, Question};
use crate::puzzles::life_words::life_reason;
use solver::life;
use solver::puzzles::ants::{Cell, Cells, Moment};
use solver::text::prose::join;

fn board(course: &TraceCourse, moment: &Moment, mode: Mode) -> Drawing {
    let scene = Scene {
        grid: moment.grid,
        walkers: course
            .ids
            .iter()
            .copied()
            .zip(moment.walkers.iter().copied())
            .collect(),
        ..Scene::default()
    };
    picture::board(&scene, Viewing::still(mode), None)
}

pub(super) fn life(grid: Cells, cell: Cell) -> Question {
    let row = cell.row();
    let cells = || Cell::all().filter(|cell| cell.row() == row);
    let changes = |spot| (grid ^ life::step(grid)).contains(Cell::numbered(spot));
    let reason = |cell: Cell| {
        (
            cell.index(),
            life_reason(cell, cell.neighbours(), grid).text,
        )
    };
    // With no ants there is no use for the exits, which the Life lesson's board leaves out.
    let mut viewing = Viewing::still(Mode::Read);
    viewing.options.lesson = Some(&lessons::LIFE);
    Question {
        prompt: format!(
            "Pick the cells of row {} that a Life step changes.",
            row + 1
        ),
        drawing: picture::board(
            &Scene {
                grid,
                ..Scene::default()
            },
            viewing,
            None,
        ),
        picking: Picking {
            reasons: cells().map(reason).collect(),
            ..Picking::marks(cells().map(Cell::index).collect(), changes)
        },
        ..Question::default()
    }
}

pub(super) fn flips(course: &TraceCourse, stage: usize) -> Question {
    let walk = course.walk(stage);
    let flipped = walk[0].grid ^ walk[1].grid;
    let reason = |cell: Cell| {
        let leaving = walk[0]
            .walkers
            .iter()
            .filter(|ant| ant.cell() == Some(cell));
        let text = match leaving.count() {
            _ if flipped.contains(cell) => steps::cause(&walk[..2], cell).text,
            0 => format!("No ant leaves {cell}, so it stays."),
            _ => format!("Two ants leave {cell}, and their flips cancel."),
        };
        (cell.index(), text)
    };
    Question {
        prompt: "Every ant takes one step. Pick the cells that flip.".into(),
        drawing: board(course, &walk[0], Mode::Read),
        picking: Picking {
            reasons: Cell::all().map(reason).collect(),
            ..Picking::marks((0..Cell::COUNT).collect(), |spot| {
                flipped.contains(Cell::numbered(spot))
            })
        },
        ..Question::default()
    }
}

pub(super) fn turn(course: &TraceCourse, stage: usize, walker: usize) -> Question {
    let (before, turned, id) = (
        course.before(stage),
        &course.walk(stage)[0],
        course.ids[walker],
    );
    Question {
        prompt: format!(
            "Ant {} has just come to {}. Which way does it face once it has turned?",
            words::number(id),
            words::place(before.walkers[walker])
        ),
        drawing: board(course, before, Mode::Read),
        options: vec!["North", "East", "South", "West"],
        right_option: Some(turned.walkers[walker].facing as usize),
        reason: words::action(id, walker, before, turned).unwrap_or_default(),
        ..Question::default()
    }
}

pub(super) fn step(course: &TraceCourse, stage: usize, walker: usize) -> Question {
    let (walk, id) = (course.walk(stage), course.ids[walker]);
    let end = course.after(stage).walkers[walker];
    let right = end.cell().map(Cell::index).or(end.exit().map(exit_spot));
    let drawing = board(course, &walk[0], Mode::Solve);
    let open = drawing.targets().map(|target| target.spot).collect();
    let actions = walk
        .windows(2)
        .filter_map(|pair| words::action(id, walker, &pair[0], &pair[1]));
    Question {
        prompt: format!(
            "Every ant takes one step forward. After any pushes, where is ant {}? Pick its cell or \
             its exit.",
            words::number(id)
        ),
        drawing,
        picking: Picking::single(open, right.expect("an ant is on a cell or past an exit")),
        reason: join(actions, " "),
        ..Question::default()
    }
}
