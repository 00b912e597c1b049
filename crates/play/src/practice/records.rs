//! All that a player has achieved at one kind of puzzle.

use serde::{Deserialize, Serialize};

use super::day::Day;
use super::rung::Rung;
use super::score::Score;
use super::times::Times;
use crate::puzzle::kind::Kind;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub(crate) times: Times,
    pub(crate) cleared: Cleared,
    days: Vec<DailyWin>,
    /// The slugs of the lessons that have been finished.
    lessons: Vec<String>,
    /// The slug of each drill that has been run, and its most right answers.
    drills: Vec<(String, usize)>,
}

/// What Clear times has taken away.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cleared {
    pub(crate) times: Times,
    /// The times from earlier releases, which have no level.
    pub(crate) earlier: Vec<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct DailyWin {
    day: Day,
    score: Score,
    /// Whether it counts towards a streak.
    is_on_time: bool,
}

impl Cleared {
    pub(crate) fn add(&mut self, other: Self) {
        self.times.merge(other.times);
        Score::merge(&mut self.earlier, other.earlier);
    }
}

impl Records {
    pub(crate) fn climb(&mut self, rung: Rung) {
        self.add_lesson(rung.lesson().slug);
    }

    pub fn has_climbed(&self, rung: Rung) -> bool {
        self.lessons.iter().any(|slug| slug == rung.lesson().slug)
    }

    /// The lowest that is still to be climbed.
    pub fn next_rung(&self, kind: &'static Kind) -> Option<Rung> {
        Rung::all_of(kind).find(|&rung| !self.has_climbed(rung))
    }

    /// Someone who starts just before midnight does not lose their streak by finishing after it.
    pub(crate) fn win_daily(&mut self, day: Day, begun: Day, today: Day, score: Score) {
        self.add_day(DailyWin {
            day,
            score,
            is_on_time: today == day || (begun == day && today.previous() == Some(day)),
        });
    }

    /// The score of the day's first win, since a second attempt at a puzzle proves nothing.
    pub fn score_on(&self, day: Day) -> Option<Score> {
        Some(self.days.iter().find(|win| win.day == day)?.score)
    }

    pub fn counts_for_streak(&self, day: Day) -> bool {
        self.days.iter().any(|win| win.day == day && win.is_on_time)
    }

    pub(crate) fn finish_drill(&mut self, slug: &str, right: usize) {
        match self.drills.iter_mut().find(|(other, _)| other == slug) {
            Some((_, best)) => *best = right.max(*best),
            None => self.drills.push((slug.to_owned(), right)),
        }
    }

    pub fn best_at_drill(&self, slug: &str) -> Option<usize> {
        Some(self.drills.iter().find(|(other, _)| other == slug)?.1)
    }

    pub fn has_cleared_times(&self) -> bool {
        self.cleared != Cleared::default()
    }

    /// Takes in another browser's records.
    pub(crate) fn merge(&mut self, other: Self) {
        self.times.merge(other.times);
        self.cleared.add(other.cleared);
        for win in other.days {
            self.add_day(win);
        }
        for slug in &other.lessons {
            self.add_lesson(slug);
        }
        for (slug, right) in &other.drills {
            self.finish_drill(slug, *right);
        }
    }

    fn add_lesson(&mut self, slug: &str) {
        if !self.lessons.iter().any(|other| other == slug) {
            self.lessons.push(slug.to_owned());
        }
    }

    fn add_day(&mut self, win: DailyWin) {
        match self.days.iter_mut().find(|other| other.day == win.day) {
            Some(first) => first.is_on_time |= win.is_on_time,
            None => self.days.push(win),
        }
    }
}
