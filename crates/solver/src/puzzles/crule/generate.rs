//! Draws puzzles as the module does.

use rand::RngExt;

use super::channel::{Known, Rule};
use super::color::{Channel, Color};
use super::layout::{CELLS, WIDTHS, cells_in};
use super::puzzle::{GIVENS, Puzzle, Symbol};
use super::solutions::Grid;
use crate::bomb::Serial;
use crate::random::{Random, take_any};

impl Puzzle {
    /// One draw in 400 has a single solution.
    pub fn draw_unique(serial: Serial, random: &mut Random) -> Self {
        loop {
            let puzzle = Self::draw(serial, random);
            if puzzle.solve(serial).count() == 1 {
                return puzzle;
            }
        }
    }

    /// A puzzle as the module draws it.
    pub fn draw(serial: Serial, random: &mut Random) -> Self {
        let mut numbers: Vec<_> = (1..=14).collect();
        let rules = Channel::ALL.map(|_| Rule(take_any(&mut numbers, random)));
        let mut top = [(); WIDTHS[0]].map(|()| Color::mix([(); 3].map(|()| random.random())));
        let mut places: Vec<_> = (0..top.len()).collect();
        for channel in Channel::ALL {
            let is_primary: bool = random.random();
            top[take_any(&mut places, random)] =
                Color::mix(Channel::ALL.map(|other| (other == channel) == is_primary));
        }
        let bits = |channel| Known::from_iter(top.map(|color| Some(color.has(channel)))).on;
        let colors =
            Grid(Channel::ALL.map(|channel| rules[channel as usize].grow(bits(channel)))).colors();

        let symbols = Channel::ALL.map(|channel| {
            // The module takes the first cell that will do, going round from a random one.
            let from = random.random_range(0..CELLS);
            let mut cells = (from..CELLS).chain(0..from);
            let cell = cells.find(|&cell| colors[cell].carries() == Some(channel));
            let symbol =
                Symbol::all().find(|symbol| symbol.rule(serial) == rules[channel as usize]);
            cell.zip(symbol)
                .expect("the top row has a carrier, and each rule has a symbol")
        });
        let mut given = symbols.iter().fold(0, |cells, (cell, _)| cells | 1 << cell);
        let mut others: Vec<_> = cells_in(!given).collect();
        for _ in symbols.len()..GIVENS {
            given |= 1 << take_any(&mut others, random);
        }
        Self {
            givens: std::array::from_fn(|cell| (given >> cell & 1 == 1).then_some(colors[cell])),
            symbols,
        }
    }
}
