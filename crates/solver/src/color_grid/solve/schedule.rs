//! Whose turn it is. Only work counts, never time, so the seed alone decides which method wins.

use super::decision::Method;
use crate::color_grid::grid::Grid;
use crate::color_grid::rules::Rules;

pub(super) const METHODS: usize = PLAN.len();

/// The fast search fills most rules, so it works alone at first.
const FAST_ALONE: u64 = 25_000_000;
/// The work until which the fast search has the larger share below.
const FAST_LEADS: u64 = 200_000_000;
const LEADING_SHARE: u64 = 160;
/// The number of colours from which the fast search keeps that share. There is then nearly always a
/// grid, which it may take seconds to find, and SAT seldom decides anything.
const MANY_COLORS: usize = 5;
/// The work after which tiles are tried. The other methods have had their chance by then.
const LAST_RESORT: u64 = 600_000_000;

/// Each method, the work after which it joins, and its share from then on.
const PLAN: [(Method, u64, u64); 7] = [
    (Method::Fast, 0, 3),
    (Method::Restarts, FAST_ALONE, 6),
    (Method::Parts, FAST_ALONE, 4),
    (Method::ColorFirst, FAST_ALONE, 4),
    (Method::Sat, FAST_ALONE, 8),
    (Method::Backtracking, FAST_ALONE, 1),
    (Method::Tiles, LAST_RESORT, 30),
];

/// The same for a layout, which has swaps in place of the fast search.
const LAYOUT_PLAN: [(Method, u64, u64); 2] = [(Method::Fast, 0, 1), (Method::Sat, FAST_ALONE, 1)];

struct Entry {
    method: Method,
    joins: u64,
    share: u64,
    /// Grows by the method's work over its share. The lowest has the next turn.
    due: u64,
}

pub(super) struct Schedule {
    entries: Vec<Entry>,
    work: u64,
    /// The work until which the fast search has its larger share.
    lead: u64,
}

impl Schedule {
    pub(super) fn new(rules: &Rules, pins: &Grid) -> Self {
        let (plan, lead): (&[_], _) = match rules.colors().len() {
            _ if rules.is_layout() => (&LAYOUT_PLAN, 0),
            MANY_COLORS.. => (&PLAN, u64::MAX),
            _ => (&PLAN, FAST_LEADS),
        };
        let entry = |&(method, joins, share)| Entry {
            method,
            joins,
            share,
            due: 0,
        };
        let mut schedule = Self {
            entries: plan.iter().map(entry).collect(),
            work: 0,
            lead,
        };
        if pins.is_blank() {
            schedule.retire(Method::Restarts);
        }
        schedule
    }

    pub(super) fn skip_head_start(&mut self) {
        self.work = FAST_LEADS;
        self.lead = 0;
    }

    pub(super) fn active(&self) -> impl Iterator<Item = Method> {
        self.joined().map(|entry| entry.method)
    }

    pub(super) fn next(&self) -> Method {
        let first = self.joined().min_by_key(|entry| entry.due);
        first.expect("the fast search never retires").method
    }

    /// Counts the work of a turn.
    pub(super) fn charge(&mut self, method: Method, work: u64) {
        let now = self.joined().map(|entry| entry.due).min().unwrap_or(0);
        let is_leading = method == Method::Fast && self.work < self.lead;
        for entry in &mut self.entries {
            if entry.method == method {
                entry.due += work.div_ceil(if is_leading {
                    LEADING_SHARE
                } else {
                    entry.share
                });
            } else if entry.joins > self.work {
                // A method that has yet to join is owed nothing for the turns before.
                entry.due = now;
            }
        }
        self.work += work;
    }

    pub(super) fn retire(&mut self, method: Method) {
        self.entries.retain(|entry| entry.method != method);
    }

    fn joined(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.joins <= self.work)
    }
}
