//! One question of a quiz: cells to pick on a board, an option to choose, or both.

use serde::{Deserialize, Serialize};

use crate::puzzle::board::{Drawing, Shape};
use crate::puzzle::help::Spot;
use solver::text::prose::join;

/// No more wrong spots than this are explained.
const MOST_REASONS: usize = 3;

#[derive(Clone, Default)]
pub struct Question {
    pub prompt: String,
    pub(crate) drawing: Drawing,
    pub(crate) picking: Picking,
    /// The answers to choose from, if the question has any.
    pub options: Vec<&'static str>,
    pub(crate) right_option: Option<usize>,
    /// What to say after a wrong answer.
    pub(crate) reason: String,
}

#[derive(Clone, Default)]
pub(crate) struct Picking {
    /// The spots that can be picked.
    pub(crate) open: Vec<Spot>,
    /// Each set of spots that is a right answer.
    pub(crate) rights: Vec<Vec<Spot>>,
    /// Whether one pick replaces another.
    pub(crate) is_single: bool,
    /// What is drawn on a picked spot, around the origin.
    pub(crate) stamp: Vec<Shape>,
    /// What to say of a spot that was got wrong, where that is better than the question's reason.
    pub(crate) reasons: Vec<(Spot, String)>,
}

/// What the player has entered.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Response {
    pub(crate) picked: Vec<Spot>,
    pub(crate) option: Option<usize>,
}

impl Picking {
    /// A question answered by marking any of the open spots, as in a Life step.
    pub(crate) fn marks(open: Vec<Spot>, is_right: impl Fn(Spot) -> bool) -> Self {
        let right = open.iter().copied().filter(|&spot| is_right(spot));
        Self {
            rights: vec![right.collect()],
            stamp: vec![Shape::sprite("dot", "mark", (0, 0)).scaled(240)],
            open,
            ..Self::default()
        }
    }

    /// Exactly one of the open spots.
    pub(crate) fn single(open: Vec<Spot>, right: Spot) -> Self {
        Self {
            is_single: true,
            ..Self::marks(open, |spot| spot == right)
        }
    }

    /// The open spots in which the picks differ from the nearest right answer.
    pub(crate) fn errors(&self, picked: &[Spot]) -> Vec<Spot> {
        let errors = |right: &Vec<Spot>| -> Vec<_> {
            let open = self.open.iter().copied();
            open.filter(|spot| right.contains(spot) != picked.contains(spot))
                .collect()
        };
        self.rights
            .iter()
            .map(errors)
            .min_by_key(Vec::len)
            .unwrap_or_default()
    }
}

impl Question {
    /// Whether there is enough to mark. Where several cells can be picked, picking none is an
    /// answer.
    pub(crate) fn is_answered(&self, response: &Response) -> bool {
        (self.options.is_empty() || response.option.is_some())
            && !(self.picking.is_single && response.picked.is_empty())
    }

    /// What is right at a spot.
    pub(crate) fn reason_at(&self, spot: Spot) -> &str {
        let own = self
            .picking
            .reasons
            .iter()
            .find(|&&(other, _)| other == spot);
        own.map_or(&self.reason, |(_, reason)| reason)
    }

    /// What is wrong with a response, if anything.
    pub(crate) fn correction(&self, response: &Response) -> Option<String> {
        let errors = self.picking.errors(&response.picked);
        if errors.is_empty() && response.option == self.right_option {
            return None;
        }
        let reasons = self
            .picking
            .reasons
            .iter()
            .filter(|(spot, _)| errors.contains(spot));
        let of_spots = join(reasons.map(|(_, reason)| reason).take(MOST_REASONS), " ");
        Some(if of_spots.is_empty() {
            self.reason.clone()
        } else {
            of_spots
        })
    }
}
