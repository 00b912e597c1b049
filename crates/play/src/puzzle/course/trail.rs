//! The boards that led to the present one, less any that the player went back on.

use std::ops::Range;

use super::definition::Course;

/// One of the player's works, as a review sees it.
#[derive(Clone)]
pub(crate) struct Sight<Board> {
    /// The board as the player means it, with the marks applied.
    pub(crate) board: Board,
    /// How many cells are marked.
    pub(crate) marks: usize,
    /// Whether the player has gone back to it, as a stage's button does.
    pub(crate) is_returned_to: bool,
}

pub(super) struct Trail<Board> {
    pub(super) boards: Vec<Board>,
    /// The first and the last of the works that had each board. Applying marks makes another work
    /// of the same board.
    works: Vec<(usize, usize)>,
    /// Each set of marks that was applied: from the board before its first, to the one with them all.
    pub(super) batches: Vec<Range<usize>>,
    /// The same for the marks that are on the present board.
    pub(super) unapplied: Option<Range<usize>>,
    /// The boards on which the player showed that a stage ended: by a first mark, by Apply marks, or
    /// by going back to the start of the next.
    pub(super) ends: Vec<usize>,
}

impl<Board: PartialEq> Trail<Board> {
    pub(super) fn new<C: Course<Board = Board>>(course: &C, sights: Vec<Sight<Board>>) -> Self {
        let mut trail = Self {
            boards: Vec::new(),
            works: Vec::new(),
            batches: Vec::new(),
            unapplied: None,
            ends: Vec::new(),
        };
        // The board before the first of the present marks, unless a cell has been flipped among them.
        let mut marked_since = None;
        let mut marks = 0;
        for (work, sight) in sights.into_iter().enumerate() {
            let is_same_board = trail.boards.last() == Some(&sight.board);
            trail.add::<C>(sight.board, work);
            let place = trail.last();
            match (std::mem::replace(&mut marks, sight.marks), sight.marks) {
                (0, 1..) => {
                    marked_since = Some(place.saturating_sub(1));
                    trail.ends.extend(marked_since);
                }
                (1.., 0) if is_same_board => {
                    trail.batches.extend(
                        marked_since
                            .filter(|&first| first < place)
                            .map(|first| first..place),
                    );
                    trail.ends.push(place);
                }
                (before, now) if before == now && !is_same_board => marked_since = None,
                _ => {}
            }
            if sight.is_returned_to && course.is_between_stages(trail.present()) {
                trail.ends.push(place);
            }
        }
        let first = marked_since.filter(|_| marks > 0);
        trail.unapplied = first.map(|first| first..trail.last());
        trail
    }

    fn add<C: Course<Board = Board>>(&mut self, board: Board, work: usize) {
        if self.boards.last() == Some(&board) {
            let last = self.last();
            self.works[last].1 = work;
            return;
        }
        if let Some(seen) = self.returns_to::<C>(&board) {
            self.boards.truncate(seen);
            self.works.truncate(seen);
            self.batches.retain(|batch| batch.end < seen);
            self.ends.retain(|&end| end < seen);
        }
        self.boards.push(board);
        self.works.push((work, work));
    }

    /// The place of the earlier board that this one goes back to. A single change can lead to an
    /// earlier board by chance, so only a jump of several counts.
    fn returns_to<C: Course<Board = Board>>(&self, board: &Board) -> Option<usize> {
        if C::changed(self.boards.last()?, board).len() <= 1 {
            return None;
        }
        self.boards.iter().rposition(|seen| seen == board)
    }

    /// Whether the history has lost the first moves, so that the second board comes from nowhere.
    /// One that ends a stage, as a lesson's head start does, can hide no slip.
    pub(super) fn is_cut<C: Course<Board = Board>>(&self, course: &C) -> bool {
        let is_oldest = self.works.get(1).is_some_and(|&(first, _)| first == 1);
        is_oldest
            && C::changed(&self.boards[0], &self.boards[1]).len() > 1
            && !course.is_between_stages(&self.boards[1])
    }

    pub(super) fn has_just_applied_marks(&self) -> bool {
        self.batches
            .last()
            .is_some_and(|batch| batch.end == self.last())
    }

    /// The place of the present board.
    pub(super) fn last(&self) -> usize {
        self.boards.len() - 1
    }

    pub(super) fn present(&self) -> &Board {
        &self.boards[self.last()]
    }

    pub(super) fn first_work(&self, place: usize) -> usize {
        self.works[place].0
    }

    pub(super) fn last_work(&self, place: usize) -> usize {
        self.works[place].1
    }
}
