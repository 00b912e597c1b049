//! Choosing among the solutions, for a player who has begun on one or asks for another.

use super::channel::Known;
use super::layout::EVERY_CELL;
use super::solutions::{Grid, Solutions};

impl Solutions {
    /// The solution that comes `steps` after another, in a fixed order that goes round.
    pub fn after(&self, grid: Grid, mut steps: usize) -> Grid {
        Grid(std::array::from_fn(|channel| {
            let options = &self.channels[channel];
            let from = options
                .iter()
                .position(|&on| on == grid.0[channel])
                .unwrap_or(0);
            let on = options[(from + steps) % options.len()];
            steps /= options.len();
            on
        }))
    }

    /// The cells whose colour is the same in every solution.
    pub fn settled(&self) -> u32 {
        let varying =
            |options: &Vec<u32>| options.iter().fold(0, |cells, on| cells | on ^ options[0]);
        !self
            .channels
            .iter()
            .map(varying)
            .fold(0, |all, cells| all | cells)
            & EVERY_CELL
    }

    /// The solutions that keep as many of the choices as they can, the earlier cells first.
    pub fn keeping(&self, choices: [Known; 3]) -> Self {
        let mut kept = self.clone();
        for (options, chosen) in kept.channels.iter_mut().zip(choices) {
            let losses = |on: &u32| {
                let lost = (on ^ chosen.on) & chosen.cells;
                (lost.count_ones(), lost.reverse_bits())
            };
            let least = options.iter().map(losses).min();
            options.retain(|on| Some(losses(on)) == least);
        }
        kept
    }
}
