//! Where a player is, and where they first went wrong.
//!
//! Say that a player misses G5 in a Life step, and goes on to the next stage:
//!
//! 1. The run ends on their last board of the Life step, since the next move is not one of it.
//! 2. Of all detours, "G5 stays as it was" runs on to the present board. So that is the slip.
//! 3. If none did, and a later board is on the course again, they put it right: go on from there.
//! 4. Failing that there are several slips: a wrong mark is named, or the move that left the course.

use std::cmp::Reverse;

use super::definition::Course;
use super::detour::Detour;
use super::marks;
use super::run::Run;
use super::slip::{FEW_WRONG, Slip};
use super::stage::{self, Stage};
use super::trail::{Sight, Trail};

/// How many moves in reading order show that the player is working in that order.
const ORDERLY_MOVES: usize = 3;
/// How many moves show which stage the player meant to be in.
const LOOK_AHEAD: usize = 2;

pub(crate) struct Review<Item> {
    /// The stage that the player takes themselves to be in.
    pub(crate) stage: usize,
    pub(crate) slip: Option<Slip<Item>>,
    /// An item that was wrong and is now right, though the move may have been meant for this stage.
    pub(crate) corrected: Option<Item>,
    stages: Vec<Stage>,
}

struct Reviewer<'a, C: Course> {
    course: &'a C,
    trail: Trail<C::Board>,
}

impl<Item> Review<Item> {
    /// `sights` has one for each of the player's works, from the untouched one to the present.
    pub(crate) fn of<C: Course<Item = Item>>(course: &C, sights: Vec<Sight<C::Board>>) -> Self {
        let trail = Trail::new(course, sights);
        Reviewer { course, trail }.review()
    }

    /// The stages, with those reached that the right course ends with `board`. Work that has marks
    /// to apply gives no board, and reaches none.
    pub(crate) fn stages<C: Course>(mut self, right: &C, board: Option<&C::Board>) -> Vec<Stage> {
        for (index, stage) in (0..right.stages()).zip(&mut self.stages) {
            stage.is_reached = board.is_some_and(|board| right.ends_with(index, board));
        }
        self.stages
    }
}

impl<C: Course> Reviewer<'_, C> {
    fn review(&self) -> Review<C::Item> {
        let Self { course, trail } = self;
        let mut run = Run::new();
        loop {
            run = run.follow(*course, &trail.boards);
            if let Some(slip) = marks::wrong_unapplied(*course, trail, &run) {
                return self.outcome(course, &run, Some(slip));
            }
            let reaches_present = run.last == trail.last();
            if reaches_present && run.take_backs.is_empty() && !trail.has_just_applied_marks() {
                return self.on_course(&run);
            }
            let detours = Detour::all(*course, &run, &trail.boards);
            let best = Detour::best(*course, &detours, trail);
            if let Some(detour) = best.filter(|detour| self.explains_better(detour, &run)) {
                return self.review_along(detour);
            }
            if reaches_present {
                return self.on_course(&run);
            }
            if let Some(slip) = marks::marked_wrongly(*course, trail, &run) {
                let slip = self.oldest_remaining(slip, &run).unwrap_or(slip);
                return self.outcome(course, &run, Some(slip));
            }
            match self.rejoined(&run) {
                Some(resumed) => run = resumed,
                None => return self.outcome(course, &run, Some(self.unexplained(&run, detours))),
            }
        }
    }

    /// The review of work that has never left the course, or has come back to it.
    fn on_course(&self, run: &Run) -> Review<C::Item> {
        let slip =
            marks::left_unmarked(self.course, &self.trail, run).or_else(|| self.passed_over(run));
        Review {
            corrected: marks::changed_after::<C>(&self.trail, run),
            ..self.outcome(self.course, run, slip)
        }
    }

    /// Whether a detour accounts for every move, and does so better than the true course. A board
    /// that is right for the start or the end of a stage is never blamed, and nor are moves that
    /// the player has all taken back.
    fn explains_better(&self, detour: &Detour<C>, run: &Run) -> bool {
        let Self { course, trail } = self;
        let is_between_stages =
            || *trail.present() == trail.boards[0] || course.is_between_stages(trail.present());
        let has_come_back = trail.boards[run.last + 1..].contains(&trail.boards[run.last]);
        let fit = |run: &Run| {
            let shown_ends = trail
                .has_just_applied_marks()
                .then(|| run.shown_ends(&trail.ends));
            (run.last, Reverse(run.take_backs.len()), shown_ends)
        };
        detour.run.last == trail.last()
            && !has_come_back
            && fit(&detour.run) > fit(run)
            && !is_between_stages()
    }

    fn review_along(&self, detour: &Detour<C>) -> Review<C::Item> {
        let mut review = self.outcome(&detour.course, &detour.run, None);
        if self.is_harmless(detour) {
            return review;
        }
        if self.is_corrected(detour) {
            review.corrected = Some(detour.item);
        } else {
            review.slip = Some(self.slip_of(detour));
        }
        review
    }

    /// Whether the detour has come back to the course by itself, as when a cell was done early.
    fn is_harmless(&self, detour: &Detour<C>) -> bool {
        let stage = detour.run.stage;
        let present = self.trail.present();
        stage < self.course.stages()
            && self.course.holds(stage, present)
            && self.course.pending(stage, present) == detour.course.pending(stage, present)
    }

    /// Changing the wrong cell may be a correction, or a move of the present stage. It counts as a
    /// correction, unless it is the only thing that keeps that stage from being finished.
    fn is_corrected(&self, detour: &Detour<C>) -> bool {
        let run = &detour.run;
        let present = self.trail.present();
        run.stage < self.course.stages()
            && run.moves::<C>(&self.trail.boards).contains(&detour.item)
            && self.course.holds(run.stage, present)
            && !detour.course.ends_with(run.stage, present)
    }

    /// The first later board that is on the course again.
    fn rejoined(&self, run: &Run) -> Option<Run> {
        let course = self.course;
        let boards = &self.trail.boards;
        (run.last + 1..boards.len()).find_map(|place| {
            let board = &boards[place];
            // A wrong move often looks like an earlier stage, half done. So an earlier stage counts
            // only at its end, or after a jump such as Reset.
            let is_jump = C::changed(&boards[place - 1], board).len() > 1 || *board == boards[0];
            let is_back_in = |&stage: &usize| {
                course.holds(stage, board) && (is_jump || course.ends_with(stage, board))
            };
            let onward = (run.stage..course.stages()).find(|&stage| course.holds(stage, board));
            let stage = onward.or_else(|| (0..run.stage).rfind(is_back_in))?;
            Some(run.resumed(stage, place))
        })
    }

    fn slip_of(&self, detour: &Detour<C>) -> Slip<C::Item> {
        let Detour { stage, item, .. } = *detour;
        let run = &detour.run;
        let boards = &self.trail.boards;
        let end = run.start_of(stage + 1).unwrap_or(run.last);
        let changes_it =
            |&place: &usize| C::changed(&boards[place], &boards[place + 1]).contains(&item);
        let slip = match (run.since..end).find(changes_it) {
            Some(before) => Slip::at(self.course, &self.trail, stage, item, false, before),
            None => Slip::at(self.course, &self.trail, stage, item, true, end),
        };
        Slip {
            explains_the_rest: run.last == self.trail.last(),
            is_fresh: slip.is_fresh && run.stage == stage,
            ..slip
        }
    }

    /// Someone who works in reading order, and has gone past the last cell that is left, missed it.
    fn passed_over(&self, run: &Run) -> Option<Slip<C::Item>> {
        let [left] = self.course.pending(run.stage, self.trail.present())[..] else {
            return None;
        };
        let moves = run.moves::<C>(&self.trail.boards);
        let is_past =
            moves.len() >= ORDERLY_MOVES && moves.is_sorted() && moves.last() > Some(&left);
        is_past.then(|| Slip {
            explains_the_rest: true,
            ..Slip::at(self.course, &self.trail, run.stage, left, true, run.last)
        })
    }

    /// The slip to name after several, or after one that the course has no detour for.
    fn unexplained(&self, run: &Run, mut detours: Vec<Detour<C>>) -> Slip<C::Item> {
        let fit = |run: &Run| (run.last, Reverse(run.take_backs.len()));
        detours.retain(|detour| detour.run.stage > detour.stage && fit(&detour.run) > fit(run));
        let first = match Detour::best(self.course, &detours, &self.trail) {
            Some(detour) => self.slip_of(detour),
            None => self.departure(run),
        };
        self.oldest_remaining(first, run).unwrap_or(first)
    }

    /// The move that left the course was wrong, unless it began the next stage too soon.
    fn departure(&self, run: &Run) -> Slip<C::Item> {
        if let Some(missed) = self.left_behind(run) {
            return Slip::at(self.course, &self.trail, run.stage, missed, true, run.last);
        }
        let wrong = self
            .course
            .wrong(run.stage, &self.trail.boards[run.last + 1]);
        Slip::at(
            self.course,
            &self.trail,
            run.stage,
            wrong[0],
            false,
            run.last,
        )
    }

    /// An item of the run's last stage that is not done, if the next moves are of the stage after.
    fn left_behind(&self, run: &Run) -> Option<C::Item> {
        let Self { course, trail } = self;
        let next_stage = run.stage + 1;
        if next_stage >= course.stages() {
            return None;
        }
        let board = &trail.boards[run.last];
        let soon_after = &trail.boards[trail.last().min(run.last + LOOK_AHEAD)];
        let wrong_before = course.wrong(next_stage, board);
        let wrong_after = course.wrong(next_stage, soon_after);
        let suits_next_stage = wrong_after.iter().all(|item| wrong_before.contains(item));
        let moved = C::changed(board, soon_after);
        let pending = course.pending(run.stage, board);
        // Ants that walk on from wrong cells suit no stage, but each has had its turn in this one.
        let made = run.moves::<C>(&trail.boards);
        let goes_round_again =
            moved.len() >= LOOK_AHEAD && moved.iter().all(|item| made.contains(item));
        if !(suits_next_stage || goes_round_again)
            || pending.iter().any(|item| moved.contains(item))
        {
            return None;
        }
        let still_pending = course.pending(run.stage, trail.present());
        let never_done = pending.iter().find(|item| still_pending.contains(item));
        never_done.or(pending.first()).copied()
    }

    /// The oldest slip that still stands in the first one's stage, if that has been put right.
    fn oldest_remaining(&self, first: Slip<C::Item>, run: &Run) -> Option<Slip<C::Item>> {
        let boards = &self.trail.boards[run.last..];
        let wrong: Vec<_> = boards
            .iter()
            .map(|board| self.course.wrong(first.stage, board))
            .collect();
        let changes_it =
            |&place: &usize| C::changed(&boards[place - 1], &boards[place]).contains(&first.item);
        let last_change = (1..boards.len()).rfind(changes_it)?;
        let still_wrong = wrong.last()?;
        if wrong[last_change].len() >= wrong[last_change - 1].len()
            || still_wrong.contains(&first.item)
            || still_wrong.len() > FEW_WRONG
        {
            return None;
        }
        let last_right = |item: &C::Item| wrong.iter().rposition(|items| !items.contains(item));
        let oldest = still_wrong.iter().copied().min_by_key(last_right)?;
        Some(Slip::at(
            self.course,
            &self.trail,
            first.stage,
            oldest,
            false,
            run.last + last_right(&oldest)?,
        ))
    }

    /// `course` is the one that the player is following, right or not.
    fn outcome(&self, course: &C, run: &Run, slip: Option<Slip<C::Item>>) -> Review<C::Item> {
        Review {
            stage: run.stage,
            slip,
            corrected: None,
            stages: stage::list(course, run, &self.trail),
        }
    }
}
