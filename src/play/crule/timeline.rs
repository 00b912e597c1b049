//! The solution of The cRule, frame by frame, and its read-back.

use super::advice::target;
use super::{CRule, Scene, Setup, Work, words};
use crate::play::explanation::{Answer, Explanation, Frame};
use crate::play::prose::{capitalised, count, join};
use crate::play::puzzle::Position;
use crate::solver::crule::{CELLS, Channel, Colour, Grid, Known, Solutions, place};

pub(super) fn explain(
    position: &Position<CRule>,
    solutions: &Solutions,
    choice: usize,
) -> Explanation<Scene> {
    let grid = solutions.after(
        target(position.work.bits(position.setup), solutions),
        choice,
    );
    let frames = frames(position.setup, solutions, grid);
    let groups = groups(position.setup, grid);
    let command = groups.iter().map(|(colour, cells)| {
        format!(
            "{} {}",
            colour.letter().to_ascii_lowercase(),
            join(cells.iter().map(|cell| cell + 1), " ")
        )
    });
    let lines = groups
        .iter()
        .map(|(colour, cells)| line(*colour, cells))
        .chain(["Submit.".into()]);
    let note = match solutions.count() {
        1 => "This is the only solution.".into(),
        many => format!(
            "The module accepts {}. Free cells with a tick are the same in all.",
            count(many, "solution")
        ),
    };
    Explanation {
        pictures: frames
            .last()
            .map(|frame| frame.scene.clone())
            .into_iter()
            .collect(),
        answer: Answer {
            text: grid.to_string(),
            read_backs: vec![lines.collect()],
            command: Some(join(command, " ")),
            notes: vec![note + " On Twitch Plays, follow the command with submit."],
            choices: solutions.count(),
        },
        frames,
    }
}

/// The free cells of each colour. Black ones count, since a grey cell keeps its last colour.
fn groups(setup: &Setup, grid: Grid) -> Vec<(Colour, Vec<usize>)> {
    let colours = grid.colours();
    let free = |colour| {
        (0..CELLS).filter(move |&cell| setup.colours[cell].is_none() && colours[cell] == colour)
    };
    let mut groups = Colour::ALL
        .map(|colour| (colour, free(colour).collect::<Vec<_>>()))
        .to_vec();
    groups.retain(|(_, cells)| !cells.is_empty());
    groups
}

/// The module shows no numbers, so cells go by their rows: "Cyan: row 1 at 1, 8 · row 3 at 4".
fn line(colour: Colour, cells: &[usize]) -> String {
    let rows = cells
        .chunk_by(|&a, &b| place(a).0 == place(b).0)
        .map(|row| {
            format!(
                "row {} at {}",
                place(row[0]).0 + 1,
                join(row.iter().map(|&cell| place(cell).1 + 1), ", ")
            )
        });
    // A row's cells stay on one line.
    let rows = rows.map(|row| row.replace(' ', "\u{a0}"));
    format!("{}: {}", capitalised(colour.name()), join(rows, " · "))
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
