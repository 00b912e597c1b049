//! A kind of mistake that the player makes, and when it comes back for review.

use std::cmp::Reverse;

use super::day::Day;
use crate::puzzle::board::{Drawing, Shape};
use crate::puzzle::kind::Kind;
use crate::puzzle::training::{Mistake, MistakeKind, Training};
use solver::text::prose::count;

/// The days from a mistake to its first review, and from each review that is right to the next.
pub(super) const GAPS: [i64; 3] = [1, 3, 7];
/// A theory that fits this many mistakes, and as many as the plain kind does, is no chance.
const PROOF: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub puzzle: &'static Kind,
    pub kind: &'static MistakeKind,
    /// The latest first.
    pub(crate) mistakes: Vec<Mistake>,
    /// How many of its reviews have been right since it was last made.
    pub passed: usize,
    /// None once it has been learnt.
    pub due: Option<Day>,
}

impl Habit {
    pub const REVIEWS: usize = GAPS.len();

    pub fn is_due(&self, today: Day) -> bool {
        self.due.is_some_and(|due| due <= today)
    }

    /// "3 times".
    pub fn times(&self) -> String {
        match self.mistakes.len() {
            1 => "once".into(),
            2 => "twice".into(),
            times => count(times, "time"),
        }
    }

    /// "Comes back in 3 days".
    pub fn schedule(&self, today: Day) -> String {
        match self.due.map(|due| today.days_until(due)) {
            None => "Learnt".into(),
            Some(..=0) => "Due today".into(),
            Some(1) => "Comes back tomorrow".into(),
            Some(days) => format!("Comes back in {days} days"),
        }
    }

    /// The latest one with its spot ringed, and what was right there.
    pub fn example(&self) -> Option<(Drawing, String)> {
        let mistake = self.mistakes.first()?;
        let (_, question) = Training::ask(self.puzzle, mistake)?;
        let reason = question.reason_at(mistake.spot).to_owned();
        let mut drawing = question.drawing;
        let centre = drawing
            .target(mistake.spot)
            .map(|target| target.area.centre());
        drawing
            .shapes
            .extend(centre.map(|at| Shape::sprite("halo", "slipped", at)));
        Some((drawing, reason))
    }
}

/// Gives each mistake one kind. Several may explain it, so the kind that explains the most takes
/// all of its own, and so on with the rest.
pub(super) fn sort_into_kinds<T>(
    puzzle: &Kind,
    mut items: Vec<T>,
    mistake: fn(&T) -> &Mistake,
) -> Vec<(&'static MistakeKind, Vec<T>)> {
    let place = |item: &T, kind: &MistakeKind| {
        mistake(item)
            .kinds
            .iter()
            .position(|slug| slug == kind.slug)
    };
    let mut sorted = Vec::new();
    loop {
        let fit = |kind: &&MistakeKind| {
            let places: Vec<_> = items.iter().filter_map(|item| place(item, kind)).collect();
            let is_proved = kind.is_theory && places.len() >= PROOF;
            (
                places.len(),
                is_proved,
                Reverse(places.iter().sum::<usize>()),
            )
        };
        let best = puzzle.training.kinds.iter().copied().max_by_key(fit);
        let Some(kind) = best.filter(|kind| fit(kind).0 > 0) else {
            return sorted;
        };
        let (own, rest) = items
            .into_iter()
            .partition(|item| place(item, kind).is_some());
        sorted.push((kind, own));
        items = rest;
    }
}
