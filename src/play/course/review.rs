//! Where a player is, and where they first went wrong.
//!
//! Once the boards leave the course, each slip that could have been made is tried. The
//! slip is the one whose own course accounts for all that the player did next.

use std::cmp::Reverse;

use super::run::Run;
use super::trail::Trail;
use super::{Course, Milestone};
use crate::play::help::Advice;

/// With no more than this wrong, the player is still about where they should be.
const FEW: usize = 2;

pub(crate) struct Review<Item> {
    /// The stage that the player takes themselves to be in.
    pub(crate) stage: usize,
    pub(crate) slip: Option<Slip<Item>>,
    pub(crate) milestones: Vec<Milestone>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slip<Item> {
    pub(crate) stage: usize,
    pub(crate) item: Item,
    /// Whether it was left as it was, as opposed to being changed wrongly.
    pub(crate) is_missed: bool,
    /// Whether the moves after it are right for the board that it made.
    pub(crate) explains_the_rest: bool,
    /// Whether little has come of it, so that it can be put right where the player stands.
    pub(crate) is_fresh: bool,
    /// The work just before it, unless that is the present one.
    pub(crate) before: Option<usize>,
}

/// A way in which the player may have gone on from one slip.
struct Detour<C: Course> {
    stage: usize,
    item: C::Item,
    course: C,
    run: Run,
}

struct Reviewer<'a, C: Course> {
    course: &'a C,
    trail: Trail<C::Board>,
}

impl<Item> Review<Item> {
    /// `boards` has one for each of the player's works, from the untouched one to the present.
    pub(crate) fn of<C: Course<Item = Item>>(course: &C, boards: Vec<C::Board>) -> Self {
        let trail = Trail::new::<C>(boards);
        Reviewer { course, trail }.review()
    }
}

impl<Item> Slip<Item> {
    /// Names it and its stage, and says nothing more. `what` is a clause such as "D2 was missed".
    pub(crate) fn naming(&self, stage: &str, what: &str) -> Advice {
        Advice {
            way_back: self.before,
            ..Advice::mistake(format!("The first slip is in {stage}: {what}."))
        }
    }
}

impl<C: Course> Detour<C> {
    /// Whether the slip was undone within its own stage, and so is over.
    fn is_taken_back(&self, boards: &[C::Board]) -> bool {
        let end = self.run.start_of(self.stage + 1).unwrap_or(self.run.last);
        let mut places = self
            .run
            .take_backs
            .iter()
            .filter(|&&place| self.run.since < place && place <= end);
        places.any(|&place| C::changed(&boards[place - 1], &boards[place]).contains(&self.item))
    }
}

impl<C: Course> Reviewer<'_, C> {
    fn review(&self) -> Review<C::Item> {
        let Self { course, trail } = self;
        let mut run = Run::new();
        loop {
            run = run.follow(*course, &trail.boards);
            let is_whole = run.last == trail.last();
            if is_whole && run.take_backs.is_empty() {
                return self.outcome(course, &run, self.passed_over(&run));
            }
            let detour = self.best_detour(&run);
            if let Some(detour) = detour
                .as_ref()
                .filter(|detour| self.explains_better(detour, &run))
            {
                let slip = (!self.is_mended(detour)).then(|| self.slip_of(detour));
                return self.outcome(&detour.course, &detour.run, slip);
            }
            if is_whole {
                return self.outcome(course, &run, self.passed_over(&run));
            }
            match self.rejoined(&run) {
                Some(resumed) => run = resumed,
                None => return self.outcome(course, &run, Some(self.unexplained(&run, detour))),
            }
        }
    }

    /// The slip was made in the stage where the run ended, or as the one before was ending.
    fn best_detour(&self, run: &Run) -> Option<Detour<C>> {
        let (course, boards) = (self.course, &self.trail.boards);
        let begins_earlier = |&stage: &usize| run.start_of(stage) < run.start_of(run.stage);
        let earliest = (0..run.stage).rfind(begins_earlier).unwrap_or(run.stage);
        let mut detours = Vec::new();
        for stage in earliest..=run.stage {
            let Some(start) = run.start_of(stage) else {
                continue;
            };
            for (item, astray) in course.astray(stage, &boards[start..]) {
                if stage == run.stage || course.concerns(stage, item) {
                    let run = run.resumed(stage, start).follow(&astray, boards);
                    detours.push(Detour {
                        stage,
                        item,
                        course: astray,
                        run,
                    });
                }
            }
        }
        detours.retain(|detour| !detour.is_taken_back(boards));
        let rank = |Detour { course, run, .. }: &Detour<C>| {
            let left = course.pending(run.stage, &boards[run.last]).len();
            (
                run.last,
                Reverse(run.take_backs.len()),
                run.stage,
                left == 0,
            )
        };
        let best = detours.iter().map(rank).max()?;
        detours.retain(|detour| rank(detour) == best);
        // Two slips can make the very same moves. The player is taken to be right for as long as
        // they can be, and the cell is then traced back to where it first went wrong.
        let latest = detours.last()?.item;
        detours.into_iter().find(|detour| detour.item == latest)
    }

    fn explains_better(&self, detour: &Detour<C>, run: &Run) -> bool {
        let Self { course, trail } = self;
        let is_between_stages = || {
            *trail.present() == trail.boards[0]
                || (0..course.stages()).any(|stage| course.ends_with(stage, trail.present()))
        };
        detour.run.last == trail.last()
            && (run.last < trail.last() || detour.run.take_backs.len() < run.take_backs.len())
            && !is_between_stages()
    }

    /// Changing the wrong cell may be a correction, or a move of the present stage. It counts as a
    /// correction, unless it is the only thing that keeps that stage from being finished.
    fn is_mended(
        &self,
        Detour {
            item, course, run, ..
        }: &Detour<C>,
    ) -> bool {
        let present = self.trail.present();
        run.stage < self.course.stages()
            && run.moves::<C>(&self.trail.boards).contains(item)
            && self.course.holds(run.stage, present)
            && !course.ends_with(run.stage, present)
    }

    /// The first later board that is on the course again.
    fn rejoined(&self, run: &Run) -> Option<Run> {
        let (course, boards) = (self.course, &self.trail.boards);
        (run.last + 1..boards.len()).find_map(|place| {
            let board = &boards[place];
            // A wrong move often looks like an earlier stage, half done.
            let is_leap = C::changed(&boards[place - 1], board).len() > 1 || *board == boards[0];
            let is_back_in = |&stage: &usize| {
                course.holds(stage, board) && (is_leap || course.ends_with(stage, board))
            };
            let onward = (run.stage..course.stages()).find(|&stage| course.holds(stage, board));
            let stage = onward.or_else(|| (0..run.stage).rfind(is_back_in))?;
            Some(run.resumed(stage, place))
        })
    }

    fn slip_of(
        &self,
        Detour {
            stage, item, run, ..
        }: &Detour<C>,
    ) -> Slip<C::Item> {
        let boards = &self.trail.boards;
        let end = run.start_of(stage + 1).unwrap_or(run.last);
        let changes_it =
            |&place: &usize| C::changed(&boards[place], &boards[place + 1]).contains(item);
        let slip = match (run.since..end).find(changes_it) {
            Some(before) => self.slip(*stage, *item, false, before),
            None => self.slip(*stage, *item, true, end),
        };
        Slip {
            explains_the_rest: run.last == self.trail.last(),
            is_fresh: slip.is_fresh && run.stage == *stage,
            ..slip
        }
    }

    /// Someone who works in reading order, and has gone past the last cell that is left, missed it.
    fn passed_over(&self, run: &Run) -> Option<Slip<C::Item>> {
        let [left] = self.course.pending(run.stage, self.trail.present())[..] else {
            return None;
        };
        let moves = run.moves::<C>(&self.trail.boards);
        let is_past = moves.len() > FEW && moves.is_sorted() && moves.last() > Some(&left);
        is_past.then(|| Slip {
            explains_the_rest: true,
            ..self.slip(run.stage, left, true, run.last)
        })
    }

    /// For more slips than one, or for a slip that the course has no detour for.
    fn unexplained(&self, run: &Run, detour: Option<Detour<C>>) -> Slip<C::Item> {
        let first = match detour
            .filter(|detour| detour.run.stage > detour.stage && detour.run.last > run.last)
        {
            Some(detour) => self.slip_of(&detour),
            None => self.departure(run),
        };
        self.outliving(first, run).unwrap_or(first)
    }

    /// The move that left the course was wrong, unless it began the next stage too soon.
    fn departure(&self, run: &Run) -> Slip<C::Item> {
        let (course, boards) = (self.course, &self.trail.boards);
        let (stage, board) = (run.stage, &boards[run.last]);
        let soon_after = &boards[self.trail.last().min(run.last + FEW)];
        let has_moved_on = stage + 1 < course.stages() && {
            let left_undone = course.wrong(stage + 1, board);
            course
                .wrong(stage + 1, soon_after)
                .iter()
                .all(|item| left_undone.contains(item))
        };
        let moved = C::changed(board, soon_after);
        let pending = course.pending(stage, board);
        let still_pending = course.pending(stage, self.trail.present());
        match pending
            .iter()
            .find(|item| still_pending.contains(item))
            .or(pending.first())
        {
            Some(&missed) if has_moved_on && !pending.iter().any(|item| moved.contains(item)) => {
                self.slip(stage, missed, true, run.last)
            }
            _ => self.slip(
                stage,
                course.wrong(stage, &boards[run.last + 1])[0],
                false,
                run.last,
            ),
        }
    }

    /// If the first slip has been put right, the oldest of those that still stand in its stage.
    fn outliving(&self, first: Slip<C::Item>, run: &Run) -> Option<Slip<C::Item>> {
        let boards = &self.trail.boards[run.last..];
        let wrong: Vec<_> = boards
            .iter()
            .map(|board| self.course.wrong(first.stage, board))
            .collect();
        let changes_it =
            |&place: &usize| C::changed(&boards[place - 1], &boards[place]).contains(&first.item);
        let last_change = (1..boards.len()).rfind(changes_it)?;
        let standing = wrong.last()?;
        if wrong[last_change].len() >= wrong[last_change - 1].len()
            || standing.contains(&first.item)
            || standing.len() > FEW
        {
            return None;
        }
        let last_right = |item: &C::Item| wrong.iter().rposition(|items| !items.contains(item));
        let oldest = standing.iter().copied().min_by_key(last_right)?;
        Some(self.slip(first.stage, oldest, false, run.last + last_right(&oldest)?))
    }

    /// `before` is the last board that was right.
    fn slip(&self, stage: usize, item: C::Item, is_missed: bool, before: usize) -> Slip<C::Item> {
        let trail = &self.trail;
        let wrong = self.course.wrong(stage, trail.present());
        let is_pending = || self.course.pending(stage, trail.present()).contains(&item);
        // What was missed is best added to the marks, before they were applied.
        let work = if is_missed {
            trail.first_work(before)
        } else {
            trail.last_work(before)
        };
        Slip {
            stage,
            item,
            is_missed,
            explains_the_rest: false,
            is_fresh: wrong.len() <= FEW
                && (wrong.contains(&item) || (wrong.is_empty() && is_pending())),
            before: Some(work).filter(|&work| work < trail.last_work(trail.last())),
        }
    }

    /// `course` is the one that the player is following, right or not.
    fn outcome(&self, course: &C, run: &Run, slip: Option<Slip<C::Item>>) -> Review<C::Item> {
        let mut milestones = Vec::<Milestone>::new();
        for stage in 0..course.stages() {
            let label = course.label(stage);
            let is_present = stage == run.stage;
            match milestones.last_mut() {
                _ if label.is_secret && stage > run.stage => {}
                Some(last) if last.name == label.name => last.is_present |= is_present,
                _ => {
                    let start = run.starts.get(stage).copied().flatten();
                    let start = start.map(|board| self.trail.last_work(board));
                    milestones.push(Milestone {
                        name: label.name,
                        start,
                        is_present,
                    });
                }
            }
        }
        Review {
            stage: run.stage,
            slip,
            milestones,
        }
    }
}
