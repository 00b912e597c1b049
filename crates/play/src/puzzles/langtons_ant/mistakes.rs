//! The kinds of mistake in Langton's Ant.

use crate::puzzle::training::{Drill, MistakeKind};

pub(super) const IN_USE: &MistakeKind = &MistakeKind::plain(
    "in-use",
    "A colour in or out of use",
    "Each colour has one rule for whether it is used. The first and the last always are.",
);
pub(super) const SIDE: &MistakeKind = &MistakeKind::plain(
    "side",
    "A colour's turn",
    "Each colour in use has a rule of its own for whether it turns the ant left or right.",
);
pub(super) const TURN: &MistakeKind = &MistakeKind::plain(
    "turn",
    "Turning the wrong way",
    "The colour it has just painted turns the ant to its own left or right.",
);
pub(super) const NEXT: &MistakeKind = &MistakeKind::plain(
    "next",
    "The next colour",
    "A cell takes the next colour that is in use. After the last comes the first again.",
);

pub(super) const KINDS: &[&MistakeKind] = &[IN_USE, SIDE, TURN, NEXT];
pub(super) const DRILLS: &[Drill] = &[
    Drill::new("table", "Filling in the table", &[IN_USE, SIDE]),
    Drill::new("walk", "A step of the walk", &[TURN, NEXT]),
];
