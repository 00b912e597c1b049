//! The answer to a staged grid.

use super::position::StagedGrid;
use super::read_back::RealModule;
use super::scene::Scene;
use super::solution::StagedSolution;
use super::staleness;
use crate::puzzle::Position;
use crate::puzzle::explanation::Explanation;

pub(super) fn explain(
    position: &Position<StagedGrid>,
    solution: &StagedSolution,
) -> Explanation<Scene> {
    let module = position.module();
    let start = Scene::new(module, position.setup);
    let standing = RealModule::after(module, solution.start(), position.pressed);
    let mut pictures = vec![Scene {
        grid: solution.answer().to_vec(),
        ant: None,
        ..start.clone()
    }];
    let mut answer;
    if solution.rules.passes_untouched() && !standing.has_just_refused(solution) {
        let after_strike = RealModule::after(module, solution.start(), &[]);
        answer = standing.answer_to_leave_it();
        answer
            .read_backs
            .push(after_strike.lines_to(solution.answer()));
        pictures.insert(0, start);
    } else {
        answer = standing.answer_with(solution.answer());
        answer.caveat = staleness::caveat(module, position.setup, position.edgework);
    }
    answer.notes = solution.rules.notes();
    Explanation { pictures, answer }
}
