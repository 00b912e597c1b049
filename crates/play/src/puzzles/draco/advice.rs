//! Help with Draco Plate. The grid is a staged one, and the line to press comes after it.

use super::board::{Draco, Edit, Pick, Work};
use super::{solving, stage_rules, voids, words};
use crate::puzzle::Position;
use crate::puzzle::course::{Review, Slip, Stage};
use crate::puzzle::flips::{Toggle, spots};
use crate::puzzle::help::{Advice, Spot, Step, Tone};
use crate::puzzle::scratch::Scratch;
use crate::puzzle::staged_grid::StagedSolution;
use solver::puzzles::draco::{Moment, Solution};
use solver::text::prose::{count, shade};

/// No stage is reached until the voids are right.
pub(super) fn stages(position: &Position<Draco>, solution: &Solution) -> Vec<Stage> {
    let (staged, review, scratch) = follow(position, solution, solution.trace());
    let is_settled = scratch.marks.is_empty() && position.plate().voids == solution.plate.voids;
    review.stages(&staged, is_settled.then_some(&scratch.grid))
}

pub(super) fn verdict(position: &Position<Draco>, solution: &Solution) -> Advice {
    if position.options.on_module {
        let left = count(solution.submitted().len() - position.work.pressed, "cell");
        return Advice::good(format!("Right so far, with {left} to enter."));
    }
    if solving::has_grid(position, solution) {
        return pick_line(position, solution).reason;
    }
    if let Some(naming) = voids::wrong(position, solution).and_then(|step| step.pointer) {
        return naming;
    }
    let (staged, review, scratch) = follow(position, solution, solution.trace());
    let note = departure_note(&review, position, solution);
    let verdict = note.unwrap_or_else(|| staged.verdict(&review, &scratch));
    match voids::missing(position, solution) {
        Some(_) => without_all_voids(&review, position, solution, verdict),
        None => verdict,
    }
}

/// The verdict while some voids are unmarked. That is fine during the decoding, and a mistake after
/// it, since every rule depends on the voids.
fn without_all_voids(
    review: &Review<Spot>,
    position: &Position<Draco>,
    solution: &Solution,
    verdict: Advice,
) -> Advice {
    let white = position.cells().intended(position.plate().white);
    let is_decoding = review.stage == 0;
    if white == solution.plate.white {
        Advice::good("The numbers are decoded. Now finish marking the voids.")
    } else if is_decoding
        && ((white & solution.plate.voids.0).is_empty() || verdict.tone == Tone::Mistake)
    {
        verdict
    } else {
        Advice::mistake("You still have a void to mark, and the rules depend on it.")
    }
}

pub(super) fn step(position: &Position<Draco>, solution: &Solution) -> Step<Edit> {
    if position.options.on_module {
        return press(position.work.pressed, solution);
    }
    if solving::has_grid(position, solution) {
        return pick_line(position, solution);
    }
    if let Some(step) =
        voids::wrong(position, solution).or_else(|| voids::missing(position, solution))
    {
        return step;
    }
    let (staged, review, scratch) = follow(position, solution, solution.trace());
    let step = staged.step(&review, &scratch);
    let step = step.map(|stroke| Toggle::from(stroke).into());
    match departure_note(&review, position, solution) {
        Some(note) => Step::new(note, step.edits),
        None => step,
    }
}

/// The first slip in the grid, unless it comes only of following the manual.
pub(super) fn slip(position: &Position<Draco>, solution: &Solution) -> Option<Slip<Spot>> {
    let (_, review, _) = follow(position, solution, solution.trace());
    review
        .slip
        .filter(|_| departure_note(&review, position, solution).is_none())
}

/// Reviews the work against `moments`, on a plate that has the true voids in place of the player's.
fn follow(
    position: &Position<Draco>,
    solution: &Solution,
    moments: &[Moment],
) -> (StagedSolution, Review<Spot>, Scratch) {
    let plate = position.plate_with(solution.plate.voids);
    let scratch = |work: &Work| work.cells_on(&plate).scratch(plate.white);
    let staged = stage_rules::staged(position.is_bare().then_some(plate.white), solution, moments);
    let review = staged.review(position, scratch);
    (staged, review, scratch(position.work))
}

/// What to say if the slip comes only of following the manual, where the module departs from it.
fn departure_note(
    review: &Review<Spot>,
    position: &Position<Draco>,
    solution: &Solution,
) -> Option<Advice> {
    let slip = review.slip?;
    let manual = solution.manual.as_deref()?;
    let text = format!(
        "You followed the manual, but the module works differently. {}",
        words::DEPARTURE
    );
    let (_, by_manual, _) = follow(position, solution, manual);
    by_manual.slip.is_none().then(|| Advice {
        way_back: slip.before,
        ..Advice::plain(text)
    })
}

/// What is left once the grid is finished.
fn pick_line(position: &Position<Draco>, solution: &Solution) -> Step<Edit> {
    if solving::has_line(position, solution) {
        return line(solution);
    }
    if position.work.line().is_none() {
        let lack = Advice::plain("The grid is right, but you haven't picked a line.");
        return Step::new(lack, Vec::new());
    }
    let cell = solution
        .line
        .cells()
        .iter()
        .next()
        .expect("a line has cells");
    let choice = words::choice_of_line(solution.edgework);
    let slip = Advice::mistake(format!(
        "The first mistake is in the line you picked. {choice}"
    ));
    let is_column = solution.line.is_column;
    let edit = Edit::Line(Pick { is_column, cell });
    Step::new(slip.given(spots(solution.submitted())), vec![edit])
}

fn line(solution: &Solution) -> Step<Edit> {
    let choice = words::choice_of_line(solution.edgework);
    let end = if solution.line.is_column {
        "top"
    } else {
        "left"
    };
    let presses = words::presses(solution);
    let reason = Advice::good(format!(
        "Everything is right. {choice} Press it from the {end}, skipping voids: {presses}."
    ));
    let pointer = "The grid is finished. The serial number's third character and the port count \
        tell you which line to press.";
    Step::new(reason.given(spots(solution.submitted())), Vec::new()).pointed(Advice::good(pointer))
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
    let pointer = Advice::plain(format!("Look at what happens to {cell}.")).about(cell.index());
    Step::new(
        Advice::plain(text).about(cell.index()),
        vec![Edit::Pressed(pressed + 1)],
    )
    .pointed(pointer)
}
