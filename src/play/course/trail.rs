//! The boards that led to the present one, without the ways that were gone back on.

use super::Course;

pub(super) struct Trail<Board> {
    pub(super) boards: Vec<Board>,
    /// For each board, the first and the last of the works that had it. Applying marks makes
    /// another work of the same board.
    works: Vec<(usize, usize)>,
}

impl<Board: PartialEq> Trail<Board> {
    pub(super) fn new<C: Course<Board = Board>>(boards: Vec<Board>) -> Self {
        let mut trail = Self {
            boards: Vec::new(),
            works: Vec::new(),
        };
        for (work, board) in boards.into_iter().enumerate() {
            let last = trail.boards.last();
            // One move can lead to an earlier board by chance, so only a leap is a return.
            let is_leap = last.is_some_and(|last| C::changed(last, &board).len() > 1);
            match trail.boards.iter().rposition(|seen| *seen == board) {
                Some(seen) if seen == trail.last() => trail.works[seen].1 = work,
                Some(seen) if is_leap => {
                    trail.boards.truncate(seen + 1);
                    trail.works.truncate(seen + 1);
                    trail.works[seen] = (work, work);
                }
                _ => {
                    trail.boards.push(board);
                    trail.works.push((work, work));
                }
            }
        }
        trail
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
