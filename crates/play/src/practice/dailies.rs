//! The daily puzzles of all kinds together: how many of a day's are won, and the one streak.

use super::day::Day;
use super::records::Records;
use super::score::Score;
use crate::puzzle::kind::Kind;

#[derive(Clone, Debug, PartialEq)]
pub struct Dailies {
    pub today: Day,
    pub(crate) records: Vec<(&'static Kind, Records)>,
}

impl Dailies {
    /// A puzzle that was won ahead of today counts only once it has been opened today.
    pub fn score(&self, kind: &Kind, day: Day) -> Option<Score> {
        let (_, records) = self.records.iter().find(|(other, _)| *other == kind)?;
        let counts = day != self.today || records.counts_for_streak(day);
        records.score_on(day).filter(|_| counts)
    }

    pub fn won_on(&self, day: Day) -> usize {
        let kinds = self.records.iter();
        kinds
            .filter(|(kind, _)| self.score(kind, day).is_some())
            .count()
    }

    /// "3 of 8".
    pub fn tally(&self, day: Day) -> String {
        format!("{} of {}", self.won_on(day), self.records.len())
    }

    /// The first of a day's puzzles after this one that is still to be won, round to those before.
    pub(crate) fn next_after(&self, kind: &Kind, day: Day) -> Option<&'static Kind> {
        let kinds = self.records.iter().map(|&(kind, _)| kind);
        let onward = kinds.cycle().skip_while(|&other| other != kind).skip(1);
        let mut others = onward.take(self.records.len() - 1);
        others.find(|other| self.score(other, day).is_none())
    }

    /// Whether any of a day's puzzles was won on time.
    pub fn counts_for_streak(&self, day: Day) -> bool {
        let mut records = self.records.iter();
        records.any(|(_, records)| records.counts_for_streak(day))
    }

    /// The days in a row that count, up to this one, whose win can still be to come.
    pub fn streak(&self, day: Day) -> usize {
        let counts = |day: &Day| self.counts_for_streak(*day);
        let last = Some(day).filter(counts).or(day.previous());
        let days = std::iter::successors(last, |day| day.previous());
        days.take_while(counts).count()
    }
}
