//! The kinds of mistake in Game of Life Cruel.

use crate::puzzle::training::{Drill, MistakeKind, MistakeKinds};
use crate::puzzles::life_simple::mistakes::{BIRTH, DEATH, EDGE, NEEDLESS};
use solver::edgework::Edgework;
use solver::puzzles::life_cruel::{Color, Light};

const RULE: &MistakeKind = &MistakeKind::plain(
    "rule",
    "A colour's rule",
    "Each colour has one rule, which the bomb's edgework makes true or false.",
);
const EXCEPTION: &MistakeKind = &MistakeKind::theory(
    "exception",
    "A missed exception",
    "Every colour's rule has an “unless”, which makes it false whatever else the bomb has.",
);
const STEADY: &MistakeKind = &MistakeKind::plain(
    "steady",
    "A steady colour",
    "It is white if its colour's rule is true, and black if not.",
);
const FLASH: &MistakeKind = &MistakeKind::plain(
    "flash",
    "A cell that flashes with black",
    "It does the opposite of a steady one: it is black if its colour's rule is true.",
);
const PAIR: &MistakeKind = &MistakeKind::plain(
    "pair",
    "A cell with two colours",
    "The two count as one colour, which may be neither of them. Rules has the table.",
);

pub(super) const KINDS: &[&MistakeKind] = &[
    RULE, EXCEPTION, STEADY, FLASH, PAIR, BIRTH, DEATH, NEEDLESS, EDGE,
];
pub(super) const DRILLS: &[Drill] = &[
    Drill::new("table", "Filling in the table", &[RULE]),
    Drill::new(
        "stage",
        "Solving the cells",
        &[STEADY, BIRTH, FLASH, DEATH, PAIR],
    ),
];

pub(super) fn in_rule(color: Color, edgework: &Edgework) -> MistakeKinds {
    let is_excepted =
        color.is_met(edgework) == Some(true) && color.is_vetoed(edgework) == Some(true);
    [RULE]
        .into_iter()
        .chain(is_excepted.then_some(EXCEPTION))
        .collect()
}

pub(super) fn in_light(light: Light, edgework: &Edgework) -> MistakeKinds {
    let own = match light {
        Light::Steady(_) => STEADY,
        Light::WithBlack(_) => FLASH,
        Light::Pair(..) => PAIR,
    };
    let of_rule = light
        .decider(edgework)
        .map(|color| in_rule(color, edgework));
    [own]
        .into_iter()
        .chain(of_rule.into_iter().flatten())
        .collect()
}

/// Whether going by one of a pair's own colours, in place of the one that it counts as, goes wrong.
pub(super) fn is_telling(light: Light, edgework: &Edgework) -> bool {
    let (Light::Pair(first, second), Some(decider)) = (light, light.decider(edgework)) else {
        return true;
    };
    let misleads =
        |color: Color| color == decider || color.holds(edgework) != decider.holds(edgework);
    misleads(first) && misleads(second)
}
