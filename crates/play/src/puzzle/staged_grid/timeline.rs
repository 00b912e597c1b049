//! The answer to a staged grid, and the way to it frame by frame.

use super::position::StagedGrid;
use super::read_back::RealModule;
use super::scene::Scene;
use super::solution::StagedSolution;
use super::staleness;
use crate::puzzle::Position;
use crate::puzzle::course::Course;
use crate::puzzle::explanation::{Explanation, Frame};
use crate::puzzle::help::Advice;
use solver::text::grid::differences;
use solver::text::prose::{capitalised, count};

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
        pictures.insert(0, start.clone());
    } else {
        answer = standing.answer_with(solution.answer());
        answer.caveat = staleness::caveat(module, position.setup, position.edgework);
    }
    answer.notes = solution.rules.notes();
    Explanation {
        frames: frames(start, solution),
        pictures,
        answer,
    }
}

fn frames(mut scene: Scene, solution: &StagedSolution) -> Vec<Frame<Scene>> {
    let module = scene.module;
    let opening = if module.format.rows_read == 0 {
        "The grid starts empty."
    } else {
        "The puzzle as read."
    };
    let mut frames = vec![Frame::new("Start", "Start", opening.into(), scene.clone())];
    for entry in 0..module.entries() {
        let right = solution.rules.entry(entry);
        scene.table.push(right.as_ref().map(|right| right.option));
        if let Some(right) = right.filter(|right| right.is_needed) {
            scene.focus = Some(Advice::plain("").about(module.entry_spot(entry)));
            frames.push(Frame::new(
                "Table",
                "The table",
                right.reason,
                scene.clone(),
            ));
        }
    }
    for stage in 0..solution.stages() {
        add_stage(&mut frames, &mut scene, solution, stage);
    }
    scene.focus = None;
    scene.cause = None;
    scene.ant = solution.rules.ant(solution.stages());
    frames.push(Frame::new(
        "End",
        "The answer",
        "This is the grid to submit.".into(),
        scene,
    ));
    frames
}

/// A frame for each cell that changes. Those that change at once are marked first.
fn add_stage(
    frames: &mut Vec<Frame<Scene>>,
    scene: &mut Scene,
    solution: &StagedSolution,
    stage: usize,
) {
    let about = solution.stage(stage);
    let after = &solution.grids[stage + 1];
    let title = capitalised(&about.name);
    let mut add = |text, scene: &Scene| {
        frames.push(Frame::new(&about.label.name, &title, text, scene.clone()))
    };
    let changes = differences(&scene.grid, after);
    scene.cause = Some((solution.rules.clone(), stage, scene.grid.clone()));
    scene.ant = solution.rules.ant(stage);
    for &cell in &changes {
        if about.is_at_once {
            scene.marks.push(cell);
        } else {
            scene.grid[cell] = after[cell];
        }
        let reason = solution.reason(stage, cell);
        scene.focus = Some(reason.clone());
        add(reason.text, scene);
    }
    scene.focus = None;
    scene.marks.clear();
    scene.grid.clone_from(after);
    if changes.is_empty() {
        add("No cell changes here. Pick one to see why.".into(), scene);
    } else if about.is_at_once {
        add(
            format!(
                "Flip the marks all at once: {}. Pick any cell to see why.",
                count(changes.len(), "cell")
            ),
            scene,
        );
    }
}
