//! Adds a line's phrases up to its edgework, and notes where they disagree.

use super::phrase::Meaning;
use crate::solver::edgework::{Edgework, Piece, Port, Ports};
use crate::text::problem::Problem;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fault {
    /// None for words that could have been meant as any piece.
    pub(super) piece: Option<Piece>,
    pub(super) problem: Problem,
}

#[derive(Default)]
pub(super) struct Tally {
    edgework: Edgework,
    faults: Vec<Fault>,
    port_count: Option<u32>,
    plates: Option<Vec<Vec<Port>>>,
    loose_ports: Vec<Port>,
    /// The holders that were listed by their contents, and the batteries in them.
    listed_holders: Option<(u32, u32)>,
}

impl Tally {
    pub(super) fn add(&mut self, meaning: Meaning) {
        let piece = meaning.piece();
        let edgework = &mut self.edgework;
        let mut agrees = true;
        match meaning {
            Meaning::Filler | Meaning::Ignored => {}
            Meaning::Serial(serial) => agrees = agree(&mut edgework.serial, serial),
            Meaning::RuleSeed(seed) => agrees = agree(&mut edgework.rule_seed, seed),
            Meaning::Number(piece, number) => agrees = agree(self.slot(piece), number),
            Meaning::Holders(number, each) => {
                let (holders, batteries) = self.listed_holders.get_or_insert_default();
                *holders = holders.saturating_add(number);
                *batteries = batteries.saturating_add(number.saturating_mul(each));
            }
            Meaning::Indicator(found) => edgework.indicators.get_or_insert_default().push(found),
            Meaning::NoIndicators => _ = edgework.indicators.get_or_insert_default(),
            Meaning::Plate(ports) => self.plates.get_or_insert_default().push(ports),
            Meaning::NoPlates => _ = self.plates.get_or_insert_default(),
            Meaning::Port(port) => self.loose_ports.push(port),
            Meaning::Fault(piece, problem) => self.faults.push(Fault { piece, problem }),
        }
        if let Some(twice_given) = piece.filter(|_| !agrees) {
            let plural = twice_given.plural();
            let problem = Problem::new(format!("The edgework has two {plural}. Which is right?"));
            self.faults.push(Fault { piece, problem });
        }
    }

    /// A piece with a fault is left unknown. `has_parts` tells whether the line has a `//`.
    pub(super) fn finish(mut self, has_parts: bool) -> (Edgework, Vec<Fault>) {
        if let Some((holders, batteries)) = self.listed_holders {
            self.add(Meaning::Number(Piece::Holders, holders));
            self.add(Meaning::Number(Piece::Batteries, batteries));
        }
        let listed_ports = self.listed_ports();
        if let Some(ports) = &listed_ports {
            self.add(Meaning::Number(Piece::Ports, ports.count()));
        }
        let mut edgework = self.edgework;
        edgework.ports = listed_ports.or(self.port_count.map(Ports::Count));
        // Twitch Plays always lists the batteries, and leaves out any other part that is empty.
        if has_parts && edgework.batteries.is_some() {
            edgework.indicators.get_or_insert_default();
            edgework.ports.get_or_insert(Ports::Plates(Vec::new()));
        }
        for piece in self.faults.iter().filter_map(|fault| fault.piece) {
            piece.forget(&mut edgework);
        }
        (edgework, self.faults)
    }

    fn listed_ports(&self) -> Option<Ports> {
        if self.loose_ports.is_empty() {
            return self.plates.clone().map(Ports::Plates);
        }
        let on_plates = self.plates.iter().flatten().flatten();
        let all = on_plates.chain(&self.loose_ports).copied();
        Some(Ports::Named(all.collect()))
    }

    fn slot(&mut self, piece: Piece) -> &mut Option<u32> {
        match piece {
            Piece::Batteries => &mut self.edgework.batteries,
            Piece::Holders => &mut self.edgework.holders,
            Piece::Ports | Piece::Plates => &mut self.port_count,
            Piece::Strikes => &mut self.edgework.strikes,
            Piece::Solved => &mut self.edgework.solved,
            Piece::Modules => &mut self.edgework.modules,
            Piece::Minutes => &mut self.edgework.starting_minutes,
            Piece::Left => &mut self.edgework.seconds_left,
            Piece::Serial | Piece::Indicators | Piece::RuleSeed => {
                unreachable!("{piece:?} has a meaning of its own")
            }
        }
    }
}

/// Fills a slot that is empty, and tells whether it now holds the value.
fn agree<T: Copy + PartialEq>(slot: &mut Option<T>, value: T) -> bool {
    *slot.get_or_insert(value) == value
}
