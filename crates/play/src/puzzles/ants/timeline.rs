//! The solution of Game of Ants, frame by frame.

use super::board::{AntId, Ants};
use super::scene::Scene;
use super::{read_back, words};
use crate::puzzle::Position;
use crate::puzzle::explanation::{Answer, Explanation, Frame};
use solver::grid::Direction;
use solver::puzzles::ants::{Cells, Event, Moment, Solution};
use solver::text::prose::{count, join, list};

pub(super) fn explain(
    position: &Position<Ants>,
    solution: &Solution,
    choice: usize,
) -> Explanation<Scene> {
    let ids = position.setup.ids();
    let moments = solution.traces()[choice].moments();
    // The first moment stands in for the one before itself.
    let befores = moments[..1].iter().chain(moments);
    let (pictures, read_backs) =
        read_back::in_turn(position.setup, solution.answers(), position.pressed)
            .into_iter()
            .map(|(answer, lines)| (Scene::of_answer(answer), lines))
            .unzip();
    let note = |&departure| words::departure(departure).to_owned();
    Explanation {
        frames: befores
            .zip(moments)
            .map(|(before, now)| frame(before, now, &ids))
            .collect(),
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

fn frame(before: &Moment, now: &Moment, ids: &[AntId]) -> Frame<Scene> {
    let round = format!("Round {}", now.round);
    let (chapter, title, text) = match now.event {
        Event::Start => (
            "Start",
            "Start".into(),
            format!("The puzzle as read, with {}.", count(ids.len(), "ant")),
        ),
        Event::FirstLife => ("Life", "First Life step".into(), life(before, now)),
        Event::Move => (&*round, format!("{round}, move"), step(now, ids)),
        Event::Push(departure) => {
            let actions = (0..)
                .zip(ids)
                .filter_map(|(at, &id)| words::action(id, at, before, now));
            let departure = departure.map(|departure| words::departure(departure).to_owned());
            (
                &*round,
                format!("{round}, push"),
                join(actions.chain(departure), " "),
            )
        }
        Event::Turn => (&*round, format!("{round}, turn"), turns(before, now, ids)),
        Event::LastLife => {
            let text = format!("An ant has left, so nobody turns. {}", life(before, now));
            ("Life", "Last Life step".into(), text)
        }
    };
    Frame::new(chapter, &title, text, Scene::between(before, now, ids))
}

fn life(before: &Moment, now: &Moment) -> String {
    let changed = before.grid ^ now.grid;
    let turning = |cells: Cells, color: &str| {
        (!cells.is_empty()).then(|| format!("{} to {color}", count(cells.len(), "cell")))
    };
    let changes = [
        turning(changed & now.grid, "white"),
        turning(changed & before.grid, "black"),
    ];
    if changed.is_empty() {
        return "Life changes no cell.".into();
    }
    let changes = list(changes.iter().flatten());
    format!("Life turns {changes}. Pick one to see why.")
}

fn step(now: &Moment, ids: &[AntId]) -> String {
    let goes = |(&id, &walker)| format!("{} {}", words::number(id), words::destination(walker));
    let steps = list(ids.iter().zip(&now.walkers).map(goes));
    format!("Each ant flips its cell and steps forward: {steps}.")
}

fn turns(before: &Moment, now: &Moment, ids: &[AntId]) -> String {
    let turning = |turn: fn(Direction) -> Direction, rule: &str| {
        let turned =
            |&(at, _): &(usize, _)| turn(before.walkers[at].facing) == now.walkers[at].facing;
        let ants: Vec<_> = (0..)
            .zip(ids)
            .filter(turned)
            .map(|(_, &id)| words::number(id))
            .collect();
        let (noun, verb) = if ants.len() == 1 {
            ("Ant", "turns")
        } else {
            ("Ants", "turn")
        };
        (!ants.is_empty()).then(|| format!("{noun} {} {verb} {rule}.", list(ants)))
    };
    let sides = [
        turning(Direction::right, "right, on white"),
        turning(Direction::left, "left, on black"),
    ];
    join(sides.iter().flatten(), " ")
}
