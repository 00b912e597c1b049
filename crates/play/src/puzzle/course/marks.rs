//! What Apply marks tells of a slip. It ends a stage whose cells all change together.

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
    let mut left = course.pending(run.stage, trail.present());
    left.retain(|&item| course.concerns(run.stage, item));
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
    let batch = trail
        .batches
        .iter()
        .rfind(|batch| (run.since..=run.last).contains(&batch.start))?;
    let has_begun = |&stage: &usize| {
        run.start_of(stage)
            .is_some_and(|start| start <= batch.start)
    };
    let stage = (0..=run.stage)
        .rfind(has_begun)
        .filter(|&stage| course.is_at_once(stage))?;
    let is_put_right = (stage..course.stages()).any(|later| course.holds(later, trail.present()))
        || trail.boards[batch.end..]
            .iter()
            .any(|board| course.is_between_stages(board));
    if is_put_right {
        return None;
    }
    let applied = &trail.boards[batch.end];
    let Some(&item) = course.wrong(stage, applied).first() else {
        let mut pending = course.pending(stage, applied).into_iter();
        let missed = pending.find(|&item| course.concerns(stage, item))?;
        return Some(Slip::at(course, trail, stage, missed, true, batch.end));
    };
    let is_right_on = |&place: &usize| !course.wrong(stage, &trail.boards[place]).contains(&item);
    Some(Slip::at(
        course,
        trail,
        stage,
        item,
        false,
        batch.clone().rfind(is_right_on)?,
    ))
}
