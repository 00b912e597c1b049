//! A player's first slip.

use super::definition::Course;
use super::trail::Trail;
use crate::puzzle::help::{Advice, Spot, Step};

/// Up to this many wrong items can be put right in place, without going back.
pub(super) const FEW_WRONG: usize = 2;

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
    /// Whether it may have been made before the history begins. Its stage and item then mean nothing.
    pub(crate) is_too_old: bool,
    /// The place among the player's works of the one just before it. None if that is the present one.
    pub(crate) before: Option<usize>,
}

impl<Item: Copy + PartialEq> Slip<Item> {
    /// `before` is the last board that was right.
    pub(super) fn at<C: Course<Item = Item>>(
        course: &C,
        trail: &Trail<C::Board>,
        stage: usize,
        item: Item,
        is_missed: bool,
        before: usize,
    ) -> Self {
        let wrong = course.wrong(stage, trail.present());
        let is_pending = || course.pending(stage, trail.present()).contains(&item);
        // What looks missed in the first stage that is known may have gone wrong in an earlier one.
        let is_too_old = trail.is_cut(course)
            && (before == 0 || (is_missed && course.holds(stage, &trail.boards[1])));
        // For a miss, go back to before the marks were applied, so that it can join them.
        let work = if is_too_old {
            0
        } else if is_missed {
            trail.first_work(before)
        } else {
            trail.last_work(before)
        };
        // Going back leads nowhere if the player has taken the move back already.
        let is_back_there = before < trail.last() && trail.boards[before] == *trail.present();
        Self {
            stage,
            item,
            is_missed,
            explains_the_rest: false,
            is_too_old,
            is_fresh: wrong.len() <= FEW_WRONG
                && (wrong.contains(&item) || (wrong.is_empty() && is_pending())),
            before: Some(work)
                .filter(|&work| work < trail.last_work(trail.last()) && !is_back_there),
        }
    }
}

impl<Item> Slip<Item> {
    /// Names it and its stage, and says nothing more. `what` is a clause such as "D2 was missed".
    pub(crate) fn naming(&self, stage: &str, what: &str, subject: Option<Spot>) -> Advice {
        self.admission().unwrap_or_else(|| Advice {
            subject,
            way_back: self.before,
            ..Advice::mistake(format!("The first mistake is in {stage}: {what}."))
        })
    }

    /// The step for a slip that can't be named, which only goes back.
    pub(crate) fn retreat<Edit>(&self) -> Option<Step<Edit>> {
        Some(Step::new(self.admission()?, Vec::new()))
    }

    fn admission(&self) -> Option<Advice> {
        let text = "There's a mistake, but it may be too many moves ago to find. You can go back \
            to the start.";
        self.is_too_old.then(|| Advice {
            way_back: self.before,
            ..Advice::mistake(text)
        })
    }
}
