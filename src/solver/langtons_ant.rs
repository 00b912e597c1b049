//! Langton's Ant: the edgework picks colours and their turns, and an ant paints its way off a grid.

use super::edgework::{Edgework, Port};
use super::grid::Direction;

pub(crate) type Cell = super::grid::Cell<5>;

/// Red, lime, white, yellow, blue, brown, forest, orange, black, cyan, magenta and purple.
pub(crate) const COLOURS: usize = 12;
pub(crate) const WHITE: usize = 2;
const PURPLE: usize = COLOURS - 1;
/// The ant's row and column at first.
pub(crate) const START: (i8, i8) = (2, 2);
/// The module's own list of modded ports, which lacks VGA.
const MODDED: [Port; 6] = [
    Port::Ac,
    Port::Component,
    Port::Composite,
    Port::Hdmi,
    Port::Pcmcia,
    Port::Usb,
];

/// What the edgework makes of a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Role {
    pub(crate) is_used: bool,
    pub(crate) turns_left: bool,
}

pub(crate) type Roles = [Role; COLOURS];

/// The ant paints the cell that it stands on, and turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) cell: Cell,
    pub(crate) colour: usize,
    /// After the turn.
    pub(crate) facing: Direction,
}

/// None unless all of the edgework is known.
pub(crate) fn roles(edgework: &Edgework) -> Option<Roles> {
    let (serial, plates, ports) = (
        edgework.serial?,
        edgework.plates()?,
        edgework.named_ports()?,
    );
    let (batteries, holders, solved) = (edgework.batteries?, edgework.holders?, edgework.solved?);
    let unsolved = edgework.modules?.saturating_sub(solved);
    let indicators = edgework.indicators.as_ref()?.len();
    let has = |label| edgework.has_indicator(label) == Some(true);
    let digits = serial.digits().count();
    let odd_digits = serial.digits().filter(|digit| digit % 2 == 1).count();
    let vowels = serial
        .letters()
        .filter(|&letter| "AEIOU".contains(letter))
        .count();
    let has_modded_port = ports.iter().any(|port| MODDED.contains(port));
    let ports_match = ports.len() == batteries as usize || ports.len() == indicators;

    let role = |is_used, turns_left| Role {
        is_used,
        turns_left,
    };
    let red = role(true, batteries == 1);
    let lime = role(is_prime(solved), batteries <= 4);
    let white = role(plates.len() >= 3, !has_modded_port);
    let yellow = role(plates.iter().any(Vec::is_empty), plates.len() % 2 == 1);
    let blue = role(has("FRK"), indicators <= 2);
    let brown = role(2 * odd_digits == digits, holders % 2 == 1);
    let forest = role(vowels >= 2, batteries % 2 == 1);
    let orange = role(is_prime(unsolved), has("NLL"));
    let black = role(ports_match, digits >= 3);
    let cyan = role(solved <= 5, indicators == 3);
    let magenta = role(has("BOB"), ports.contains(&Port::Dvi));
    let purple = role(true, false);
    let mut roles = [
        red, lime, white, yellow, blue, brown, forest, orange, black, cyan, magenta, purple,
    ];
    roles[PURPLE].turns_left = !roles.iter().any(|role| role.is_used && role.turns_left);
    Some(roles)
}

/// Whether white turns left only because the module overlooks a VGA port, as its manual does not.
pub(crate) fn overlooks_vga(roles: &Roles, edgework: &Edgework) -> bool {
    let has_vga = edgework
        .named_ports()
        .is_some_and(|ports| ports.contains(&Port::Vga));
    has_vga && roles[WHITE].is_used && roles[WHITE].turns_left
}

/// The colour after one, going round. Red is always in use, and comes first.
pub(crate) fn next_colour(colour: Option<usize>, is_used: impl Fn(usize) -> bool) -> usize {
    let mut later = colour.map_or(0, |colour| colour + 1)..COLOURS;
    later
        .find(|&next| next == 0 || next == PURPLE || is_used(next))
        .unwrap_or(0)
}

/// Every list of turns that the rules allow leads off the grid, in 665 steps at most.
pub(crate) fn walk(roles: &Roles) -> Vec<Step> {
    let (mut steps, mut painted) = (Vec::new(), [None; Cell::COUNT]);
    let (mut place, mut facing) = (Cell::at(START.0, START.1), Direction::North);
    while let Some(cell) = place {
        let colour = next_colour(painted[cell.index()], |colour| roles[colour].is_used);
        painted[cell.index()] = Some(colour);
        facing = if roles[colour].turns_left {
            facing.left()
        } else {
            facing.right()
        };
        steps.push(Step {
            cell,
            colour,
            facing,
        });
        place = cell.moved(facing.offset());
    }
    steps
}

fn is_prime(number: u32) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor))
}
