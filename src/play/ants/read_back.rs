//! The answer as orders for the defuser, in the fewest presses.

use std::fmt;

use super::{Setup, words};
use crate::play::flips::by_rows;
use crate::play::prose::join;
use crate::solver::ants::{Answer, Ant, Cell, Cells, Exit};
use crate::solver::grid::Direction;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Order {
    Clear,
    Flip(Cells),
    Arrow(Exit),
    /// Presses of the ant button, and the facing that they leave it with.
    AntButton(usize, Direction),
    Ants(Vec<(Cell, Effect)>),
    Submit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Effect {
    Place,
    Remove,
    /// One press turns an ant to the button's facing, and a second removes it.
    TurnAndRemove,
}

pub(super) fn orders(setup: &Setup, answer: &Answer) -> Vec<Order> {
    let ants: Vec<_> = setup.ants.iter().flatten().copied().collect();
    let is_stacked = ants.iter().map(|ant| ant.cell).collect::<Cells>().len() < ants.len();
    let from_puzzle = (!is_stacked).then_some((None, setup.grid, &ants[..]));
    let from_clear = (Some(Order::Clear), Cells::default(), &[][..]);
    let mut plans = Vec::new();
    for (first, grid, ants) in from_puzzle.into_iter().chain([from_clear]) {
        let flips = Some(grid ^ answer.grid())
            .filter(|cells| !cells.is_empty())
            .map(Order::Flip);
        for tour in (0..16).filter_map(|facings| tour(ants, answer, facings)) {
            let start = [first.clone(), flips.clone()].into_iter().flatten();
            plans.push(start.chain(tour).chain([Order::Submit]).collect::<Vec<_>>());
        }
    }
    let cost = |plan: &Vec<Order>| (plan.iter().map(Order::presses).sum::<usize>(), plan.len());
    plans.into_iter().min_by_key(cost).unwrap_or_default()
}

/// One clockwise pass of the ant button over a set of facings, if those will do.
///
/// An arrow sets the button's facing for free. Any other facing costs a press: north wakes the
/// button, and the rest follow from the facing before. So no plan gains by going round twice.
fn tour(start: &[Ant], answer: &Answer, facings: u8) -> Option<Vec<Order>> {
    let visits = |facing: Direction| facings >> facing as u8 & 1 == 1;
    let placed = || answer.ants().iter().filter(|ant| !start.contains(ant));
    let gone = || {
        start
            .iter()
            .filter(|old| answer.ants().iter().all(|ant| ant.cell != old.cell))
    };
    if !placed().all(|ant| visits(ant.facing)) || !answer.exits().iter().all(|e| visits(e.side())) {
        return None;
    }
    let mut stranded: Vec<_> = gone().filter(|ant| !visits(ant.facing)).collect();
    let mut orders = Vec::new();
    for facing in Direction::ALL.into_iter().filter(|&facing| visits(facing)) {
        let arrows = answer.exits().iter().filter(|exit| exit.side() == facing);
        if arrows.clone().next().is_some() {
            orders.extend(arrows.map(|&exit| Order::Arrow(exit)));
        } else if facing != Direction::North && !visits(facing.left()) {
            return None;
        } else if let Some(Order::AntButton(presses, reached)) = orders.last_mut() {
            (*presses, *reached) = (*presses + 1, facing);
        } else {
            orders.push(Order::AntButton(1, facing));
        }
        let faces = |ant: &&Ant| ant.facing == facing;
        let cells: Vec<_> = (placed().filter(faces).map(|ant| (ant.cell, Effect::Place)))
            .chain(gone().filter(faces).map(|ant| (ant.cell, Effect::Remove)))
            .chain(
                stranded
                    .drain(..)
                    .map(|ant| (ant.cell, Effect::TurnAndRemove)),
            )
            .collect();
        orders.extend((!cells.is_empty()).then_some(Order::Ants(cells)));
    }
    Some(orders)
}

/// The cells for an ant button or an arrow go on its line.
pub(super) fn lines(orders: &[Order]) -> Vec<String> {
    orders
        .chunk_by(|_, next| matches!(next, Order::Ants(_)))
        .map(|line| join(line, ""))
        .collect()
}

impl Order {
    pub(super) fn presses(&self) -> usize {
        match self {
            Self::Clear | Self::Arrow(_) | Self::Submit => 1,
            Self::Flip(cells) => cells.len(),
            Self::AntButton(presses, _) => *presses,
            Self::Ants(cells) => {
                cells.len()
                    + cells
                        .iter()
                        .filter(|(_, to)| *to == Effect::TurnAndRemove)
                        .count()
            }
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clear => f.write_str("Press Clear."),
            Self::Flip(cells) => write!(f, "Flip: {}", by_rows(*cells)),
            Self::Arrow(exit) => write!(f, "Arrow: {}", words::exit(*exit)),
            Self::AntButton(presses, facing) => {
                let times = ["once", "twice", "three times", "four times"][presses - 1];
                write!(f, "Ant button {times}, to face {}", words::compass(*facing))
            }
            Self::Ants(cells) => {
                let said = cells.iter().map(|(cell, effect)| match effect {
                    Effect::Place => cell.to_string(),
                    Effect::Remove => format!("{cell} (its ant goes)"),
                    Effect::TurnAndRemove => format!("{cell} twice (its ant goes)"),
                });
                write!(f, ", then {}", join(said, " · "))
            }
            Self::Submit => f.write_str("Submit."),
        }
    }
}
