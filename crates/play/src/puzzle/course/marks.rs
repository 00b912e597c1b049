//! What Apply marks tells of a slip. It ends a stage whose cells all change together.

use std::ops::Range;

use super::definition::Course;
use super::run::Run;
use super::slip::Slip;
use super::trail::Trail;

/// A cell of the present stage that had no mark when the marks were applied.
pub(super) fn left_unmarked<C: Course>(
    course: &C,
    trail: &Trail<C::Board>,
    run: &Run,
) -> Option<Slip<C::Item>> {
    let batch = trail.batches.last()?;
    let before = &trail.boards[batch.start];
    let due = course.pending(run.stage, before);
    let marked = C::changed(before, &trail.boards[batch.end]);
    let is_of_stage =
        batch.start >= run.start_of(run.stage)? && marked.iter().all(|item| due.contains(item));
    if !course.is_at_once(run.stage) || !is_of_stage {
        return None;
    }
    let left = left_to_mark(course, run.stage, trail.present());
    // Someone who applies their marks a row at a time has yet to come to the cells after them.
    let is_last = left.len() == 1 && trail.has_just_applied_marks();
    let missed = *left
        .first()
        .filter(|&first| is_last || Some(first) < marked.last())?;
    Some(Slip {
        explains_the_rest: true,
        ..Slip::at(course, trail, run.stage, missed, true, batch.end)
    })
}

/// The item that finished the stage before, if it was changed just after Apply marks.
pub(super) fn changed_after<C: Course>(trail: &Trail<C::Board>, run: &Run) -> Option<C::Item> {
    let Trail {
        boards, batches, ..
    } = trail;
    let start = run.start_of(run.stage)?;
    let batch = batches.iter().find(|batch| batch.end + 1 == start)?;
    C::changed(&boards[batch.end], &boards[start]).pop()
}

/// The first of several slips in a Life step that was worked by marks, and has not been put right.
/// Its wrong cells could pass for moves of the next stage, but Apply marks has ended it.
pub(super) fn marked_wrongly<C: Course>(
    course: &C,
    trail: &Trail<C::Board>,
    run: &Run,
) -> Option<Slip<C::Item>> {
    let batch = trail.batches.iter().rfind(|batch| begins_in(run, batch))?;
    let stage = stage_of(course, run, batch)?;
    let is_put_right = (stage..course.stages()).any(|later| course.holds(later, trail.present()))
        || trail.boards[batch.end..]
            .iter()
            .any(|board| course.is_between_stages(board));
    if is_put_right {
        return None;
    }
    wrong_mark(course, trail, stage, batch).or_else(|| {
        let missed = *left_to_mark(course, stage, &trail.boards[batch.end]).first()?;
        Some(Slip::at(course, trail, stage, missed, true, batch.end))
    })
}

/// A wrong mark that has yet to be applied. Made last, it could pass for a move of the next stage.
pub(super) fn wrong_unapplied<C: Course>(
    course: &C,
    trail: &Trail<C::Board>,
    run: &Run,
) -> Option<Slip<C::Item>> {
    let batch = trail
        .unapplied
        .as_ref()
        .filter(|batch| begins_in(run, batch))?;
    wrong_mark(course, trail, stage_of(course, run, batch)?, batch)
}

fn begins_in(run: &Run, batch: &Range<usize>) -> bool {
    (run.since..=run.last).contains(&batch.start)
}

/// What the stage has yet to change, of the items that its rule looks at.
fn left_to_mark<C: Course>(course: &C, stage: usize, board: &C::Board) -> Vec<C::Item> {
    let mut left = course.pending(stage, board);
    left.retain(|&item| course.concerns(stage, item));
    left
}

/// The stage that some marks were begun in, if its cells change together.
fn stage_of<C: Course>(course: &C, run: &Run, batch: &Range<usize>) -> Option<usize> {
    let has_begun = |&stage: &usize| {
        run.start_of(stage)
            .is_some_and(|start| start <= batch.start)
    };
    (0..=run.stage)
        .rfind(has_begun)
        .filter(|&stage| course.is_at_once(stage))
}

/// The oldest wrong one among some marks.
fn wrong_mark<C: Course>(
    course: &C,
    trail: &Trail<C::Board>,
    stage: usize,
    batch: &Range<usize>,
) -> Option<Slip<C::Item>> {
    let wrong_on = |place: usize| course.wrong(stage, &trail.boards[place]);
    let last_right = |item| {
        Some((
            batch
                .clone()
                .rfind(|&place| !wrong_on(place).contains(&item))?,
            item,
        ))
    };
    let wrong = wrong_on(batch.end).into_iter().filter_map(last_right);
    let (before, item) = wrong.min_by_key(|&(place, _)| place)?;
    Some(Slip::at(course, trail, stage, item, false, before))
}
