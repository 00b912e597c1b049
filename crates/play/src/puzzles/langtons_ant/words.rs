//! The rules of Langton's Ant's colours, as the player reads them.

use super::table::paint;
use solver::puzzles::langtons_ant::{COLORS, Color, Role};
use solver::text::prose::capitalised;

pub(super) const VGA: &str = "The manual says white turns right with any modded port, but the \
    module ignores VGA, so white turns left here.";

/// Why each colour is in use, and why it is not. Two are always in use.
const USES: [Option<[&str; 2]>; COLORS] = [
    None,
    Some(["the solved count is prime", "the solved count is not prime"]),
    Some([
        "there are 3 plates or more",
        "there are fewer than 3 plates",
    ]),
    Some(["a plate is empty", "no plate is empty"]),
    Some(["there is an FRK", "there is no FRK"]),
    Some([
        "the serial number has as many odd digits as even ones",
        "the serial number doesn't have as many odd digits as even ones",
    ]),
    Some([
        "the serial number has 2 vowels or more",
        "the serial number has fewer than 2 vowels",
    ]),
    Some([
        "the unsolved count is prime",
        "the unsolved count is not prime",
    ]),
    Some([
        "there are as many ports as batteries, or as indicators",
        "the port count matches neither the battery count nor the indicator count",
    ]),
    Some([
        "5 modules or fewer are solved",
        "more than 5 modules are solved",
    ]),
    Some(["there is a BOB", "there is no BOB"]),
    None,
];

/// Why each turns left, and why right.
const TURNS: [[&str; 2]; COLORS] = [
    [
        "there is exactly 1 battery",
        "there isn't exactly 1 battery",
    ],
    [
        "there are 4 batteries or fewer",
        "there are more than 4 batteries",
    ],
    ["the module finds no modded port", "there is a modded port"],
    [
        "the number of plates is odd",
        "the number of plates is even",
    ],
    [
        "there are 2 indicators or fewer",
        "there are more than 2 indicators",
    ],
    [
        "the number of holders is odd",
        "the number of holders is even",
    ],
    [
        "the number of batteries is odd",
        "the number of batteries is even",
    ],
    ["there is an NLL", "there is no NLL"],
    [
        "the serial number has 3 digits or more",
        "the serial number has only 2 digits",
    ],
    [
        "there are exactly 3 indicators",
        "there aren't exactly 3 indicators",
    ],
    ["there is a DVI port", "there is no DVI port"],
    [
        "every other colour in use turns right",
        "another colour in use turns left",
    ],
];

pub(super) fn turn(role: Role) -> &'static str {
    if role.turns_left { "left" } else { "right" }
}

pub(super) fn role(color: Color, role: Role) -> String {
    let name = capitalised(paint(color).name());
    let used = match USES[color as usize] {
        Some([_, why]) if !role.is_used => return format!("{name} is not in use, because {why}."),
        Some([why, _]) => format!("{name} is in use, because {why}."),
        None => format!("{name} is always in use."),
    };
    let why = TURNS[color as usize][usize::from(!role.turns_left)];
    format!("{used} It turns {}, because {why}.", turn(role))
}
