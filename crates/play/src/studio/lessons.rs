//! The ladder of Color Grid.

use crate::puzzle::lesson::Lesson;
use solver::color_grid::puzzle::PUZZLE_RULES;

pub(super) const LADDER: &[Lesson] = &[
    SHARES,
    Lesson {
        slug: "bans",
        name: Some("Colours that keep apart"),
        goal: Some(
            "Now no colour may touch itself along an edge. Look for a cell whose neighbours leave \
             it one colour.",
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

pub(super) fn rules(lesson: &Lesson) -> &'static str {
    if *lesson == SHARES {
        "4x4 R Y B P rows columns blocks=2x2"
    } else {
        PUZZLE_RULES[0]
    }
}
