//! The answer to Game of Ants, or its two answers.

use super::board::Ants;
use super::scene::Scene;
use super::{read_back, words};
use crate::puzzle::Position;
use crate::puzzle::explanation::{Answer, Explanation};
use solver::puzzles::ants::Solution;

pub(super) fn explain(position: &Position<Ants>, solution: &Solution) -> Explanation<Scene> {
    let (pictures, read_backs) =
        read_back::in_turn(position.setup, solution.answers(), position.pressed)
            .into_iter()
            .map(|(answer, lines)| (Scene::of_answer(answer), lines))
            .unzip();
    let note = |&departure| words::departure(departure).to_owned();
    Explanation {
        pictures,
        answer: Answer {
            text: solution.to_string(),
            read_backs,
            command: read_back::NO_COMMAND,
            caveat: None,
            notes: solution.departures().iter().map(note).collect(),
            choices: solution.traces().len(),
        },
    }
}
