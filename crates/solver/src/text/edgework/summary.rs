//! Edgework in words, so that the player can see what was understood.

use super::port_names;
use crate::edgework::{Edgework, Indicator, Piece, Port, Ports};
use crate::text::prose::{clock, count, join};

/// "G82DR9 · 3 batteries in 2 holders · 11 ports". The strikes and the solved modules are left to
/// their counters.
pub fn summary(edgework: &Edgework) -> String {
    let counted = |number: Option<u32>, noun| number.map(|number| count(number as usize, noun));
    let holders = counted(edgework.holders, "holder");
    let pieces = [
        edgework.serial.map(|serial| serial.to_string()),
        edgework
            .batteries
            .map(|number| batteries(number, holders.as_deref()))
            .or(holders),
        edgework.indicators.as_deref().map(indicators),
        edgework.ports.as_ref().map(ports),
        edgework
            .unusual_seed()
            .map(|seed| format!("rule seed {seed}")),
        counted(edgework.modules, "module"),
        counted(edgework.starting_minutes, "minute"),
        edgework
            .seconds_left
            .map(|seconds| format!("{} left", clock(seconds))),
    ];
    join(pieces.iter().flatten(), " · ")
}

/// The same, with the counts that are among a puzzle's needs.
pub fn summary_for(needs: &[Piece], edgework: &Edgework) -> String {
    let needed = |piece, number: Option<u32>| number.filter(|_| needs.contains(&piece));
    let strikes =
        needed(Piece::Strikes, edgework.strikes).map(|strikes| count(strikes as usize, "strike"));
    let solved = needed(Piece::Solved, edgework.solved).map(|solved| format!("{solved} solved"));
    join(
        [Some(summary(edgework)), strikes, solved].iter().flatten(),
        " · ",
    )
}

fn batteries(number: u32, holders: Option<&str>) -> String {
    let batteries = match number {
        0 => "no batteries".into(),
        1 => "1 battery".into(),
        _ => format!("{number} batteries"),
    };
    match holders {
        Some(holders) if number > 0 => format!("{batteries} in {holders}"),
        _ => batteries,
    }
}

/// The indicators in words.
pub fn indicators(indicators: &[Indicator]) -> String {
    if indicators.is_empty() {
        return "no indicators".into();
    }
    let said = |indicator: &Indicator| {
        let state = if indicator.is_lit { "lit" } else { "unlit" };
        format!("{state} {}", indicator.label)
    };
    join(indicators.iter().map(said), ", ")
}

/// The ports in words.
pub fn ports(ports: &Ports) -> String {
    let plate = |ports: &Vec<Port>| match ports[..] {
        [] => "empty plate".into(),
        _ => port_names::names(ports),
    };
    let listed = match ports {
        Ports::Count(_) => String::new(),
        Ports::Named(ports) => port_names::names(ports),
        Ports::Plates(plates) => join(plates.iter().map(plate), "; "),
    };
    let number = count(ports.count() as usize, "port");
    if listed.is_empty() {
        number
    } else {
        format!("{number} ({listed})")
    }
}
