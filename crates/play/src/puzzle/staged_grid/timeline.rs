//! The answer to a staged grid, and the way to it frame by frame.

use super::position::StagedGrid;
use super::read_back::RealModule;
use super::scene::Scene;
use super::staleness;
use super::way::Way;
use crate::puzzle::Position;
use crate::puzzle::course::Course;
use crate::puzzle::explanation::{Answer, Explanation, Frame};
use crate::puzzle::help::Advice;
use crate::puzzle::read_back::{Line, TwitchCommand};
use solver::text::grid::differences;
use solver::text::prose::{capitalised, count};

pub(super) fn explain(position: &Position<StagedGrid>, way: &Way) -> Explanation<Scene> {
    let module = position.module();
    let start = Scene::new(module, position.setup);
    let standing = RealModule::after(module, way.start(), position.pressed);
    let mut pictures = vec![Scene {
        grid: way.answer().to_vec(),
        ant: None,
        ..start.clone()
    }];
    let mut answer = Answer {
        text: module.answer_text(way.answer()),
        read_backs: vec![standing.clone().lines_to(way.answer())],
        command: standing.command_to(way.answer()),
        caveat: staleness::caveat(module, position.setup, position.edgework),
        notes: way.working.notes(),
        choices: 1,
    };
    if module.kind.is_new_after_strike && standing.has_just_refused(way) {
        answer.read_backs = vec![vec![Line::new("Read me the new puzzle.", Vec::new())]];
        answer.command = TwitchCommand::Withheld("No command until the new puzzle is read in.");
    } else if way.working.passes_untouched() && !standing.has_just_refused(way) {
        let after_strike = RealModule::after(module, way.start(), &[]);
        answer.text = "submit".into();
        answer.read_backs = vec![
            standing.lines_to_leave_it(),
            after_strike.lines_to(way.answer()),
        ];
        answer.command = standing.command_to_leave_it();
        answer.caveat = None;
        pictures.insert(0, start.clone());
    }
    Explanation {
        frames: frames(start, way),
        pictures,
        answer,
    }
}

fn frames(mut scene: Scene, way: &Way) -> Vec<Frame<Scene>> {
    let module = scene.module;
    let opening = if module.format.rows_read == 0 {
        "The grid starts empty."
    } else {
        "The puzzle as read."
    };
    let mut frames = vec![Frame::new("Start", "Start", opening.into(), scene.clone())];
    for entry in 0..module.entries() {
        let right = way.working.entry(entry);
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
    for stage in 0..way.stages() {
        add_stage(&mut frames, &mut scene, way, stage);
    }
    scene.focus = None;
    scene.cause = None;
    scene.ant = way.working.ant(way.stages());
    frames.push(Frame::new(
        "End",
        "The answer",
        "This is the grid to submit.".into(),
        scene,
    ));
    frames
}

/// A frame for each cell that changes. Those that change at once are marked first.
fn add_stage(frames: &mut Vec<Frame<Scene>>, scene: &mut Scene, way: &Way, stage: usize) {
    let about = way.stage(stage);
    let after = &way.grids[stage + 1];
    let title = capitalised(&about.name);
    let mut add = |text, scene: &Scene| {
        frames.push(Frame::new(&about.label.name, &title, text, scene.clone()))
    };
    let changes = differences(&scene.grid, after);
    scene.cause = Some((way.working.clone(), stage, scene.grid.clone()));
    scene.ant = way.working.ant(stage);
    for &cell in &changes {
        if about.is_at_once {
            scene.marks.push(cell);
        } else {
            scene.grid[cell] = after[cell];
        }
        let reason = way.reason(stage, cell);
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
