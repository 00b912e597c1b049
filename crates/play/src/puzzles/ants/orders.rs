//! The fewest presses that turn what stands on the module into an answer.

use super::controls::{Button, Controls};
use super::real_module::RealModule;
use crate::puzzle::read_back::Press;
use solver::grid::Direction;
use solver::puzzles::ants::{Answer, Ant, Cell, Cells, Exit};

/// One instruction to the defuser.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Order {
    Clear,
    /// Makes the cells flip again, where the ant button is the active one.
    Blinking,
    Flip(Cells),
    Arrow(Exit),
    /// Presses of the ant button, and the facing that they leave it with.
    AntButton(usize, Direction),
    Ants(Vec<(Cell, Effect)>),
    Submit,
}

/// What pressing a cell is meant to do to its ant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Effect {
    Place,
    Remove,
    /// One press turns an ant to the button's facing, and a second removes it.
    TurnAndRemove,
}

pub(super) fn orders(module: &RealModule, answer: &Answer) -> Vec<Order> {
    let entry = module.entry();
    let cells: Cells = entry.ants().iter().map(|ant| ant.cell).collect();
    let is_stacked = cells.len() < entry.ants().len();
    // The manual promises only that an arrow marks an exit, so it is Clear that removes one.
    let has_wrong_exit = entry.exits().iter().any(|at| !answer.exits().contains(at));
    let empty = Answer::new(Cells::default(), Vec::new(), &[]);

    let mut plans = Vec::new();
    if !is_stacked && !has_wrong_exit {
        plans.extend(plans_from(&entry, module.controls, answer));
    }
    for plan in plans_from(&empty, module.controls, answer) {
        plans.push([vec![Order::Clear], plan].concat());
    }
    let cost = |plan: &Vec<Order>| (plan.iter().flat_map(Order::presses).count(), plan.len());
    plans.into_iter().min_by_key(cost).unwrap_or_default()
}

fn plans_from(entry: &Answer, mut controls: Controls, answer: &Answer) -> Vec<Vec<Order>> {
    let mut start = Vec::new();
    let flips = entry.grid() ^ answer.grid();
    if !flips.is_empty() {
        if controls.places_ants {
            start.push(Order::Blinking);
            controls.places_ants = false;
        }
        start.push(Order::Flip(flips));
    }
    // Each of the 16 sets of facings, with a bit for each facing.
    let tours = (0..16).filter_map(|facings| tour(entry, controls, answer, facings));
    let plan = |tour| [start.clone(), tour, vec![Order::Submit]].concat();
    tours.map(plan).collect()
}

/// One clockwise pass of the ant button over a set of facings, if those will do.
///
/// An arrow sets the button's facing for free. Any other facing costs a press: the first wakes the
/// button, and the rest follow from the facing before. So no plan gains by going round twice.
fn tour(entry: &Answer, controls: Controls, answer: &Answer, facings: u8) -> Option<Vec<Order>> {
    let visits = |facing: Direction| facings >> facing as u8 & 1 == 1;
    let is_placed = |ant: &&Ant| !entry.ants().contains(ant);
    let is_gone = |old: &&Ant| answer.ants().iter().all(|ant| ant.cell != old.cell);
    let is_unmarked = |exit: &&Exit| !entry.exits().contains(exit);
    let placed = || answer.ants().iter().filter(is_placed);
    let gone = || entry.ants().iter().filter(is_gone);
    let exits = || answer.exits().iter().filter(is_unmarked);
    if !placed().all(|ant| visits(ant.facing)) || !exits().all(|exit| visits(exit.side())) {
        return None;
    }

    // An ant that has to go, and whose facing is not visited, is removed at the first that is.
    let mut stranded: Vec<_> = gone().filter(|ant| !visits(ant.facing)).collect();
    let mut orders = Vec::new();
    let mut clockwise = Direction::ALL;
    clockwise.rotate_left(controls.facing as usize);
    for facing in clockwise.into_iter().filter(|&facing| visits(facing)) {
        let arrows = exits().filter(|exit| exit.side() == facing);
        if arrows.clone().next().is_some() {
            orders.extend(arrows.map(|&exit| Order::Arrow(exit)));
        } else if facing == controls.facing {
            orders.push(Order::AntButton(usize::from(!controls.places_ants), facing));
        } else if !visits(facing.left()) {
            return None;
        } else if let Some(Order::AntButton(presses, reached)) = orders.last_mut() {
            *presses += 1;
            *reached = facing;
        } else {
            orders.push(Order::AntButton(1, facing));
        }
        let faces = |ant: &&Ant| ant.facing == facing;
        let mut cells = Vec::new();
        cells.extend(placed().filter(faces).map(|ant| (ant.cell, Effect::Place)));
        cells.extend(gone().filter(faces).map(|ant| (ant.cell, Effect::Remove)));
        for ant in stranded.drain(..) {
            cells.push((ant.cell, Effect::TurnAndRemove));
        }
        if !cells.is_empty() {
            orders.push(Order::Ants(cells));
        }
    }
    stranded.is_empty().then_some(orders)
}

impl Order {
    pub(super) fn presses(&self) -> Vec<Press> {
        let buttons = match self {
            Self::Clear => vec![Button::Clear],
            Self::Blinking => vec![Button::Blinking],
            Self::Flip(cells) => cells.iter().map(Button::Cell).collect(),
            Self::Arrow(exit) => vec![Button::Arrow(*exit)],
            Self::AntButton(presses, _) => vec![Button::Ant; *presses],
            Self::Ants(cells) => {
                let times = |effect| 1 + usize::from(effect == Effect::TurnAndRemove);
                let presses = |&(cell, effect)| vec![Button::Cell(cell); times(effect)];
                cells.iter().flat_map(presses).collect()
            }
            Self::Submit => return vec![Press::Submit],
        };
        buttons.into_iter().map(Press::from).collect()
    }
}
