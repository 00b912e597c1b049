//! A date, which names a daily puzzle.

use std::fmt;
use std::hash::Hasher;
use std::str::FromStr;

use fnv::FnvHasher;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use time::{Date, Duration, Month, OffsetDateTime};

use solver::text::prose::clipped;

/// A calendar day, written `2027-01-04`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct Day(Date);

impl Day {
    /// The day of a time, in seconds since 1970 on the player's own clock.
    pub(crate) fn at(seconds: i64) -> Self {
        let moment = OffsetDateTime::from_unix_timestamp(seconds);
        Self(moment.map_or(Date::MAX, OffsetDateTime::date))
    }

    pub(crate) fn previous(self) -> Option<Self> {
        self.0.previous_day().map(Self)
    }

    pub(crate) fn plus(self, days: i64) -> Self {
        Self(self.0.saturating_add(Duration::days(days)))
    }

    pub(crate) fn days_until(self, other: Self) -> i64 {
        (other.0 - self.0).whole_days()
    }

    /// Its place in the week, from 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    pub fn number(self) -> u8 {
        self.0.day()
    }

    /// Every day of its month.
    pub fn month(self) -> Vec<Self> {
        let days = (1..=31).filter_map(|day| self.0.replace_day(day).ok());
        days.map(Self).collect()
    }

    /// The last day of the month before its own, and the first of the month after.
    pub fn months_around(self) -> [Self; 2] {
        let (first, length) = (self.plus(1 - i64::from(self.number())), self.month().len());
        [first.plus(-1), first.plus(length as i64)]
    }

    /// "January 2027".
    pub fn month_in_words(self) -> String {
        format!("{} {}", self.0.month(), self.0.year())
    }

    /// The seed of the day's puzzle of one kind, which is the same in every browser.
    pub(crate) fn seed(self, slug: &str) -> u64 {
        let mut hasher = FnvHasher::default();
        hasher.write(format!("{slug} {self}").as_bytes());
        hasher.finish()
    }

    /// "4 January 2027".
    pub fn in_words(self) -> String {
        format!("{} {}", self.number(), self.month_in_words())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        read(text).map(Self).ok_or_else(|| {
            format!(
                "The link's day, “{}”, is not a date. Write it like 2027-01-04.",
                clipped(text)
            )
        })
    }
}

/// The year must come first and in full, since 04/01/27 means three days in three countries.
fn read(text: &str) -> Option<Date> {
    let parts: Vec<_> = text.trim().splitn(4, ['-', '/', '.', ' ']).collect();
    let [year, month, day] = parts[..] else {
        return None;
    };
    if year.len() != 4 {
        return None;
    }
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
}
