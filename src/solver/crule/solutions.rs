//! All the grids that the module accepts. The channels are independent, so those are every
//! combination of a red, a green and a blue solution.

use std::fmt::{self, Write};

use super::layout::{EVERY_CELL, STARTS};
use super::{CELLS, Channel, Colour, Known, Puzzle, Rule};
use crate::solver::bomb::Serial;

/// A colour for every cell. It is written as four rows of letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub(crate) [u32; 3]);

impl Grid {
    /// The grid with these colours, in reading order.
    pub fn new(colours: [Colour; CELLS]) -> Self {
        Self(
            Channel::ALL.map(|channel| {
                Known::from_iter(colours.map(|colour| Some(colour.has(channel)))).on
            }),
        )
    }

    /// Its colours, in reading order.
    pub fn colours(&self) -> [Colour; CELLS] {
        std::array::from_fn(|cell| Colour::mix(self.0.map(|on| on >> cell & 1 == 1)))
    }

    /// The first cell that does not follow from its parents, in one channel.
    pub(crate) fn first_broken(&self, channel: Channel, rule: Rule) -> Option<usize> {
        let bits = Known {
            cells: EVERY_CELL,
            on: self.0[channel as usize],
        };
        (0..CELLS).find(|&cell| bits.breaks(rule, cell))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colours()
            .iter()
            .enumerate()
            .try_for_each(|(cell, colour)| {
                if STARTS[1..].contains(&cell) {
                    f.write_char(' ')?;
                }
                f.write_char(colour.letter())
            })
    }
}

/// Every solution of a puzzle, of which there may be none.
#[derive(Clone, Debug)]
pub struct Solutions {
    pub(crate) puzzle: Puzzle,
    pub(crate) serial: Serial,
    pub(crate) rules: [Rule; 3],
    pub(crate) channels: [Vec<u32>; 3],
}

impl Puzzle {
    /// Finds every grid that the module accepts on a bomb with this serial number.
    pub fn solve(&self, serial: Serial) -> Solutions {
        let rules = self.rules(serial);
        let channels =
            Channel::ALL.map(|channel| rules[channel as usize].solutions(self.known(channel)));
        Solutions {
            puzzle: self.clone(),
            serial,
            rules,
            channels,
        }
    }
}

impl Solutions {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.channels.iter().map(Vec::len).product()
    }

    /// Whether the module accepts a grid. It checks cell by cell, and does not consult the search.
    pub fn accepts(&self, grid: &Grid) -> bool {
        Channel::ALL
            .into_iter()
            .zip(grid.0)
            .zip(self.rules)
            .all(|((channel, on), rule)| {
                self.puzzle.known(channel).allows(on) && grid.first_broken(channel, rule).is_none()
            })
    }

    /// The solution whose free cells take the fewest colours, and so the fewest presses.
    pub fn quickest(&self) -> Option<Grid> {
        let free = !self.puzzle.known(Channel::Red).cells & EVERY_CELL;
        let [reds, greens, blues] = &self.channels;
        let (mut fewest, mut best) = (u32::MAX, None);
        for &red in reds {
            for &green in greens {
                let mixes =
                    [red & green, red & !green, !red & green, !red & !green].map(|mix| mix & free);
                let so_far: u32 = mixes.iter().map(|&mix| u32::from(mix != 0)).sum();
                // Blue can only split these mixtures further.
                if so_far >= fewest {
                    continue;
                }
                for &blue in blues {
                    let is_split = |&mix: &u32| u32::from(mix & blue != 0 && mix & !blue != 0);
                    let colours = so_far + mixes.iter().map(is_split).sum::<u32>();
                    if colours < fewest {
                        (fewest, best) = (colours, Some(Grid([red, green, blue])));
                    }
                }
            }
        }
        best
    }

    /// The solution that comes `steps` after another, in a fixed order that goes round.
    pub(crate) fn after(&self, grid: Grid, mut steps: usize) -> Grid {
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
    pub(crate) fn settled(&self) -> u32 {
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
    pub(crate) fn keeping(&self, choices: [Known; 3]) -> Self {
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
