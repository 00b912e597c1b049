//! Rules, pins and paint as a list of terms, any of which can be left out.

use std::ops::Range;

use crate::solver::color_grid::{Ban, Color, Grid, Rules};

/// Rules, and the cells that a grid must keep.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Case {
    pub(crate) rules: Rules,
    pub(crate) kept: Grid,
}

#[derive(Clone, Copy)]
enum Term {
    Set(usize),
    Ban(Color, Ban),
    Cell(usize),
}

pub(super) struct Terms {
    pub(super) whole: Case,
    list: Vec<Term>,
    /// The sets, the bans, the pins and the paint: from the dearest to give up to the cheapest.
    pub(super) kinds: [Range<usize>; 4],
}

impl Terms {
    /// The kept cells that are not pins are paint.
    pub(super) fn new(whole: Case, pins: &Grid) -> Self {
        let rules = &whole.rules;
        let mut list: Vec<Term> = (0..rules.sets().len()).map(Term::Set).collect();
        let first_ban = list.len();
        for color in rules.colors() {
            let bans = rules.color_rules()[color.index()].bans;
            list.extend(bans.iter().map(|ban| Term::Ban(color, ban)));
        }
        let [first_pin, first_paint] = [true, false].map(|is_pin| {
            let first = list.len();
            for cell in 0..rules.size().area() {
                if whole.kept.get(cell).is_some() && pins.get(cell).is_some() == is_pin {
                    list.push(Term::Cell(cell));
                }
            }
            first
        });
        let kinds = [
            0..first_ban,
            first_ban..first_pin,
            first_pin..first_paint,
            first_paint..list.len(),
        ];
        Self { whole, list, kinds }
    }

    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    /// The case with only the terms whose place is marked.
    pub(super) fn only(&self, is_in: &[bool]) -> Case {
        let Case { rules, kept } = &self.whole;
        let (mut colors, mut sets) = (rules.color_rules().to_vec(), Vec::new());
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
