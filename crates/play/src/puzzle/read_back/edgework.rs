//! The edgework as the defuser reads it out, and how each piece can be misheard.

use super::part::Part;
use solver::edgework::{Edgework, Indicator, Piece, Port, Ports};
use solver::text::edgework::summary;
use solver::text::prose::join;

/// The seeds that are tried in place of the bomb's. Any few show what a seed can change.
const OTHER_SEEDS: i32 = 24;
/// No puzzle uses more of the port count than its remainder mod 8, so these stand for all.
const OTHER_PORT_COUNTS: u32 = 8;

/// How a piece of edgework is confirmed and could be misheard. None if it is unknown.
pub(super) fn edgework_part(piece: Piece, edgework: &Edgework) -> Option<Part<Edgework>> {
    let with = |change: &dyn Fn(&mut Edgework)| {
        let mut truth = edgework.clone();
        change(&mut truth);
        truth
    };
    let off_by_one = |name: &str, slot: fn(&mut Edgework) -> &mut Option<u32>| {
        let heard = (*slot(&mut edgework.clone()))?;
        let truths = [heard.saturating_add(1), heard.saturating_sub(1)];
        let truths = truths.map(|number| with(&|truth| *slot(truth) = Some(number)));
        Some(Part {
            text: format!("{name}: {heard}"),
            slips: vec![truths.into()],
        })
    };
    Some(match piece {
        Piece::Serial => {
            let heard = edgework.serial?;
            let serial = heard.to_string();
            let truths = |place| {
                let serials = heard.varied_at(place);
                serials.map(|other| with(&|truth| truth.serial = Some(other)))
            };
            Part {
                text: format!("Serial number: {}", join(serial.chars(), " ")),
                slips: (0..serial.len()).map(|at| truths(at).collect()).collect(),
            }
        }
        Piece::Ports => {
            let ports = edgework.port_count()?;
            let counting = |count| with(&|truth| truth.ports = Some(Ports::Count(count)));
            let near = [ports.saturating_sub(1), ports.saturating_add(1)].map(counting);
            Part {
                text: format!("Ports: {ports}"),
                slips: vec![near.into(), (0..OTHER_PORT_COUNTS).map(counting).collect()],
            }
        }
        Piece::RuleSeed => {
            let seeded = |seed| with(&|truth| truth.rule_seed = Some(seed));
            Part {
                text: match edgework.unusual_seed() {
                    Some(seed) => format!("Rule seed: {seed}"),
                    None => "No rule seed".into(),
                },
                slips: vec![(1..=OTHER_SEEDS).map(seeded).collect()],
            }
        }
        Piece::Batteries => off_by_one("Batteries", |truth| &mut truth.batteries)?,
        Piece::Holders => off_by_one("Holders", |truth| &mut truth.holders)?,
        Piece::Strikes => off_by_one("Strikes", |truth| &mut truth.strikes)?,
        Piece::Solved => off_by_one("Solved modules", |truth| &mut truth.solved)?,
        Piece::Modules => off_by_one("Total modules", |truth| &mut truth.modules)?,
        Piece::Minutes => off_by_one("Minutes at the start", |truth| &mut truth.starting_minutes)?,
        Piece::Left => {
            // All that matters is whether half the time has gone, and it may have since then.
            let truth = with(&|truth| truth.seconds_left = Some(0));
            Part {
                text: format!("Time left: {}", piece.value(edgework)?),
                slips: vec![vec![truth]],
            }
        }
        Piece::Indicators => {
            let heard = edgework.indicators.as_deref()?;
            let truths = misheard_indicators(heard).into_iter();
            let truth = |list: Vec<_>| {
                let mut truth = edgework.clone();
                truth.indicators = Some(list);
                truth
            };
            Part {
                text: format!("Indicators: {}", summary::indicators(heard)),
                slips: vec![truths.map(truth).collect()],
            }
        }
        Piece::Plates => {
            let heard = edgework.ports.as_ref()?;
            let truth = |plates| {
                let mut truth = edgework.clone();
                truth.ports = Some(Ports::Plates(plates));
                truth
            };
            Part {
                text: format!("Plates: {}", summary::ports(heard)),
                slips: vec![misheard_plates(heard).into_iter().map(truth).collect()],
            }
        }
    })
}

/// One can be missed, made up, or taken for lit when it is not.
fn misheard_indicators(heard: &[Indicator]) -> Vec<Vec<Indicator>> {
    let mut truths = Vec::new();
    for place in 0..heard.len() {
        let mut without = heard.to_vec();
        without.remove(place);
        let mut relit = heard.to_vec();
        relit[place].is_lit = !heard[place].is_lit;
        truths.extend([without, relit]);
    }
    for label in Indicator::LABELS {
        let missed = Indicator::new(label, true);
        truths.push([heard, missed.as_slice()].concat());
    }
    truths
}

/// A port or an empty plate can be missed, or a plate made up.
fn misheard_plates(heard: &Ports) -> Vec<Vec<Vec<Port>>> {
    let Ports::Plates(plates) = heard else {
        return Vec::new();
    };
    let mut truths = vec![[plates, &[Vec::new()][..]].concat()];
    for place in 0..plates.len() {
        let mut without = plates.clone();
        without.remove(place);
        truths.push(without);
        for port in Port::USUAL {
            let mut other = plates.clone();
            if other[place].contains(&port) {
                other[place].retain(|&there| there != port);
            } else {
                other[place].push(port);
            }
            truths.push(other);
        }
    }
    truths
}
