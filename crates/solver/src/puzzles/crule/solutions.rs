//! All the grids that the module accepts. The channels are independent, so those are every
//! combination of a red, a green and a blue solution.

use std::fmt::{self, Write};

use super::channel::{Deduction, Known, Rule};
use super::color::{Channel, Color};
use super::layout::{CELLS, EVERY_CELL, STARTS};
use super::puzzle::Puzzle;
use crate::bomb::Serial;

/// A colour for every cell. It is written as four rows of letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub [u32; 3]);

impl Grid {
    /// The grid with these colours, in reading order.
    pub fn new(colors: [Color; CELLS]) -> Self {
        Self(
            Channel::ALL
                .map(|channel| Known::from_iter(colors.map(|color| Some(color.has(channel)))).on),
        )
    }

    /// The grid's colours, in reading order.
    pub fn colors(&self) -> [Color; CELLS] {
        std::array::from_fn(|cell| Color::mix(self.0.map(|on| on >> cell & 1 == 1)))
    }

    /// Another spelling of [`Self::colors`].
    pub fn colours(&self) -> [Color; CELLS] {
        self.colors()
    }

    /// One channel's bit in every cell.
    pub fn bits(&self, channel: Channel) -> Known {
        Known {
            cells: EVERY_CELL,
            on: self.0[channel as usize],
        }
    }

    /// The first cell that does not follow from its parents, in one channel.
    pub fn first_broken(&self, channel: Channel, rule: Rule) -> Option<usize> {
        let bits = self.bits(channel);
        (0..CELLS).find(|&cell| bits.breaks(rule, cell))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colors()
            .iter()
            .enumerate()
            .try_for_each(|(cell, color)| {
                if STARTS[1..].contains(&cell) {
                    f.write_char(' ')?;
                }
                f.write_char(color.letter())
            })
    }
}

/// Every solution of a puzzle, of which there may be none.
#[derive(Clone, Debug)]
pub struct Solutions {
    /// The puzzle that was solved.
    pub puzzle: Puzzle,
    /// The bomb's serial number.
    pub serial: Serial,
    /// The rules of red, green and blue.
    pub rules: [Rule; 3],
    /// Every way to fill each channel, as a bit for each cell.
    pub channels: [Vec<u32>; 3],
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
        let mut fewest = u32::MAX;
        let mut best = None;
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
                    let colors = so_far + mixes.iter().map(is_split).sum::<u32>();
                    if colors < fewest {
                        fewest = colors;
                        best = Some(Grid([red, green, blue]));
                    }
                }
            }
        }
        best
    }

    /// The rule that a channel's symbol and the serial number give.
    pub fn rule(&self, channel: Channel) -> Rule {
        self.rules[channel as usize]
    }

    /// How one channel of a solution is worked out, the easiest bit first. It is empty for a grid
    /// that the module does not accept.
    pub fn trace(&self, grid: &Grid, channel: Channel) -> Vec<Deduction> {
        if !self.accepts(grid) {
            return Vec::new();
        }
        let options = &self.channels[channel as usize];
        let target = grid.0[channel as usize];
        let mut known = self.puzzle.known(channel);
        let mut trace = Vec::new();
        while let Some(next) = known.deduce(self.rule(channel), options, target) {
            known.set(next.cell, Some(next.is_on));
            trace.push(next);
        }
        trace
    }
}
