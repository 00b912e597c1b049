//! A mistake, its kinds, and the drills that train them.

use serde::{Deserialize, Serialize};

use crate::puzzle::help::Spot;
use crate::puzzle::kind::Kind;
use solver::edgework::Edgework;

/// A way of going wrong, in the player's terms.
#[derive(Debug, PartialEq)]
pub struct MistakeKind {
    /// Its name in links and saves.
    pub(crate) slug: &'static str,
    pub name: &'static str,
    /// The rule to keep in mind.
    pub tip: &'static str,
    /// Whether it is a theory of why a plainer mistake was made, which one slip can fit by chance.
    pub(crate) is_theory: bool,
}

/// One point of one puzzle, with all that it takes to ask about it again.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mistake {
    /// The slug of the kind of puzzle.
    pub(crate) puzzle: String,
    pub(crate) readout: String,
    pub(crate) bomb: String,
    /// The point's topic, as JSON.
    pub(crate) topic: String,
    pub(crate) spot: Spot,
    /// The slugs of the kinds that would explain it, the likeliest first.
    pub(crate) kinds: Vec<String>,
}

/// Questions on a single skill, which take its kinds of mistake in turn.
#[derive(Debug)]
pub struct Drill {
    /// The drill's name in links and records.
    pub slug: &'static str,
    pub name: &'static str,
    pub(crate) kinds: &'static [&'static MistakeKind],
}

impl MistakeKind {
    pub(crate) const fn plain(slug: &'static str, name: &'static str, tip: &'static str) -> Self {
        Self {
            slug,
            name,
            tip,
            is_theory: false,
        }
    }

    pub(crate) const fn theory(slug: &'static str, name: &'static str, tip: &'static str) -> Self {
        Self {
            is_theory: true,
            ..Self::plain(slug, name, tip)
        }
    }
}

impl Mistake {
    /// What it keeps of a puzzle's edgework.
    pub(crate) fn bomb_of(puzzle: &Kind, edgework: &Edgework) -> String {
        match puzzle.descriptor.needs {
            [] => String::new(),
            _ => edgework.to_string(),
        }
    }

    pub(crate) fn is_in_same_puzzle(&self, other: &Self) -> bool {
        (&self.puzzle, &self.readout, &self.bomb) == (&other.puzzle, &other.readout, &other.bomb)
    }

    pub(crate) fn is_on_same_topic(&self, other: &Self) -> bool {
        self.is_in_same_puzzle(other) && self.topic == other.topic
    }

    pub(crate) fn is_at_same_point(&self, other: &Self) -> bool {
        self.is_on_same_topic(other) && self.spot == other.spot
    }
}

impl Drill {
    pub(crate) const fn new(
        slug: &'static str,
        name: &'static str,
        kinds: &'static [&'static MistakeKind],
    ) -> Self {
        Self { slug, name, kinds }
    }
}
