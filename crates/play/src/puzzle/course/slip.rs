//! A player's first slip.

use crate::puzzle::help::{Advice, Spot, Step};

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
    /// Why the history can't tell where it is. Its stage and item then mean nothing.
    pub(crate) doubt: Option<Doubt>,
    /// The place among the player's works of the one just before it. None if that is the present one.
    pub(crate) before: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doubt {
    /// It may have been made before the history begins.
    TooOld,
    /// Two slips would have led to the very same moves.
    Twins,
}

impl<Item> Slip<Item> {
    /// Names it and its stage, and says nothing more. `what` is a clause such as "D2 was missed".
    pub(crate) fn naming(&self, stage: &str, what: &str, subject: Option<Spot>) -> Advice {
        self.admission().unwrap_or_else(|| Advice {
            subject,
            way_back: self.before,
            ..Advice::mistake(format!("The first slip is in {stage}: {what}."))
        })
    }

    /// The step for a slip that can't be named, which only goes back.
    pub(crate) fn retreat<Edit>(&self) -> Option<Step<Edit>> {
        Some(Step::new(self.admission()?, Vec::new()))
    }

    fn admission(&self) -> Option<Advice> {
        let text = match self.doubt? {
            Doubt::TooOld => {
                "There is a slip, but it may be older than the moves that are kept, so there is \
                 no telling where. The way back is to the start."
            }
            Doubt::Twins => {
                "There is a slip, but two different ones would have led to these very moves, so \
                 there is no telling which."
            }
        };
        Some(Advice {
            way_back: self.before,
            ..Advice::mistake(text)
        })
    }
}
