//! The answer to The cRule, and its picture.

use super::advice::target;
use super::board::CRule;
use super::read_back::{self, Painting};
use super::scene::Scene;
use crate::puzzle::Position;
use crate::puzzle::explanation::{Answer, Explanation};
use crate::puzzle::read_back::Press;
use solver::puzzles::crule::{Channel, Grid, Solutions};
use solver::text::prose::count;

const GREYED: &str = "The strike turned the painted cells grey, so they all need painting again.";

pub(super) fn explain(
    position: &Position<CRule>,
    solutions: &Solutions,
    choice: usize,
) -> Explanation<Scene> {
    let painting = Painting::after(position.setup, position.pressed);
    let grid = chosen(position, solutions, choice);
    let picture = Scene {
        setup: position.setup.clone(),
        bits: Channel::ALL.map(|channel| grid.bits(channel)),
        settled: ticked(solutions),
        ..Scene::default()
    };
    let groups = painting.remaining(position.setup, grid);
    let note = match solutions.count() {
        1 => "This is the only solution.".into(),
        many => format!(
            "The module accepts {}. Cells with a tick are the same in all of them.",
            count(many, "solution")
        ),
    };
    let mut notes = vec![note];
    if position.pressed.last() == Some(&Press::Strike) {
        notes.insert(0, GREYED.into());
    }
    Explanation {
        pictures: vec![picture],
        answer: Answer {
            text: grid.to_string(),
            read_backs: vec![read_back::lines(&groups)],
            command: read_back::command(&groups),
            caveat: None,
            notes,
            choices: solutions.count(),
        },
    }
}

/// The choices start from the solution that keeps most of what is painted, by hand or on the module.
pub(super) fn chosen(position: &Position<CRule>, solutions: &Solutions, choice: usize) -> Grid {
    let painting = Painting::after(position.setup, position.pressed);
    let kept = painting.over(position.work.bits(position.setup));
    solutions.after(target(kept, solutions), choice)
}

/// The free cells that are the same in every solution.
pub(super) fn ticked(solutions: &Solutions) -> u32 {
    solutions.settled() & !solutions.puzzle.known(Channel::Red).cells
}
