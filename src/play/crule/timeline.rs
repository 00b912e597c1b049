//! The solution of The cRule, frame by frame.

use super::advice::target;
use super::read_back::{self, Painting};
use super::{CRule, Scene, Setup, Work, words};
use crate::play::explanation::{Answer, Explanation, Frame, SEPARATE_SUBMIT};
use crate::play::prose::{capitalised, count};
use crate::play::puzzle::Position;
use crate::play::read_back::Press;
use crate::solver::crule::{Channel, Grid, Known, Solutions};

const GREYED: &str = "The strike has greyed the painted cells, so they are all painted again.";

pub(super) fn explain(
    position: &Position<CRule>,
    solutions: &Solutions,
    choice: usize,
) -> Explanation<Scene> {
    let painting = Painting::after(position.setup, position.pressed);
    let kept = painting.over(position.work.bits(position.setup));
    let grid = solutions.after(target(kept, solutions), choice);
    let frames = frames(position.setup, solutions, grid);
    let groups = painting.remaining(position.setup, grid);
    let note = match solutions.count() {
        1 => "This is the only solution.".into(),
        many => format!(
            "The module accepts {}. Free cells with a tick are the same in all.",
            count(many, "solution")
        ),
    };
    let mut notes = vec![format!("{note} {SEPARATE_SUBMIT}")];
    if position.pressed.last() == Some(&Press::Strike) {
        notes.insert(0, GREYED.into());
    }
    Explanation {
        pictures: frames
            .last()
            .map(|frame| frame.scene.clone())
            .into_iter()
            .collect(),
        answer: Answer {
            text: grid.to_string(),
            read_backs: vec![read_back::lines(&groups)],
            command: Some(read_back::command(&groups)).filter(|command| !command.is_empty()),
            caveat: None,
            notes,
            choices: solutions.count(),
        },
        frames,
    }
}

fn frames(setup: &Setup, solutions: &Solutions, grid: Grid) -> Vec<Frame<Scene>> {
    let mut scene = Scene::new(setup, &Work::default());
    let mut frames = Vec::new();
    let mut add = |chapter: &str, title: &str, text: String, scene: &Scene| {
        frames.push(Frame::new(chapter, title, text, scene.clone()));
    };
    add(
        "Start",
        "Start",
        format!(
            "The puzzle as read, with {}.",
            count(setup.givens(), "given")
        ),
        &scene,
    );
    for channel in Channel::ALL {
        let (index, name) = (channel as usize, capitalised(channel.name()));
        let rule = solutions.rules[index];
        (scene.focus, scene.rules[index]) = (Some(solutions.puzzle.symbols[index].0), Some(rule.0));
        add(
            "Rules",
            &format!("{name}'s rule"),
            words::rule_number(solutions, channel),
            &scene,
        );
        scene.tables[index] = Known {
            cells: 0b1111,
            on: rule.0.into(),
        };
        add(
            "Rules",
            &format!("{name}'s table"),
            words::rule_table(solutions, channel),
            &scene,
        );
    }
    for channel in Channel::ALL {
        let (index, name) = (channel as usize, capitalised(channel.name()));
        (scene.focus, scene.dimmed) = (None, Channel::ALL.map(|other| other != channel));
        scene.reasons.clear();
        add(
            &name,
            &name,
            format!(
                "Look at {} alone: each given has it on or off.",
                channel.name()
            ),
            &scene,
        );
        while let Some(found) = scene.bits[index].deduce(
            solutions.rules[index],
            &solutions.channels[index],
            grid.0[index],
        ) {
            let reason = words::deduction(channel, scene.bits[index], found);
            scene.bits[index].set(found.cell, Some(found.is_on));
            scene.focus = Some(found.cell);
            scene.reasons.push(reason.clone());
            add(&name, &name, reason.text, &scene);
        }
    }
    scene.reasons.clear();
    (scene.focus, scene.dimmed) = (None, [false, false, true]);
    add(
        "Mix",
        "Mix",
        "Red and green together make yellow.".into(),
        &scene,
    );
    (scene.dimmed, scene.settled) = (
        [false; 3],
        solutions.settled() & !solutions.puzzle.known(Channel::Red).cells,
    );
    add(
        "Mix",
        "Mix",
        "Blue turns red to magenta, green to cyan and yellow to white. This is the answer.".into(),
        &scene,
    );
    frames
}
