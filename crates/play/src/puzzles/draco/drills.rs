//! Drills for Draco Plate.

use rand::RngExt;

use super::scene::Scene;
use super::{picture, words};
use crate::puzzle::board::{Drawing, Shape, Viewing};
use crate::puzzle::drill::Drill;
use crate::puzzle::flips::spots;
use crate::puzzle::mode::Mode;
use crate::puzzle::question::{Picking, Question};
use solver::bomb::Serial;
use solver::puzzles::draco::{Cell, Color, Edgework, bits};
use solver::random::{Random, take_any};
use solver::text::prose::count;
use solver::voids::{Corners, Voids};

pub(super) fn all() -> Vec<Drill> {
    vec![
        Drill::new("bits", "Numbers to bits", decoding),
        Drill::new("voids", "Finding the voids", voids),
        Drill::new("distances", "Distances", distance),
        Drill::new("line", "Choosing the line", line),
    ]
}

/// A black grid with no numbers beside it.
fn empty_scene() -> Scene {
    Scene {
        is_unnumbered: true,
        ..Scene::default()
    }
}

fn board(scene: &Scene) -> Drawing {
    picture::board(scene, Viewing::still(Mode::Solve), &[])
}

fn decoding(random: &mut Random) -> Question {
    let row = random.random_range(0..8);
    let number = random.random_range(1..=u8::MAX);
    let mut scene = empty_scene();
    scene.setup.numbers[row] = Some(number);
    let white = bits(scene.setup.rows());
    Question {
        prompt: format!(
            "Row {}'s number is {number}. Pick its white cells.",
            row + 1
        ),
        drawing: board(&scene),
        picking: Picking {
            open: (8 * row..8 * row + 8).collect(),
            rights: vec![spots(white).collect()],
            stamp: vec![Shape::cell("white", (0, 0))],
            ..Picking::default()
        },
        reason: format!(
            "The columns are worth 128, 64, 32, 16, 8, 4, 2 and 1, so {number} is {number:08b}."
        ),
        ..Question::default()
    }
}

fn voids(random: &mut Random) -> Question {
    let serial = Serial::draw(random);
    Question {
        prompt: format!("The serial number is {serial}. Pick the voids."),
        drawing: board(&empty_scene()),
        picking: Picking {
            open: (0..Cell::COUNT).collect(),
            rights: vec![spots(Voids::of(serial).0).collect()],
            stamp: vec![Shape::sprite("void", "void", (0, 0))],
            ..Picking::default()
        },
        reason: format!(
            "{}. After H comes A again, 9 is row 1, and 0 is row 8.",
            words::voids(serial)
        ),
        ..Question::default()
    }
}

/// A distance that the voids shorten, and on which the module and its manual agree.
fn distance(random: &mut Random) -> Question {
    const STEPS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
    loop {
        let voids = Voids::of(Serial::draw(random));
        let mut free: Vec<_> = (!voids.0).iter().collect();
        let [from, to] = [(); 2].map(|()| take_any(&mut free, random));
        let plain = from.row().abs_diff(to.row()) + from.column().abs_diff(to.column());
        let steps = |corners| voids.distances(from, corners)[to.index()];
        let shortened = steps(Corners::Allowed)
            .filter(|&found| found < plain.min(10) && Some(found) == steps(Corners::Forbidden));
        let Some(steps) = shortened else { continue };
        let mut scene = Scene {
            voids,
            white: [from, to].into_iter().collect(),
            ..empty_scene()
        };
        scene.setup.colored[Color::Yellow as usize] = Some(from);
        scene.setup.colored[Color::Magenta as usize] = Some(to);
        return Question {
            prompt: "How many straight steps is Magenta from Yellow?".into(),
            drawing: board(&scene),
            options: STEPS.into(),
            right_option: Some(usize::from(steps) - 1),
            reason: format!(
                "It would be {plain}, but a step passes over voids, which makes it {steps}."
            ),
            ..Question::default()
        };
    }
}

fn line(random: &mut Random) -> Question {
    let edgework = Edgework::new(Serial::draw(random), random.random_range(0..=18));
    let line = edgework.line();
    let starts = Cell::all().filter(|cell| cell.row() == 0 || cell.column() == 0);
    let first = spots(line.cells()).next().expect("a line has cells");
    Question {
        prompt: format!(
            "The serial number is {}, and the bomb has {}. Which kind of line is pressed? Pick the \
             cell that it starts on.",
            edgework.serial,
            count(edgework.ports as usize, "port")
        ),
        drawing: board(&empty_scene()),
        picking: Picking::single(starts.map(Cell::index).collect(), first),
        options: vec!["A row", "A column"],
        right_option: Some(line.is_column.into()),
        reason: words::choice_of_line(edgework),
    }
}
