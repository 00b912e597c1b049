//! What a puzzle's ladder is made of.

use std::ops::RangeInclusive;

use super::course::Stage;
use super::kind::Kind;

/// A kind of generated puzzle that teaches one thing, or asks for all that came before.
#[derive(Debug)]
pub struct Lesson {
    /// The lesson's name in links and saves.
    pub(crate) slug: &'static str,
    /// The puzzle that is played, if that is not the one that the ladder leads to.
    pub(crate) kind: Option<&'static Kind>,
    /// A lesson with no name or no goal has that of the puzzle that is played.
    pub(crate) name: Option<&'static str>,
    pub(crate) goal: Option<&'static str>,
    /// An option for each of the kind's first settings.
    pub(crate) choices: &'static [usize],
    /// A guided lesson has no clock and few tools, and checks each move as it is made.
    pub is_guided: bool,
    pub(crate) part: Part,
    pub(crate) on_module: bool,
}

/// The stages that are left to the player, counted from 0 among the puzzle's stages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Whole,
    /// This stage and all that follow.
    From(usize),
    /// The stages from the first to the second, both included.
    Stages(usize, usize),
    AllButTheEnds,
}

/// The ladder of a module that has no lessons of its own.
pub(crate) const USUAL_LADDER: &[Lesson] = &[Lesson::GUIDED, Lesson::WHOLE, Lesson::ON_MODULE];

impl Lesson {
    /// The whole puzzle, against the clock.
    pub(crate) const WHOLE: Self = Self {
        slug: "whole",
        name: None,
        goal: None,
        kind: None,
        choices: &[],
        is_guided: false,
        part: Part::Whole,
        on_module: false,
    };

    pub(crate) const GUIDED: Self = Self {
        slug: "guided",
        name: Some("Step by step"),
        is_guided: true,
        ..Self::WHOLE
    };

    pub(crate) const ON_MODULE: Self = Self {
        slug: "on-the-module",
        name: Some("On the module"),
        on_module: true,
        ..Self::WHOLE
    };
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

impl Part {
    /// `stages` is how many the puzzle has.
    pub(crate) fn among(self, stages: usize) -> RangeInclusive<usize> {
        match self {
            Self::Whole => 0..=stages.saturating_sub(1),
            Self::From(first) => first..=stages.saturating_sub(1),
            Self::Stages(first, last) => first..=last,
            Self::AllButTheEnds => 1..=stages.saturating_sub(2),
        }
    }

    /// Whether it can be over before the puzzle's answer is on the board.
    pub(crate) fn ends_early(self) -> bool {
        matches!(self, Self::Stages(..) | Self::AllButTheEnds)
    }

    /// Someone who has run on past its end has done it too.
    pub(crate) fn is_done(self, stages: &[Stage]) -> bool {
        let mut from_its_end = stages.iter().skip(*self.among(stages.len()).end());
        from_its_end.any(|stage| stage.is_reached)
    }
}
