//! The ladder to Game of Ants.

use super::board::Setup;
use super::tools::Tool;
use crate::puzzle::lesson::{Lesson, Part};
use solver::puzzles::ants::{Event, Options, Puzzle, Solution};
use solver::random::Random;

pub(super) const LADDER: &[Lesson] = &[LIFE, ONE_ANT, COLLISION, Lesson::WHOLE];

pub(super) const LIFE: Lesson = Lesson {
    slug: "life",
    name: Some("A Life step"),
    goal: Some(
        "Press each cell that changes, then apply the marks. Count the white cells among the eight \
         around it: white stays white with 2 or 3, and black turns white with exactly 3.",
    ),
    part: Part::Stages(0, 0),
    ..Lesson::GUIDED
};

const ONE_ANT: Lesson = Lesson {
    slug: "one-ant",
    name: Some("One ant"),
    goal: Some(
        "Walk the ant off the grid. In each round, press its cell to flip that, and then move it with \
         an arrow button. It starts straight ahead. After that it turns right if it came onto white, and \
         left if onto black.",
    ),
    part: Part::AllButTheEnds,
    ..Lesson::GUIDED
};

const COLLISION: Lesson = Lesson {
    slug: "collision",
    name: Some("Two that collide"),
    goal: Some(
        "In each round, flip each ant's cell and move it: straight ahead at first, then right from \
         white and left from black. If they end on one cell, push both a step further. A push \
         flips nothing, so pick the ant with Select. Go on until one leaves.",
    ),
    part: Part::AllButTheEnds,
    ..Lesson::GUIDED
};

pub(super) fn generate(lesson: &Lesson, random: &mut Random) -> Setup {
    let options = Options {
        ants: Some(if *lesson == COLLISION { 2 } else { 1 }),
        ..Options::default()
    };
    loop {
        let puzzle = Puzzle::draw_with(&options, random);
        if puzzle
            .solve()
            .is_ok_and(|solution| suits(lesson, &solution))
        {
            return Setup::from(&puzzle);
        }
    }
}

/// Long enough to show the idea, and no longer.
fn suits(lesson: &Lesson, solution: &Solution) -> bool {
    let moments = solution.traces()[0].moments();
    if *lesson == LIFE {
        return (5..=8).contains(&(moments[0].grid ^ moments[1].grid).len());
    }
    if *lesson == ONE_ANT {
        return (4..=5).contains(&solution.rounds());
    }
    let has_push = moments
        .iter()
        .any(|moment| matches!(moment.event, Event::Push(_)));
    has_push && (2..=3).contains(&solution.rounds())
}

pub(super) fn serves(tool: Tool, lesson: &Lesson) -> bool {
    match tool {
        Tool::Mark | Tool::ApplyMarks => *lesson == LIFE,
        Tool::Flip | Tool::Arrow(_) => *lesson != LIFE,
        Tool::Select => *lesson == COLLISION,
        _ => false,
    }
}
