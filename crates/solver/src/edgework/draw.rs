//! Draws a bomb's widgets, for a generated puzzle that needs them all.

use rand::RngExt;

use super::known::Edgework;
use super::widgets::{Indicator, Port, Ports};
use crate::bomb::Serial;
use crate::random::{Random, take_any};

const WIDGETS: usize = 5;
/// The ports that can share a plate.
const PLATES: [&[Port]; 2] = [
    &[Port::Parallel, Port::Serial],
    &[Port::Dvi, Port::Ps2, Port::Rj, Port::Rca],
];

impl Edgework {
    /// Keeps the pieces that are known, but for ports that are given without their plates.
    pub(crate) fn draw_widgets(&mut self, random: &mut Random) {
        let mut batteries = 0;
        let mut holders = 0;
        let mut indicators = Vec::new();
        let mut plates = Vec::new();
        // NLL shows only once the other labels have run out.
        let mut labels: Vec<_> = Indicator::LABELS
            .into_iter()
            .filter(|&label| label != "NLL")
            .collect();
        for _ in 0..WIDGETS {
            match random.random_range(0..3_u32) {
                0 => {
                    holders += 1;
                    batteries += random.random_range(1..=2_u32);
                }
                1 => indicators.push(Indicator {
                    label: take_any(&mut labels, random),
                    is_lit: random.random_ratio(3, 5),
                }),
                _ => {
                    let ports = PLATES[usize::from(random.random::<bool>())].iter().copied();
                    plates.push(ports.filter(|_| random.random()).collect());
                }
            }
        }
        self.serial.get_or_insert_with(|| Serial::draw(random));
        // If only the batteries or only the holders are given, the other count must fit with it.
        let holders = self.batteries.map_or(holders, |given| given.div_ceil(2));
        self.batteries
            .get_or_insert(self.holders.unwrap_or(batteries));
        self.holders.get_or_insert(holders);
        self.indicators.get_or_insert(indicators);
        if self.plates().is_none() {
            self.ports = Some(Ports::Plates(plates));
        }
    }
}
