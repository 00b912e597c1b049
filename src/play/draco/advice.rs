//! Judges the player's work on Draco Plate, and finds the next move.

use super::progress::Course;
use super::{Draco, Edit, Work, words};
use crate::play::flips::Toggle;
use crate::play::help::{Advice, Step, Tone, oldest};
use crate::play::prose::{count, shade};
use crate::play::puzzle::Position;
use crate::solver::draco::{Cell, Cells, Solution};

struct Assessment<'a> {
    course: Course<'a>,
    stage: usize,
    /// The grid as the player means it, with the marks applied.
    grid: Cells,
    mistake: Option<Cell>,
    follows_manual: bool,
}

fn assess<'a>(position: &Position<Draco>, solution: &'a Solution) -> Assessment<'a> {
    let intended = |work: &Work| {
        work.cells_on(&solution.plate)
            .intended(solution.plate.white)
    };
    let grid = intended(position.work);
    let grids: Vec<_> = position
        .trail
        .iter()
        .map(|sheet| intended(&sheet.work))
        .chain([grid])
        .collect();
    let course = Course::new(&solution.moments);
    let stage = course.fit(course.floor(&grids), grid);
    let wrong = |&grid: &Cells| course.wrong(stage, grid).iter().collect();
    let mistake = oldest(wrong(&grid), grids.iter().rev().map(wrong));
    let fits = |manual: Course| {
        manual
            .wrong(manual.fit(manual.floor(&grids), grid), grid)
            .is_empty()
    };
    let follows_manual = mistake.is_some()
        && solution
            .manual
            .as_deref()
            .map(Course::new)
            .is_some_and(fits);
    Assessment {
        course,
        stage,
        grid,
        mistake,
        follows_manual,
    }
}

fn excuse() -> Advice {
    Advice::plain(format!(
        "You followed the manual, but the module departs from it. {}",
        words::DEPARTURE
    ))
}

pub(super) fn verdict(position: &Position<Draco>, solution: &Solution) -> Advice {
    let Assessment {
        course,
        stage,
        mistake,
        follows_manual,
        ..
    } = assess(position, solution);
    match mistake {
        _ if follows_manual => excuse(),
        Some(cell) => position.work.cells_on(&solution.plate).naming(cell),
        None if position.stance.on_module => {
            let left = solution.submitted().len() - position.work.pressed;
            Advice::good(format!(
                "Right so far, with {} to enter.",
                count(left, "cell")
            ))
        }
        None => Advice::good(format!(
            "Right so far. You are in {}.",
            words::stage(course.event(stage))
        )),
    }
}

pub(super) fn step(position: &Position<Draco>, solution: &Solution) -> Step<Edit> {
    let Assessment {
        course,
        stage,
        grid,
        mistake,
        follows_manual,
    } = assess(position, solution);
    let cells = position.work.cells_on(&solution.plate);
    if position.stance.on_module {
        return press(position.work.pressed, solution);
    }
    if follows_manual {
        let flips = (grid ^ course.stage(stage).after)
            .iter()
            .map(|cell| Toggle::Flip(cell).into());
        return Step {
            reason: excuse(),
            edits: flips.collect(),
        };
    }
    if let Some(cell) = mistake {
        let last = (0..=stage).rfind(|&index| {
            course.0[index]
                .iter()
                .any(|moment| moment.aim.contains(cell))
        });
        let reason = match last {
            Some(index) => words::reason(solution, course.0[index], cell),
            None => words::origin(solution.puzzle.numbers, cell),
        };
        return Step {
            reason: Advice {
                tone: Tone::Mistake,
                ..reason
            },
            edits: vec![cells.correcting(cell).into()],
        };
    }
    cells
        .settling_marks(course.stage(stage), grid)
        .unwrap_or_else(|| {
            let cell = (grid ^ course.stage(stage).after)
                .iter()
                .next()
                .expect("unsolved work has a step left");
            Step {
                reason: words::reason(solution, course.0[stage], cell),
                edits: vec![cells.changing(cell).into()],
            }
        })
}

fn press(pressed: usize, solution: &Solution) -> Step<Edit> {
    let cell = solution
        .submitted()
        .iter()
        .nth(pressed)
        .expect("unsolved work has a press left");
    let is_white = solution.grid().contains(cell);
    let text = format!(
        "{cell} is next, and ends up {}, so press the {} area.",
        shade(is_white),
        words::area(is_white)
    );
    Step {
        reason: Advice::plain(text).about(cell.index()),
        edits: vec![Edit::Pressed(pressed + 1)],
    }
}
