//! The ladder to Game of Ants.

use super::board::Setup;
use super::tools::Tool;
use crate::puzzle::lesson::{Lesson, Part};
use solver::puzzles::ants::{Cells, Event, Moment, Options, Puzzle, Solution};
use solver::random::Random;

pub(super) const LADDER: &[Lesson] = &[LIFE, ONE_ANT, COLLISION, ANT_TOOLS, WALK, Lesson::WHOLE];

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
        "Walk the ant off the grid. In each round, flip its cell, then move it with an arrow button. \
         It goes straight ahead first. After that it turns right if the cell was white before you \
         flipped it, and left if it was black.",
    ),
    part: Part::AllButTheEnds,
    ..Lesson::GUIDED
};

const COLLISION: Lesson = Lesson {
    slug: "collision",
    name: Some("Two ants collide"),
    goal: Some(
        "In each round, flip each ant's cell and move it: straight ahead at first, then right if the \
         cell was white before the flip, or else left. If they meet, pick each with Select and push \
         it a step on, with no flip. Go on until one leaves.",
    ),
    part: Part::AllButTheEnds,
    ..Lesson::GUIDED
};

pub(super) const ANT_TOOLS: Lesson = Lesson {
    slug: "ant-tools",
    name: Some("Turning and placing"),
    goal: Some(
        "Do two rounds with the ant buttons. Flip an ant's cell, pick the button with its number, \
         and press the cell ahead. Before its second step, press it with Rotate if it is on white, \
         or with Rotate back if on black.",
    ),
    part: Part::Stages(1, 2),
    ..Lesson::GUIDED
};

const WALK: Lesson = Lesson {
    goal: Some(
        "Mark a Life step and apply the marks. Pick Walk, and press where each ant goes: that \
         flips its cell too. Once one has left, take one more Life step.",
    ),
    ..Lesson::GUIDED
};

pub(super) fn generate(lesson: &Lesson, random: &mut Random) -> Setup {
    let options = Options {
        ants: Some(if [LIFE, ONE_ANT].contains(lesson) {
            1
        } else {
            2
        }),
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
    if *lesson == ANT_TOOLS {
        return !has_push
            && solution.rounds() > 2
            && turns_both_ways(moments)
            && keep_apart(&moments[1..=4]);
    }
    if *lesson == WALK {
        let changes = |pair: &[Moment]| (pair[0].grid ^ pair[1].grid).len();
        return !has_push
            && solution.rounds() == 4
            && moments.windows(2).map(changes).sum::<usize>() <= 22;
    }
    has_push && (2..=3).contains(&solution.rounds())
}

/// Whether the first round leaves one ant on white and one on black.
fn turns_both_ways(moments: &[Moment]) -> bool {
    let Moment { grid, walkers, .. } = &moments[2];
    let on_white = walkers
        .iter()
        .filter_map(|walker| walker.cell())
        .filter(|&cell| grid.contains(cell));
    on_white.count() == 1
}

/// Whether the two ants' ways never cross, where Rotate would turn them both.
fn keep_apart(moments: &[Moment]) -> bool {
    let way = |ant: usize| {
        moments
            .iter()
            .filter_map(|moment| moment.walkers[ant].cell())
            .collect::<Cells>()
    };
    (way(0) & way(1)).is_empty()
}

pub(super) fn serves(tool: Tool, lesson: &Lesson) -> bool {
    match tool {
        Tool::Mark | Tool::ApplyMarks => [LIFE, WALK].contains(lesson),
        Tool::Flip => *lesson != LIFE,
        Tool::Arrow(_) => [ONE_ANT, COLLISION].contains(lesson),
        Tool::Select => *lesson == COLLISION,
        Tool::Rotate | Tool::RotateBack | Tool::Ant(0..2) => *lesson == ANT_TOOLS,
        Tool::Walk => *lesson == WALK,
        _ => false,
    }
}
