//! What Check my work, Hint and Step say in Game of Ants.

use super::assessment::{Assessment, Status};
use super::board::Edit;
use super::fit::Item;
use super::{entry, steps};
use crate::puzzle::course::Course;
use crate::puzzle::help::{Advice, Step};
use crate::puzzle::staged_grid::marks_are_ready;

pub(super) fn verdict(assessment: &Assessment) -> Advice {
    match &assessment.status {
        Status::OnTrack => progress(assessment),
        Status::Slipped(slip) => assessment.naming(slip),
        Status::ByTheManual(_, note) => note.clone(),
        Status::Entering(answer) => entry::verdict(assessment, answer),
    }
}

pub(super) fn step(assessment: &Assessment) -> Step<Edit> {
    match &assessment.status {
        Status::OnTrack => steps::advance(assessment, assessment.review.stage),
        Status::Slipped(slip) => steps::mend(assessment, slip),
        Status::ByTheManual(slip, note) => {
            Step::new(note.clone(), steps::mend(assessment, slip).edits)
        }
        Status::Entering(answer) => entry::step(assessment, answer),
    }
}

fn progress(assessment: &Assessment) -> Advice {
    let stage = assessment.review.stage;
    let corrected = match assessment.review.corrected {
        Some(Item::Cell(cell)) => Some(cell.index()),
        _ => None,
    };
    if assessment.has_life_left(stage) {
        return assessment.with_help(stage, |help| help.progress(corrected));
    }
    if !assessment.scratch.marks.is_empty() {
        return marks_are_ready();
    }
    if assessment.options.lesson.is_some()
        && steps::is_push_due(&assessment.course.fit(stage, &assessment.board))
    {
        return Advice::good("Right so far. The ants have met, so select each one and push it on.");
    }
    let doubt = corrected.and_then(|cell| assessment.with_help(stage, |help| help.doubt(cell)));
    doubt.unwrap_or_else(|| {
        Advice::good(format!(
            "Right so far. You're on {}.",
            assessment.course.name(stage)
        ))
    })
}
