//! Checks, hints, and the solution of a puzzle as a chain of deductions.

use std::cell::OnceCell;

use super::words::{self, letter};
use super::{ColorGrid, Edit, FREE, Mark, Scene, Setup};
use crate::play::explanation::{Answer, Explanation, Frame};
use crate::play::help::{Advice, Step};
use crate::play::prose::{capitalised, count};
use crate::play::puzzle::{Position, Puzzle};
use crate::solver::color_grid::{
    Cause, Checker, Closure, CompleteSearch, DeadEnd, Deduction, Grid, MAX_PUZZLE_CELLS, Outcome,
    Reason, deductions, hint, plain_hint,
};

const SEARCH_BUDGET: u64 = 2_000_000;

/// Most rules have many grids, which the worker finds. A small puzzle's one grid is found here.
#[derive(Default)]
pub(crate) struct Solution(OnceCell<Option<Grid>>);

impl Solution {
    pub(super) fn only(&self, setup: &Setup) -> Option<&Grid> {
        let find = || {
            let mut search =
                is_small(setup).then(|| CompleteSearch::new(&setup.rules, &setup.pins, 0))?;
            let Outcome::Found(grid) = search.step(SEARCH_BUDGET) else {
                return None;
            };
            matches!(search.step(SEARCH_BUDGET), Outcome::Exhausted).then_some(grid)
        };
        self.0.get_or_init(find).as_ref()
    }
}

fn is_small(setup: &Setup) -> bool {
    setup.rules.size().area() <= MAX_PUZZLE_CELLS
}

pub(super) fn verdict(position: &Position<ColorGrid>, solution: &Solution) -> Advice {
    let scene = ColorGrid::scene(position);
    if let Some(step) = mistake(position, &scene, solution) {
        return step.reason;
    }
    let left = count(scene.grid.size().area() - scene.grid.filled(), "cell");
    Advice::good(match solution.only(position.setup) {
        Some(_) => format!("Right so far, with {left} to go."),
        None => format!("No rule is broken so far, with {left} to go."),
    })
}

pub(super) fn step(position: &Position<ColorGrid>, solution: &Solution) -> Step<Edit> {
    let scene = ColorGrid::scene(position);
    if let Some(step) = mistake(position, &scene, solution) {
        return step;
    }
    let deduce = if is_small(position.setup) {
        hint
    } else {
        plain_hint
    };
    let Some(deduction) = deduce(&scene.rules, &scene.grid) else {
        let text = "No cell is forced. Paint any colour that is still open to a cell.";
        return Step::new(Advice::plain(text), Vec::new());
    };
    let forced = deduction.forced;
    Step::new(
        reason(&scene, &deduction),
        vec![Edit::paint(forced.cell, letter(&scene.rules, forced.color))],
    )
}

/// What is wrong, and the cell to rub out for it.
fn mistake(
    position: &Position<ColorGrid>,
    scene: &Scene,
    solution: &Solution,
) -> Option<Step<Edit>> {
    let is_painted =
        |&cell: &usize| scene.grid.get(cell).is_some() && scene.pins.get(cell).is_none();
    let mut cells = 0..scene.notes.len();
    let (text, suspects) = if let Some(only) = solution.only(position.setup) {
        let cell =
            cells.find(|cell| is_painted(cell) && scene.grid.get(*cell) != only.get(*cell))?;
        let color = scene.teller().color(scene.grid.get(cell)?);
        (
            format!("{} can't be {color}", words::cell(&scene.rules, cell)),
            vec![cell],
        )
    } else if let Some(violation) = scene.first_violation() {
        (
            scene.teller().violation(violation),
            scene.culprits(violation),
        )
    } else {
        let dead_end = Checker::new(&scene.rules, &scene.grid).dead_end()?;
        let suspects = match dead_end {
            DeadEnd::NoColor { cell } => vec![cell],
            DeadEnd::NoRoom { group, .. } => scene.groups.all()[group].cells().collect(),
        };
        (scene.teller().dead_end(dead_end), suspects)
    };
    let mut reason = Advice::mistake(capitalised(&text) + ".");
    reason.subject = suspects.iter().copied().rfind(is_painted);
    reason.grounds = suspects;
    // A dead end has no one culprit, so the nearest paint gives way.
    let near = reason.grounds.first().copied().unwrap_or(0);
    let nearest = || {
        (0..scene.notes.len())
            .filter(is_painted)
            .min_by_key(|cell| cell.abs_diff(near))
    };
    let edits = reason
        .subject
        .or_else(nearest)
        .map(|cell| vec![Edit::paint(cell, FREE)]);
    Some(Step::new(reason, edits.unwrap_or_default()))
}

fn reason(scene: &Scene, deduction: &Deduction) -> Advice {
    let mut advice =
        Advice::plain(scene.teller().deduction(deduction)).about(deduction.forced.cell);
    for step in &deduction.eliminations {
        advice
            .grounds
            .append(&mut match (deduction.forced.reason, step.cause) {
                (Reason::LastPlaces { .. }, _) | (_, Cause::Cramps { .. }) => vec![step.cell],
                (_, Cause::Closed(Closure::Banned { neighbor, .. })) => vec![neighbor],
                (_, Cause::Closed(Closure::QuotaMet { group })) => {
                    scene.cells_with(group, step.color)
                }
                (_, Cause::Closed(Closure::Bridge { cells, .. })) => cells.into(),
            });
    }
    advice
}

pub(super) fn explain(setup: &Setup, solution: &Solution) -> Explanation<Scene> {
    let mut scene = Scene::plain(setup, setup.pins.clone());
    let start = "These cells are given, and one grid keeps them.".to_owned();
    let mut frames = vec![Frame::new("Deductions", "The givens", start, scene.clone())];
    for deduction in deductions(&setup.rules, &setup.pins) {
        let advice = reason(&scene, &deduction);
        scene
            .grid
            .set(deduction.forced.cell, Some(deduction.forced.color));
        scene.marks = advice
            .grounds
            .iter()
            .map(|&cell| (cell, Mark::Ground))
            .collect();
        scene.marks.push((deduction.forced.cell, Mark::Subject));
        let title = format!("Step {}", frames.len());
        frames.push(Frame::new("Deductions", &title, advice.text, scene.clone()));
    }
    let ending = match scene.grid.is_full() {
        true => "Every cell followed, with no guess.",
        false => "No cell is forced from here, so the rest comes from a search.",
    };
    let grid = solution.only(setup).unwrap_or(&scene.grid);
    let answer = Answer {
        text: grid.to_text(&setup.rules),
        choices: 1,
        ..Answer::default()
    };
    let whole = Scene::plain(setup, grid.clone());
    frames.push(Frame::new(
        "Deductions",
        "The grid",
        ending.into(),
        whole.clone(),
    ));
    Explanation {
        frames,
        pictures: vec![whole],
        answer,
    }
}
