//! Checks, hints, and the answer to a puzzle.

use super::edit::Edit;
use super::letter_grid::FREE;
use super::scene::Scene;
use super::setup::Setup;
use super::words;
use crate::puzzle::explanation::{Answer, Explanation};
use crate::puzzle::help::{Advice, Step};
use solver::color_grid::puzzle::{Cause, Deduction, Reason, hint, plain_hint};
use solver::color_grid::{Checker, Closure, Color, DeadEnd, Grid, MAX_PUZZLE_CELLS, Violation};
use solver::text::prose::{capitalised, count, join};

/// `solution` is the puzzle's grid, if it is known to have only one.
pub(super) fn verdict(scene: &Scene, solution: Option<&Grid>) -> Advice {
    if let Some(step) = mend_mistake(scene, solution) {
        return step.pointer.unwrap_or(step.reason);
    }
    let left = count(scene.grid.size().area() - scene.grid.filled(), "cell");
    Advice::good(match solution {
        Some(_) => format!("Right so far, with {left} to go."),
        None => format!("No rule is broken so far, with {left} to go."),
    })
}

pub(super) fn step(scene: &Scene, solution: Option<&Grid>) -> Step<Edit> {
    if let Some(step) = mend_mistake(scene, solution) {
        return step;
    }
    if scene.rules.is_layout() {
        return Step::new(
            Advice::plain(words::not_for_layouts("Hints don't work")),
            Vec::new(),
        );
    }
    let deduction = if scene.rules.size().area() <= MAX_PUZZLE_CELLS {
        hint(&scene.rules, &scene.grid)
    } else {
        plain_hint(&scene.rules, &scene.grid)
    };
    let Some(deduction) = deduction else {
        let text = "There's no obvious next cell. Try any colour that fits.";
        return Step::new(Advice::plain(text), Vec::new());
    };
    let forced = deduction.forced;
    let edit = Edit::paint(forced.cell, scene.rules.letter(forced.color));
    Step::new(reason(scene, &deduction), vec![edit]).pointed(pointer(scene, &deduction))
}

/// Where to look for a deduction, without its cell.
fn pointer(scene: &Scene, deduction: &Deduction) -> Advice {
    let (explainer, size) = (scene.explainer(), scene.rules.size());
    if let Reason::LastPlaces { group } = deduction.forced.reason {
        let color = explainer.color(deduction.forced.color);
        let text = format!(
            "Look at where {color} can still go in {}.",
            explainer.group(group)
        );
        return Advice::plain(text).given(scene.groups.all()[group].cells());
    }
    let (row, _) = size.position(deduction.forced.cell);
    let text = format!(
        "Look along row {} for a cell with one colour left.",
        row + 1
    );
    Advice::plain(text).given((0..size.columns).map(|column| size.cell(row, column)))
}

/// The rules that a cell would break with this colour.
pub(super) fn broken_by(scene: &Scene, cell: usize, color: Color) -> Vec<Violation> {
    let mut grid = scene.grid.clone();
    grid.set(cell, Some(color));
    let mut violations = Checker::new(&scene.rules, &grid).violations();
    violations.retain(|violation| match *violation {
        Violation::BrokenBan { cells, .. } => cells.contains(&cell),
        Violation::Overfull { group, color: over } => {
            over == color
                && scene.groups.all()[group]
                    .cells()
                    .any(|member| member == cell)
        }
        Violation::Short { .. } => false,
    });
    violations
}

/// The first ban and the first share among those, as a clause: "row 2 already has its 2 reds".
pub(super) fn why_not(scene: &Scene, cell: usize, color: Color) -> Option<String> {
    let mut broken = broken_by(scene, cell, color);
    broken.dedup_by_key(|violation| std::mem::discriminant(violation));
    let closure = |violation| match violation {
        Violation::BrokenBan { ban, cells, .. } => {
            let neighbor = if cells[0] == cell { cells[1] } else { cells[0] };
            Closure::Banned { ban, neighbor }
        }
        Violation::Overfull { group, .. } | Violation::Short { group, .. } => {
            Closure::QuotaMet { group }
        }
    };
    let clauses = broken
        .into_iter()
        .map(|violation| scene.explainer().closure(color, closure(violation)));
    Some(join(clauses, ", and ")).filter(|text| !text.is_empty())
}

/// Why a wrong cell of a puzzle can't have its colour.
fn why_wrong(scene: &Scene, cell: usize) -> Option<Advice> {
    let text = match why_not(scene, cell, scene.grid.get(cell)?) {
        Some(clause) => capitalised(&clause) + ".",
        None => "That doesn't break a rule yet, but another colour fits there too.".into(),
    };
    Some(Advice::plain(text).about(cell))
}

/// Says what is wrong, and rubs out a cell for it.
fn mend_mistake(scene: &Scene, solution: Option<&Grid>) -> Option<Step<Edit>> {
    let (text, suspects) = match solution {
        Some(solution) => wrong_cell(scene, solution)?,
        None => broken_rule(scene).or_else(|| dead_end(scene))?,
    };
    let mut reason = Advice::mistake(capitalised(&text) + ".");
    reason.subject = suspects
        .iter()
        .copied()
        .rfind(|&cell| is_painted(scene, cell));
    // A dead end may have no paint among its cells, so the nearest paint gives way.
    let near = suspects.first().copied().unwrap_or(0);
    let nearest = || painted_cells(scene).min_by_key(|cell| cell.abs_diff(near));
    let edits = match reason.subject.or_else(nearest) {
        Some(cell) => vec![Edit::paint(cell, FREE)],
        None => Vec::new(),
    };
    reason.grounds = suspects;
    Some(
        match solution
            .and(reason.subject)
            .and_then(|cell| why_wrong(scene, cell))
        {
            Some(why) => Step::mending(reason, why, edits),
            None => Step::new(reason, edits),
        },
    )
}

/// What is wrong, and the cells that it is about.
type Mistake = (String, Vec<usize>);

fn wrong_cell(scene: &Scene, solution: &Grid) -> Option<Mistake> {
    let cell = painted_cells(scene).find(|&cell| scene.grid.get(cell) != solution.get(cell))?;
    let color = scene.explainer().color(scene.grid.get(cell)?);
    let text = format!("{} can't be {color}", words::cell(&scene.rules, cell));
    Some((text, vec![cell]))
}

fn broken_rule(scene: &Scene) -> Option<Mistake> {
    let violation = scene.first_violation()?;
    Some((
        scene.explainer().violation(violation, &scene.grid),
        scene.culprits(violation),
    ))
}

fn dead_end(scene: &Scene) -> Option<Mistake> {
    let dead_end = Checker::new(&scene.rules, &scene.grid).dead_end()?;
    let cells = match dead_end {
        DeadEnd::NoColor { cell } => vec![cell],
        DeadEnd::NoRoom { group, .. } => scene.groups.all()[group].cells().collect(),
    };
    Some((scene.explainer().dead_end(dead_end), cells))
}

fn is_painted(scene: &Scene, cell: usize) -> bool {
    scene.grid.get(cell).is_some() && scene.pins.get(cell).is_none()
}

fn painted_cells(scene: &Scene) -> impl Iterator<Item = usize> {
    (0..scene.rules.size().area()).filter(|&cell| is_painted(scene, cell))
}

pub(super) fn reason(scene: &Scene, deduction: &Deduction) -> Advice {
    let mut advice =
        Advice::plain(scene.explainer().deduction(deduction)).about(deduction.forced.cell);
    for step in &deduction.eliminations {
        let mut grounds = match (deduction.forced.reason, step.cause) {
            (Reason::LastPlaces { .. }, _) | (_, Cause::Cramps { .. }) => vec![step.cell],
            (_, Cause::Closed(Closure::Banned { neighbor, .. })) => vec![neighbor],
            (_, Cause::Closed(Closure::QuotaMet { group })) => scene.cells_with(group, step.color),
            (_, Cause::Closed(Closure::Bridge { cells, .. })) => cells.into(),
        };
        advice.grounds.append(&mut grounds);
    }
    advice
}

pub(super) fn explain(setup: &Setup, grid: &Grid) -> Explanation<Scene> {
    Explanation {
        pictures: vec![Scene::plain(setup, grid.clone())],
        answer: Answer {
            text: grid.to_text(&setup.rules),
            choices: 1,
            ..Answer::default()
        },
    }
}
