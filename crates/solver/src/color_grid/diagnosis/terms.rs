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
    Set(usize),
    Ban(Color, Ban),
    Cell(usize),
}

/// Each range holds the places of one kind of term. The kinds that matter most come first.
pub(super) struct Terms {
    pub(super) whole: Case,
    list: Vec<Term>,
    pub(super) sets: Range<usize>,
    /// The terms of each ban, over all the colours.
    pub(super) bans: [Range<usize>; 4],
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
        let sets = add((0..rules.sets().len()).map(Term::Set).collect());
        let bans = Ban::ALL.map(|ban| {
            let has_ban = |&color: &Color| rules.written_bans(color).contains(ban);
            add(rules
                .colors()
                .filter(has_ban)
                .map(|color| Term::Ban(color, ban))
                .collect())
        });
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
            sets,
            bans,
            pins,
            paint,
        }
    }

    pub(super) fn all_bans(&self) -> Range<usize> {
        self.sets.end..self.pins.start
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
        let mut colors = rules.color_rules().to_vec();
        let mut sets = Vec::new();
        let mut kept = kept.clone();
        for (&term, &is_in) in self.list.iter().zip(is_in) {
            match (term, is_in) {
                (Term::Set(set), true) => sets.push(rules.sets()[set].clone()),
                (Term::Ban(color, ban), false) => {
                    let bans = &mut colors[color.index()].bans;
                    *bans = bans.without(ban);
                }
                (Term::Cell(cell), false) => kept.set(cell, None),
                _ => {}
            }
        }
        let rules = Rules::new(rules.size(), colors, sets).expect("fewer rules are valid too");
        Case { rules, kept }
    }

    pub(super) fn without(&self, place: usize) -> Case {
        let mut is_in = vec![true; self.len()];
        is_in[place] = false;
        self.only(&is_in)
    }
}
