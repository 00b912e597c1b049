//! The ladder of Color Grid.

use super::setup::Setup;
use crate::puzzle::lesson::Lesson;
use solver::color_grid::Closure;
use solver::color_grid::puzzle::{Cause, Difficulty, Elimination, PUZZLE_RULES, deductions};
use solver::random::Random;

const FIRST_HINTS: usize = 2;

pub(super) const LADDER: &[Lesson] = &[
    SHARES,
    Lesson {
        slug: "bans",
        name: Some("Keeping colours apart"),
        goal: Some(
            "Now no colour may touch itself along an edge. Look for a cell whose neighbours leave \
             it one colour. If there isn't one, count each colour too.",
        ),
        ..Lesson::GUIDED
    },
    Lesson {
        slug: "corners",
        name: Some("Corners"),
        choices: &[1, 1],
        ..Lesson::WHOLE
    },
    Lesson {
        name: Some("A large grid"),
        choices: &[3, 2],
        ..Lesson::WHOLE
    },
];

const SHARES: Lesson = Lesson {
    slug: "shares",
    name: Some("Equal shares"),
    goal: Some(
        "Pick a colour, and paint an empty cell that can only be that colour. Fill them all.",
    ),
    ..Lesson::GUIDED
};

pub(super) fn generate(lesson: &Lesson, random: &mut Random) -> Setup {
    if *lesson == SHARES {
        return Setup::drawn(
            "4x4 R Y B P rows columns blocks=2x2",
            Difficulty::Easy,
            random,
        );
    }
    loop {
        let setup = Setup::drawn(PUZZLE_RULES[0], Difficulty::Easy, random);
        if starts_by_neighbours(&setup) {
            return setup;
        }
    }
}

/// Whether the first few hints are all of cells whose neighbours alone leave them one colour.
fn starts_by_neighbours(setup: &Setup) -> bool {
    let is_by_ban =
        |step: &Elimination| matches!(step.cause, Cause::Closed(Closure::Banned { .. }));
    let chain = deductions(&setup.rules, &setup.pins);
    let mut first = chain.iter().take(FIRST_HINTS);
    first.all(|hint| hint.eliminations.iter().all(is_by_ban))
}
