//! The solution of Draco Plate, frame by frame.

use std::rc::Rc;

use super::board::{Draco, Setup};
use super::scene::Scene;
use super::{read_back, words};
use crate::puzzle::Position;
use crate::puzzle::explanation::{Answer, Explanation, Frame};
use solver::puzzles::draco::{Cell, Cells, Color, Event, Moment, Solution, bits};
use solver::text::prose::{count, list};

pub(super) fn explain(position: &Position<Draco>, solution: &Solution) -> Explanation<Scene> {
    let frames = frames(position.setup, solution);
    let mut notes = Vec::new();
    if solution.departs_from_manual() {
        notes.push(words::DEPARTURE.into());
    }
    Explanation {
        pictures: Vec::from_iter(frames.last().map(|frame| frame.scene.clone())),
        answer: Answer {
            notes,
            ..read_back::of_solution(solution, position.pressed)
        },
        frames,
    }
}

fn frames(setup: &Setup, solution: &Solution) -> Vec<Frame<Scene>> {
    let Solution {
        plate, edgework, ..
    } = solution;
    let cause = |moments| Some(Rc::new((solution.clone(), moments)));
    let start = Scene {
        setup: setup.clone(),
        voids: plate.voids,
        white: plate.white,
        cause: cause(0..0),
        ..Scene::default()
    };
    let mut bare = Scene {
        white: bits(setup.rows()),
        voids: Default::default(),
        ..start.clone()
    };
    bare.setup.colored = [None; 3];
    let first = setup.rows()[0];
    let mut frames = vec![
        Frame::new(
            "Start",
            "Bits",
            format!("Each number is a row, with 1 for white: {first} is {first:08b}."),
            bare,
        ),
        Frame::new(
            "Start",
            "Voids",
            format!(
                "The serial number's letters and digits pair up: {}. The coloured cells count as white.",
                words::voids(edgework.serial)
            ),
            Scene {
                lit: plate.fixed,
                ..start.clone()
            },
        ),
    ];
    for (index, moment) in solution.trace().iter().enumerate() {
        let before = Scene {
            white: moment.before,
            lit: moment.aim,
            cause: cause(index..index + 1),
            ..start.clone()
        };
        add_moment(&mut frames, solution, moment, before);
    }
    let answer = Scene {
        white: solution.grid(),
        lit: solution.submitted(),
        is_answer: true,
        cause: None,
        ..start
    };
    frames.push(Frame::new(
        "Line",
        "The line to submit",
        words::line(solution),
        answer,
    ));
    frames
}

fn add_moment(
    frames: &mut Vec<Frame<Scene>>,
    solution: &Solution,
    moment: &Moment,
    mut scene: Scene,
) {
    let (plate, puzzle) = (&solution.plate, solution.puzzle());
    let chapter = moment.event.rule().name();
    let title = words::stage(moment.event);
    let flipped = moment.before ^ moment.after;
    let flips = if flipped.is_empty() {
        "Nothing there can flip.".into()
    } else {
        format!("That flips {}.", list(flipped.iter()))
    };
    let text = match moment.event {
        Event::CyanFlip => {
            format!(
                "Flip the row and the column of {}.",
                puzzle.cell(moment.event.rule())
            )
        }
        Event::CyanLife => {
            let neighbours = |cell| {
                (
                    cell,
                    (plate.voids.neighbours(cell) & moment.before).len() as u8,
                )
            };
            scene.figures = (moment.aim & !plate.fixed).iter().map(neighbours).collect();
            let text = "Count the white neighbours of those cells, looking across voids.";
            frames.push(Frame::new(chapter, title, text.into(), scene.clone()));
            format!("White stays with 2 or 3, and black turns white with 3. {flips}")
        }
        Event::Neighbours(color) => {
            format!(
                "Take the four cells beside {}, looking across voids. {flips}",
                color.name()
            )
        }
        Event::HalfTurn(color) => {
            format!(
                "A half turn takes {} to {}. {flips}",
                color.name(),
                list(moment.aim.iter())
            )
        }
        Event::Yellow => {
            add_distances(frames, solution, &mut scene);
            let departure = if solution.manual.is_some() {
                words::DEPARTURE
            } else {
                ""
            };
            format!(
                "Flip each cell at distance {}. {departure}",
                words::distances(solution.rules)
            )
        }
    };
    scene.white = moment.after;
    scene.marks = flipped;
    frames.push(Frame::new(chapter, title, text, scene));
}

/// A frame for each ring around Yellow. The scene keeps the distances as its figures.
fn add_distances(frames: &mut Vec<Frame<Scene>>, solution: &Solution, scene: &mut Scene) {
    let chapter = Color::Yellow.name();
    let furthest = solution.rules.distances.into_iter().max().unwrap_or(0);
    for distance in 1..=furthest {
        let is_reached = |cell: &Cell| solution.distances[cell.index()] == Some(distance);
        let ring: Cells = (!solution.plate.voids.0)
            .iter()
            .filter(is_reached)
            .collect();
        scene
            .figures
            .extend(ring.iter().map(|cell| (cell, distance)));
        let text = format!(
            "Distance {distance} from Yellow: {}. A step passes over any voids.",
            count(ring.len(), "cell")
        );
        let scene = Scene {
            lit: ring,
            ..scene.clone()
        };
        frames.push(Frame::new(chapter, "Yellow's distances", text, scene));
    }
}
