//! Which colours the edgework puts in use, and which way each turns the ant.

use super::color::{COLORS, Color};
use crate::edgework::{Edgework, Port};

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
#[non_exhaustive]
pub struct Role {
    /// Whether the ant ever paints it.
    pub is_used: bool,
    /// Whether the ant turns left on it, and not right.
    pub turns_left: bool,
}

pub(super) type Roles = [Role; COLORS];

/// Each colour's role. None unless all of the edgework is known.
pub(super) fn roles(edgework: &Edgework) -> Option<Roles> {
    let serial = edgework.serial?;
    let plates = edgework.plates()?;
    let ports = edgework.named_ports()?;
    let batteries = edgework.batteries?;
    let holders = edgework.holders?;
    let solved = edgework.solved?;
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
    roles[Color::Purple as usize].turns_left =
        !roles.iter().any(|role| role.is_used && role.turns_left);
    Some(roles)
}

fn is_prime(number: u32) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor))
}
