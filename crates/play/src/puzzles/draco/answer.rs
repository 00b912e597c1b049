//! The answer to Draco Plate, and its picture.

use super::board::Draco;
use super::scene::Scene;
use super::{read_back, words};
use crate::puzzle::Position;
use crate::puzzle::explanation::{Answer, Explanation};
use solver::puzzles::draco::Solution;

pub(super) fn explain(position: &Position<Draco>, solution: &Solution) -> Explanation<Scene> {
    let picture = Scene {
        setup: position.setup.clone(),
        voids: solution.plate.voids,
        white: solution.grid(),
        lit: solution.submitted(),
        is_answer: true,
        ..Scene::default()
    };
    let departure = solution
        .departs_from_manual()
        .then(|| words::DEPARTURE.into());
    Explanation {
        pictures: vec![picture],
        answer: Answer {
            notes: Vec::from_iter(departure),
            ..read_back::of_solution(solution, position.pressed)
        },
    }
}
