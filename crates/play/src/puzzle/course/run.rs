//! How far a course accounts for a trail of boards.

use super::definition::Course;

/// Boards are given by their places in the trail.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) stage: usize,
    /// The last board that is on the course.
    pub(super) last: usize,
    /// The board on which each stage began, up to the present one. None for one that was skipped.
    pub(super) starts: Vec<Option<usize>>,
    /// The board from which it has been on the course without a break.
    pub(super) since: usize,
    /// The boards that came of undoing a right move, unless the next move made it again.
    pub(super) take_backs: Vec<usize>,
}

impl Run {
    pub(super) fn new() -> Self {
        Self {
            stage: 0,
            last: 0,
            starts: vec![Some(0)],
            since: 0,
            take_backs: Vec::new(),
        }
    }

    /// A run that is taken up again on a board of some stage.
    pub(super) fn resumed(&self, stage: usize, board: usize) -> Self {
        let mut starts = self.starts.clone();
        starts.resize(stage + 1, None);
        starts[stage].get_or_insert(board);
        Self {
            stage,
            last: board,
            starts,
            since: board,
            take_backs: self
                .take_backs
                .iter()
                .copied()
                .filter(|&at| at <= board)
                .collect(),
        }
    }

    /// The first board of a stage that is part of this run.
    pub(super) fn start_of(&self, stage: usize) -> Option<usize> {
        let start = self.starts.get(stage).copied().flatten()?;
        Some(start.max(self.since))
    }

    /// The last stage before this one that had a move in this run, or else the run's first.
    pub(super) fn stage_before(&self, stage: usize) -> usize {
        let begins_earlier = |&earlier: &usize| self.start_of(earlier) < self.start_of(stage);
        let first = self
            .starts
            .iter()
            .position(|&start| start >= Some(self.since));
        (0..stage).rfind(begins_earlier).or(first).unwrap_or(stage)
    }

    /// How many of its stages begin where the player showed that one had ended.
    pub(super) fn shown_ends(&self, ends: &[usize]) -> usize {
        let is_start = |&&end: &&usize| self.starts.contains(&Some(end));
        ends.iter().filter(is_start).count()
    }

    /// Goes on for as long as the boards are on the course.
    pub(super) fn follow<C: Course>(mut self, course: &C, boards: &[C::Board]) -> Self {
        let mut pending = course.pending(self.stage, &boards[self.last]).len();
        loop {
            let board = &boards[self.last];
            let next = self.next_board(course, boards);
            let next = next.map(|next| (next, course.pending(self.stage, &boards[next]).len()));
            let goes_on = next.is_some_and(|(_, left)| left < pending);
            // Two stages can be done as one, where the second changes only cells of the first.
            let is_over = || pending == 0 || (!goes_on && course.ends_with(self.stage + 1, board));
            if self.stage + 1 < course.stages() && is_over() {
                self.stage += 1;
                self.starts.push(Some(self.last));
                pending = course.pending(self.stage, board).len();
                continue;
            }
            let Some((next, left)) = next else {
                return self;
            };
            let changes_once = |&item: &C::Item| !course.changes_twice(self.stage, item);
            let is_made_again = boards.get(next + 1) == Some(board);
            if left > pending
                && !is_made_again
                && C::changed(board, &boards[next]).iter().any(changes_once)
            {
                self.take_backs.push(next);
            }
            self.last = next;
            pending = left;
        }
    }

    /// What has been changed in the present stage, in the order of the moves.
    pub(super) fn moves<C: Course>(&self, boards: &[C::Board]) -> Vec<C::Item> {
        let start = self.start_of(self.stage).unwrap_or(self.last);
        let pairs = boards[start..=self.last].windows(2);
        pairs
            .flat_map(|pair| C::changed(&pair[0], &pair[1]))
            .collect()
    }

    /// A wrong move is passed over if the next one puts it right, as when a cell takes two clicks.
    fn next_board<C: Course>(&self, course: &C, boards: &[C::Board]) -> Option<usize> {
        let next = boards.get(self.last + 1)?;
        if course.holds(self.stage, next) {
            return Some(self.last + 1);
        }
        let after = boards.get(self.last + 2)?;
        let is_put_right = C::changed(next, after) == C::changed(&boards[self.last], next)
            && course.holds(self.stage, after);
        is_put_right.then_some(self.last + 2)
    }
}
