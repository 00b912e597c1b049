//! Rules, pins and paint as a list of terms, any of which can be left out.

use std::ops::Range;

use crate::color_grid::color::{Ban, Color};
use crate::color_grid::grid::Grid;
use crate::color_grid::rules::Rules;
use crate::color_grid::solve::Proof;

/// Rules, and the cells that a grid must keep.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// The rules to keep.
    pub rules: Rules,
    /// The cells that a grid must keep.
    pub kept: Grid,
}

#[derive(Clone, Copy)]
enum Term {
    Amount(char),
    Even,
    Set(usize),
    Ban(Color, Ban),
    Family(usize),
    Gap,
    Cell(usize),
}

/// Each range holds the places of one kind of term. The kinds that matter most come first.
pub(super) struct Terms {
    pub(super) whole: Case,
    list: Vec<Term>,
    /// The amounts, and the even shares.
    pub(super) stock: Range<usize>,
    pub(super) sets: Range<usize>,
    /// The terms of each ban, over all the colours.
    pub(super) bans: [Range<usize>; 4],
    /// The families, and the gap.
    pub(super) spacing: Range<usize>,
    pub(super) pins: Range<usize>,
    pub(super) paint: Range<usize>,
}

impl Terms {
    /// The kept cells that are not pins are paint.
    pub(super) fn new(whole: Case, pins: &Grid) -> Self {
        let rules = &whole.rules;
        let mut list = Vec::new();
        let mut add = |terms: Vec<Term>| {
            let first = list.len();
            list.extend(terms);
            first..list.len()
        };
        let parts = rules.parts();
        let amounts = parts.amounts.keys().copied().map(Term::Amount);
        let stock = add(amounts.chain(parts.is_even.then_some(Term::Even)).collect());
        let sets = add((0..rules.sets().len()).map(Term::Set).collect());
        let bans = Ban::ALL.map(|ban| {
            let has_ban = |&color: &Color| rules.written_bans(color).contains(ban);
            add(rules
                .colors()
                .filter(has_ban)
                .map(|color| Term::Ban(color, ban))
                .collect())
        });
        let families = (0..parts.families.len()).map(Term::Family);
        let spacing = add(families
            .chain((parts.gap > 0).then_some(Term::Gap))
            .collect());
        let [pins, paint] = [true, false].map(|is_pin| {
            let is_term = |&cell: &usize| {
                whole.kept.get(cell).is_some() && pins.get(cell).is_some() == is_pin
            };
            add((0..rules.size().area())
                .filter(is_term)
                .map(Term::Cell)
                .collect())
        });
        Self {
            whole,
            list,
            stock,
            sets,
            bans,
            spacing,
            pins,
            paint,
        }
    }

    pub(super) fn all_bans(&self) -> Range<usize> {
        self.sets.end..self.spacing.start
    }

    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    /// Marks the terms that the proof can have rested on: not the cells outside its part.
    pub(super) fn used_by(&self, proof: &Proof) -> Vec<bool> {
        let is_used = |term: &Term| match (term, proof) {
            (&Term::Cell(cell), Proof::Part(part)) => {
                part.place(self.whole.rules.size(), cell).is_some()
            }
            _ => true,
        };
        self.list.iter().map(is_used).collect()
    }

    /// The case with only the terms whose place is marked.
    pub(super) fn only(&self, is_in: &[bool]) -> Case {
        let Case { rules, kept } = &self.whole;
        let mut parts = rules.parts().clone();
        let mut kept = kept.clone();
        // From the last back, so that taking a term out moves none that is still to come.
        let terms = self.list.iter().zip(is_in).rev();
        for (&term, _) in terms.filter(|(_, is_in)| !**is_in) {
            match term {
                Term::Amount(letter) => _ = parts.amounts.remove(&letter),
                Term::Even => parts.is_even = false,
                Term::Set(set) => _ = parts.sets.remove(set),
                Term::Ban(color, ban) => {
                    let bans = &mut parts.colors[color.index()].bans;
                    *bans = bans.without(ban);
                }
                Term::Family(family) => _ = parts.families.remove(family),
                Term::Gap => parts.gap = 0,
                Term::Cell(cell) => kept.set(cell, None),
            }
        }
        let rules = parts.build().expect("fewer rules are valid too");
        Case { rules, kept }
    }

    pub(super) fn without(&self, place: usize) -> Case {
        let mut is_in = vec![true; self.len()];
        is_in[place] = false;
        self.only(&is_in)
    }
}
