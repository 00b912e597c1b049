//! The answer as lines for the defuser, from where the module stands.

use super::orders::{Effect, Order, orders};
use super::standing::Standing;
use super::{Setup, words};
use crate::play::flips::by_rows;
use crate::play::prose::{compass, join, list};
use crate::play::read_back::{Line, Press, presses_of};
use crate::solver::ants::{Answer, Solution};

/// Reset leaves the buttons as they are, and a defuser who has slipped may have them any way.
const RESTART: &str =
    "Press Reset. Turn the ant button to north, and then press the blinking button.";

/// The answers that are worth trying. Each one's lines go on from a strike on the one before.
pub(super) fn in_turn<'a>(
    setup: &Setup,
    solution: &'a Solution,
    pressed: &[Press],
) -> Vec<(&'a Answer, Vec<Line>)> {
    let mut standing = Standing::after(setup, pressed);
    let mut answers: Vec<_> = solution.answers().iter().collect();
    if answers.iter().any(|answer| !standing.has_refused(answer)) {
        answers.retain(|answer| !standing.has_refused(answer));
    } else if pressed.last() == Some(&Press::Strike) {
        // The right entry was a strike, so it is not what the defuser made.
        standing.is_lost = true;
    }

    let mut read_backs = Vec::new();
    for answer in answers {
        let is_amending = !standing.is_lost && (!pressed.is_empty() || !read_backs.is_empty());
        let mut said = Vec::new();
        if standing.is_lost {
            said.push(Line::new(RESTART, vec![Press::Restart]));
            standing.take(Press::Restart);
        }
        let ordered = lines(&orders(&standing, answer), is_amending);
        for press in presses_of(&ordered) {
            standing.take(press);
        }
        said.extend(ordered);
        read_backs.push((answer, said));
    }
    read_backs
}

/// The way to an answer from the puzzle as the module drew it.
pub(super) fn from_start(setup: &Setup, answer: &Answer) -> Vec<Line> {
    lines(&orders(&Standing::after(setup, &[]), answer), false)
}

/// The cells for an ant button or an arrow go on its line.
fn lines(orders: &[Order], is_amending: bool) -> Vec<Line> {
    let is_amending = is_amending && !orders.contains(&Order::Clear);
    let line = |orders: &[Order]| {
        let text = join(orders.iter().map(|order| said(order, is_amending)), "");
        Line::new(text, orders.iter().flat_map(Order::presses).collect())
    };
    orders
        .chunk_by(|_, next| matches!(next, Order::Ants(_)))
        .map(line)
        .collect()
}

fn said(order: &Order, is_amending: bool) -> String {
    match order {
        Order::Clear => "Press Clear.".into(),
        Order::Blinking => "Press the blinking button.".into(),
        Order::Flip(cells) if is_amending => format!("Also flip {}", list(cells.iter())),
        Order::Flip(cells) => format!("Flip: {}", by_rows(*cells)),
        Order::Arrow(exit) => format!("Arrow: {}", words::exit(*exit)),
        Order::AntButton(0, facing) => {
            format!("Leave the ant button facing {}", compass(*facing))
        }
        Order::AntButton(presses, facing) => {
            let times = ["once", "twice", "three times", "four times"][presses - 1];
            format!("Ant button {times}, to face {}", compass(*facing))
        }
        Order::Ants(cells) => {
            let said = cells.iter().map(|(cell, effect)| match effect {
                Effect::Place => cell.to_string(),
                Effect::Remove => format!("{cell} (its ant goes)"),
                Effect::TurnAndRemove => format!("{cell} twice (its ant goes)"),
            });
            format!(", then {}", join(said, " · "))
        }
        Order::Submit => "Submit.".into(),
    }
}
