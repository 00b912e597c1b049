//! Guided lessons on any staged grid.

use super::position::StagedGrid;
use super::solution::StagedSolution;
use super::tools::Tool;
use crate::puzzle::lesson::Lesson;
use crate::puzzle::{Position, Puzzle};
use solver::edgework::Edgework;
use solver::random::Random;
use solver::text::grid::{Setup, differences};

/// A puzzle in which fewer cells change is too slight to learn from.
const FEWEST_CHANGES: usize = 6;
const DRAWS: usize = 60;

/// The shortest of some puzzles.
pub(super) fn generate(
    puzzle: StagedGrid,
    lesson: &Lesson,
    edgework: &mut Edgework,
    random: &mut Random,
) -> Setup {
    let draw = |_| {
        let mut drawn = edgework.clone();
        (puzzle.generate(&[], &mut drawn, random), drawn)
    };
    let effort = |(setup, drawn): &(Setup, Edgework)| {
        let solution = puzzle.solve(setup, drawn).ok();
        solution
            .and_then(|solution| changes(puzzle, lesson, &solution))
            .unwrap_or(usize::MAX)
    };
    let (setup, drawn) = (0..DRAWS)
        .map(draw)
        .min_by_key(effort)
        .expect("some were drawn");
    *edgework = drawn;
    setup
}

/// How many cells change in the lesson. None if they are too few, or a stage has none to confirm.
fn changes(puzzle: StagedGrid, lesson: &Lesson, solution: &StagedSolution) -> Option<usize> {
    let first = usize::from(puzzle.0.table.is_some());
    let part = lesson.part.among(first + solution.rules.stages());
    let by_stage: Vec<_> = (first..)
        .zip(solution.grids.windows(2))
        .filter(|(stage, _)| part.contains(stage))
        .map(|(_, pair)| differences(&pair[0], &pair[1]).len())
        .collect();
    let all = by_stage.iter().sum();
    (all >= FEWEST_CHANGES && !by_stage.contains(&0)).then_some(all)
}

pub(super) fn serves(tool: Tool, lesson: &Lesson, position: &Position<StagedGrid>) -> bool {
    let module = position.module();
    match tool {
        Tool::Flip => !module.has_marks,
        // A stage that is worked by marks comes last.
        Tool::Mark | Tool::ApplyMarks => !lesson.part.ends_early(),
        Tool::Paint(_) => module.next_paint.is_none(),
        Tool::NextPaint => true,
        _ => false,
    }
}
