//! The boards that led to the present one, less any that the player went back on.

use super::definition::Course;

pub(super) struct Trail<Board> {
    pub(super) boards: Vec<Board>,
    /// The first and the last of the works that had each board. Applying marks makes another work
    /// of the same board.
    works: Vec<(usize, usize)>,
}

impl<Board: PartialEq> Trail<Board> {
    pub(super) fn new<C: Course<Board = Board>>(boards: Vec<Board>) -> Self {
        let mut trail = Self {
            boards: Vec::new(),
            works: Vec::new(),
        };
        for (work, board) in boards.into_iter().enumerate() {
            if trail.boards.last() == Some(&board) {
                let last = trail.last();
                trail.works[last].1 = work;
                continue;
            }
            if let Some(seen) = trail.returns_to::<C>(&board) {
                trail.boards.truncate(seen);
                trail.works.truncate(seen);
            }
            trail.boards.push(board);
            trail.works.push((work, work));
        }
        trail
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
    pub(super) fn is_cut<C: Course<Board = Board>>(&self) -> bool {
        let is_oldest = self.works.get(1).is_some_and(|&(first, _)| first == 1);
        is_oldest && C::changed(&self.boards[0], &self.boards[1]).len() > 1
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
