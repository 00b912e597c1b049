//! A player's first mistake.

use crate::puzzle::help::{Advice, Spot};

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
    /// Whether it was made before the history begins. Its stage and item then mean nothing.
    pub(crate) is_too_old: bool,
    /// The place among the player's works of the one just before it. None if that is the present one.
    pub(crate) before: Option<usize>,
}

impl<Item> Slip<Item> {
    /// Names it and its stage, and says nothing more. `what` is a clause such as "D2 was missed".
    pub(crate) fn naming(&self, stage: &str, what: &str, subject: Option<Spot>) -> Advice {
        let text = if self.is_too_old {
            "The first slip is older than the moves that are kept, so the way back is to the start."
                .into()
        } else {
            format!("The first slip is in {stage}: {what}.")
        };
        Advice {
            subject: subject.filter(|_| !self.is_too_old),
            way_back: self.before,
            ..Advice::mistake(text)
        }
    }
}
