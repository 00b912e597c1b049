//! Help with Draco Plate. The grid is a staged one, and the line to press comes after it.

use super::board::{Draco, Edit, Work};
use super::{solving, voids, words, working};
use crate::practice::Landmark;
use crate::puzzle::Position;
use crate::puzzle::course::Milestone;
use crate::puzzle::flips::{Toggle, spots};
use crate::puzzle::help::{Advice, Step, Tone};
use crate::puzzle::staged_grid::{Coach, Scratch};
use solver::puzzles::draco::{Moment, Solution};
use solver::text::grid::Layout;
use solver::text::prose::{count, shade};

const LAYOUT: Layout = Layout(&[8; 8]);

pub(super) fn milestones(position: &Position<Draco>, solution: &Solution) -> Vec<Milestone> {
    ask_coach(position, solution, solution.trace(), |coach| {
        coach.review.milestones
    })
}

/// None is reached until the voids are right.
pub(super) fn landmarks(position: &Position<Draco>, solution: &Solution) -> Vec<Landmark> {
    let way = working::way(position.setup, solution, solution.trace());
    let mut landmarks = way.landmarks(&scratch(position, solution, position.work));
    for landmark in &mut landmarks {
        landmark.is_reached &= position.plate().voids == solution.plate.voids;
    }
    landmarks
}

pub(super) fn verdict(position: &Position<Draco>, solution: &Solution) -> Advice {
    if position.stance.on_module {
        let left = count(solution.submitted().len() - position.work.pressed, "cell");
        return Advice::good(format!("Right so far, with {left} to enter."));
    }
    if solving::is_solved(position, solution) {
        return line(solution).reason;
    }
    if let Some(naming) = voids::wrong(position, solution).and_then(|step| step.pointer) {
        return naming;
    }
    ask_coach(position, solution, solution.trace(), |coach| {
        let verdict = departure_note(&coach, position, solution).unwrap_or_else(|| coach.verdict());
        match voids::missing(position, solution) {
            Some(_) => without_all_voids(&coach, position, solution, verdict),
            None => verdict,
        }
    })
}

/// The verdict while some voids are unmarked. That is fine during the decoding, and a mistake after
/// it, since every rule depends on the voids.
fn without_all_voids(
    coach: &Coach,
    position: &Position<Draco>,
    solution: &Solution,
    verdict: Advice,
) -> Advice {
    let white = position.cells().intended(position.plate().white);
    let is_decoding = coach.review.stage == 0;
    if white == solution.plate.white {
        Advice::good("The numbers are decoded. Not every void is marked yet.")
    } else if is_decoding
        && ((white & solution.plate.voids.0).is_empty() || verdict.tone == Tone::Mistake)
    {
        verdict
    } else {
        Advice::mistake("A void is still to be marked, and the rules rest on it.")
    }
}

pub(super) fn step(position: &Position<Draco>, solution: &Solution) -> Step<Edit> {
    if position.stance.on_module {
        return press(position.work.pressed, solution);
    }
    if solving::is_solved(position, solution) {
        return line(solution);
    }
    if let Some(step) =
        voids::wrong(position, solution).or_else(|| voids::missing(position, solution))
    {
        return step;
    }
    ask_coach(position, solution, solution.trace(), |coach| {
        let step = coach.step().map(|stroke| Toggle::from(stroke).into());
        match departure_note(&coach, position, solution) {
            Some(note) => Step::new(note, step.edits),
            None => step,
        }
    })
}

fn ask_coach<T>(
    position: &Position<Draco>,
    solution: &Solution,
    moments: &[Moment],
    ask: impl FnOnce(Coach) -> T,
) -> T {
    let scratches = position.works(|work| scratch(position, solution, work));
    let way = working::way(position.setup, solution, moments);
    ask(Coach::new(&way, LAYOUT, scratches))
}

/// Some work, on a plate that has the true voids in place of the player's.
fn scratch(position: &Position<Draco>, solution: &Solution, work: &Work) -> Scratch {
    let plate = position.setup.plate_with(solution.plate.voids);
    work.cells_on(&plate).scratch(plate.white)
}

/// What to say if the slip comes only of following the manual, where the module departs from it.
fn departure_note(
    coach: &Coach,
    position: &Position<Draco>,
    solution: &Solution,
) -> Option<Advice> {
    let slip = coach.review.slip?;
    let manual = solution.manual.as_deref()?;
    let text = format!(
        "You followed the manual, but the module departs from it. {}",
        words::DEPARTURE
    );
    let follows_manual = ask_coach(position, solution, manual, |coach| {
        coach.review.slip.is_none()
    });
    follows_manual.then(|| Advice {
        way_back: slip.before,
        ..Advice::plain(text)
    })
}

fn line(solution: &Solution) -> Step<Edit> {
    let reason = Advice::good(format!("Everything is right. {}", words::line(solution)));
    let pointer = "The grid is finished. The serial number's third character and the port count \
                   tell which line to press.";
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
    let pointer = Advice::plain(format!("Look at what becomes of {cell}.")).about(cell.index());
    Step::new(
        Advice::plain(text).about(cell.index()),
        vec![Edit::Pressed(pressed + 1)],
    )
    .pointed(pointer)
}
