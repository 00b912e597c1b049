//! The answer as lines for the defuser, from where the module stands.

use super::board::{Ants, Board, Setup};
use super::orders::{Effect, Order, orders};
use super::real_module::RealModule;
use super::words;
use crate::puzzle::read_back::{Line, Press, TwitchCommand, presses_of};
use crate::puzzle::scratch::MARKS_LEFT;
use crate::puzzle::{Position, explanation};
use solver::puzzles::ants::{Answer, Cells};
use solver::text::prose::{compass, join, list};

/// Reset leaves the module's buttons as they are, so the defuser is told how to set those too.
const RESTART: &str =
    "Press Reset. Turn the ant button to north, and then press the blinking button.";

/// No messages, and so no box for them: the module's own commands for cells and arrows don't work.
pub(super) const NO_COMMAND: TwitchCommand = TwitchCommand::Repeatable(Vec::new());

pub(super) fn of_work(position: &Position<Ants>) -> Result<explanation::Answer, String> {
    let board = Board::new(position.setup, position.work);
    if !position.work.cells.marks.is_empty() {
        return Err(MARKS_LEFT.into());
    }
    let mut cells = board.ants.iter().map(|(_, ant)| ant.cell);
    if let Some(cell) = cells.find(|&cell| board.ants_on(cell).count() > 1) {
        return Err(format!(
            "{cell} has more than one ant, but the module only allows one per cell."
        ));
    }
    let answers = [board.answer()];
    let (answer, lines) = in_turn(position.setup, &answers, position.pressed).remove(0);
    Ok(explanation::Answer::plain(
        answer.to_string(),
        lines,
        NO_COMMAND,
    ))
}

/// The answers that are worth trying. Each one's lines go on from a strike on the one before.
pub(super) fn in_turn<'a>(
    setup: &Setup,
    answers: &'a [Answer],
    pressed: &[Press],
) -> Vec<(&'a Answer, Vec<Line>)> {
    let mut module = RealModule::after(setup, pressed);
    let mut answers: Vec<_> = answers.iter().collect();
    if answers.iter().any(|answer| !module.has_refused(answer)) {
        answers.retain(|answer| !module.has_refused(answer));
    } else if pressed.last() == Some(&Press::Strike) {
        // By our count the right answer was refused, so the defuser must have entered another.
        module.is_lost = true;
    }

    let mut read_backs = Vec::new();
    for answer in answers {
        let is_amending = !module.is_lost && (!pressed.is_empty() || !read_backs.is_empty());
        let mut said = Vec::new();
        if module.is_lost {
            said.push(Line::new(RESTART, vec![Press::Restart]));
            module.take(Press::Restart);
        }
        let ordered = lines(&orders(&module, answer), is_amending);
        for press in presses_of(&ordered) {
            module.take(press);
        }
        said.extend(ordered);
        read_backs.push((answer, said));
    }
    read_backs
}

/// The way to an answer from the puzzle as the module drew it.
pub(super) fn from_start(setup: &Setup, answer: &Answer) -> Vec<Line> {
    lines(&orders(&RealModule::after(setup, &[]), answer), false)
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
                Effect::Remove => format!("{cell} (removes its ant)"),
                Effect::TurnAndRemove => format!("{cell} twice (removes its ant)"),
            });
            format!(", then {}", join(said, " · "))
        }
        Order::Submit => "Submit.".into(),
    }
}

/// Cells to say aloud, row by row: "A1 B1 · A2".
fn by_rows(cells: Cells) -> String {
    let cells: Vec<_> = cells.iter().collect();
    let rows = cells.chunk_by(|a, b| a.row() == b.row());
    join(rows.map(|row| join(row, " ")), " · ")
}
