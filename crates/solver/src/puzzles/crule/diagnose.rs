//! Which one thing, if misheard, would explain a puzzle that has no solution.

use super::channel::Rule;
use super::color::Channel;
use super::layout::cells_in;
use super::puzzle::Symbol;
use super::solutions::Solutions;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mishearing {
    Cell(usize),
    /// The symbol on this cell.
    Symbol(usize),
    /// The symbols on these cells are each on the other's.
    Swapped(usize, usize),
    Serial,
}

impl Solutions {
    pub(crate) fn failing(&self) -> Vec<Channel> {
        Channel::ALL
            .into_iter()
            .filter(|&channel| self.channels[channel as usize].is_empty())
            .collect()
    }

    /// Whether some solution has a colour for each channel's symbol in its top row, as the one that
    /// the module starts from does.
    pub fn has_drawable_top(&self) -> bool {
        let [reds, greens, blues] = &self.channels;
        let carries = |odd: u32, b: u32, c: u32| (odd ^ b) & (odd ^ c) & 0xff != 0;
        let is_drawable = |r, g, b| carries(r, g, b) && carries(g, r, b) && carries(b, r, g);
        reds.iter().any(|&r| {
            greens
                .iter()
                .any(|&g| blues.iter().any(|&b| is_drawable(r, g, b)))
        })
    }

    pub(crate) fn mishearings(&self) -> Vec<Mishearing> {
        let puzzle = &self.puzzle;
        let failing = self.failing();
        let would_do = |cell: &usize| {
            failing.iter().all(|&channel| {
                let without = puzzle.known(channel).with(*cell, None);
                !self.rules[channel as usize].solutions(without).is_empty()
            })
        };
        let cells = cells_in(puzzle.known(Channel::Red).cells).filter(would_do);
        let mut found: Vec<_> = cells.map(Mishearing::Cell).collect();
        if let [channel] = failing[..] {
            let would_do = |symbol: Symbol| {
                !symbol
                    .rule(self.serial)
                    .solutions(puzzle.known(channel))
                    .is_empty()
            };
            let (cell, _) = puzzle.symbols[channel as usize];
            found.extend(
                Symbol::all()
                    .any(would_do)
                    .then_some(Mishearing::Symbol(cell)),
            );
        }
        let is_solvable = |rules: [Rule; 3]| {
            let mut channels = Channel::ALL.into_iter().zip(rules);
            channels.all(|(channel, rule)| !rule.solutions(puzzle.known(channel)).is_empty())
        };
        for (first, second) in [(0, 1), (0, 2), (1, 2)] {
            let mut rules = self.rules;
            rules.swap(first, second);
            if is_solvable(rules) {
                found.push(Mishearing::Swapped(
                    puzzle.symbols[first].0,
                    puzzle.symbols[second].0,
                ));
            }
        }
        if self
            .serial
            .misheard()
            .any(|serial| is_solvable(puzzle.rules(serial)))
        {
            found.push(Mishearing::Serial);
        }
        found
    }
}
