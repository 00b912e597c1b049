//! One channel on its own: its rule, its solutions, and how a person deduces them.

use serde::{Deserialize, Serialize};

use super::layout::{CELLS, EVERY_CELL, STARTS, WIDTHS, cells_in, children, parents};

/// A number below 16, whose bit `2 × left + right` is the bit under those parents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule(pub u8);

impl Rule {
    /// The rule with a number, if that is below 16.
    pub fn new(number: u8) -> Option<Self> {
        (number < 16).then_some(Self(number))
    }

    /// The rule's number.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The child's bit, for parents whose bits make the number `entry`.
    pub fn gives(self, entry: usize) -> bool {
        self.0 >> entry & 1 == 1
    }

    /// Whether it copies one parent, or gives that one's opposite.
    pub fn has_one_parent(self) -> bool {
        matches!(self.0, 3 | 5 | 10 | 12)
    }

    /// The cells that are on under a top row.
    pub(super) fn grow(self, top: u32) -> u32 {
        let mut all = top;
        let mut row = top;
        for (start, width) in STARTS.into_iter().zip(WIDTHS).skip(1) {
            let left = row;
            let right = row >> 1;
            let under = [!left & !right, !left & right, left & !right, left & right];
            row = (0..4)
                .filter(|&entry| self.gives(entry))
                .fold(0, |on, entry| on | under[entry]);
            row &= (1 << width) - 1;
            all |= row << start;
        }
        all
    }

    pub(super) fn solutions(self, known: Known) -> Vec<u32> {
        (0..1 << WIDTHS[0])
            .map(|top| self.grow(top))
            .filter(|&on| known.allows(on))
            .collect()
    }
}

/// The bits of one channel that are decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    /// A bit for each cell that is known.
    pub cells: u32,
    /// A bit for each known cell that is on.
    pub on: u32,
}

/// One bit worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The cell's place in reading order, counted from 0.
    pub cell: usize,
    /// Whether the channel is on there.
    pub is_on: bool,
    /// How that is known.
    pub why: Why,
}

/// The reason for a bit, from the plainest to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// What is known of its parents leaves the rule one outcome.
    Parents,
    /// No other value gives this child its bit.
    Child(usize),
    /// The other value can't be completed, though no single step shows it.
    Trial,
    /// The bit is free: either value can be completed.
    Free,
}

impl Known {
    /// A cell's bit, if it is known.
    pub fn get(self, cell: usize) -> Option<bool> {
        (self.cells >> cell & 1 == 1).then_some(self.on >> cell & 1 == 1)
    }

    /// The same, with one cell's bit set or forgotten.
    pub fn with(self, cell: usize, bit: Option<bool>) -> Self {
        let put = |set: u32, value: bool| set & !(1 << cell) | u32::from(value) << cell;
        Self {
            cells: put(self.cells, bit.is_some()),
            on: put(self.on, bit == Some(true)),
        }
    }

    /// Sets or forgets a cell's bit.
    pub fn set(&mut self, cell: usize, bit: Option<bool>) {
        *self = self.with(cell, bit);
    }

    pub(crate) fn allows(self, on: u32) -> bool {
        on & self.cells == self.on
    }

    /// The rule's entries that a cell's parents may still pick.
    pub fn entries(self, cell: usize) -> impl Iterator<Item = usize> {
        let may_be =
            move |parent: usize, bit: usize| self.get(parent).is_none_or(|on| on == (bit == 1));
        let pair = parents(cell);
        (0..4).filter(move |entry| {
            pair.is_some_and(|[l, r]| may_be(l, entry >> 1) && may_be(r, entry & 1))
        })
    }

    /// Whether a cell's bit can't come from what is known of its parents.
    pub fn breaks(self, rule: Rule, cell: usize) -> bool {
        let is_impossible = |on| self.entries(cell).all(|entry| rule.gives(entry) != on);
        parents(cell).is_some() && self.get(cell).is_some_and(is_impossible)
    }

    /// The easiest next bit on the way to `target`, which is one of `solutions` and is allowed.
    pub fn deduce(self, rule: Rule, solutions: &[u32], target: u32) -> Option<Deduction> {
        let difficulty = |found: &Deduction| match found.why {
            Why::Parents => 0,
            Why::Child(_) => 1,
            Why::Trial => 2,
            Why::Free => 3,
        };
        self.deductions(rule, solutions, target)
            .min_by_key(difficulty)
    }

    /// How each unknown bit could be found next.
    pub fn deductions(
        self,
        rule: Rule,
        solutions: &[u32],
        target: u32,
    ) -> impl Iterator<Item = Deduction> {
        let open = solutions.iter().filter(|&&on| self.allows(on));
        let free = open.fold(0, |free, on| free | on ^ target);
        cells_in(!self.cells & EVERY_CELL).map(move |cell| {
            let is_on = target >> cell & 1 == 1;
            let otherwise = self.with(cell, Some(!is_on));
            let why = match children(cell).find(|&child| otherwise.breaks(rule, child)) {
                _ if otherwise.breaks(rule, cell) => Why::Parents,
                Some(child) => Why::Child(child),
                None if free >> cell & 1 == 0 => Why::Trial,
                None => Why::Free,
            };
            Deduction { cell, is_on, why }
        })
    }
}

impl FromIterator<Option<bool>> for Known {
    fn from_iter<I: IntoIterator<Item = Option<bool>>>(bits: I) -> Self {
        (0..CELLS)
            .zip(bits)
            .fold(Self::default(), |known, (cell, bit)| known.with(cell, bit))
    }
}
