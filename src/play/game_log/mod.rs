//! The game's log. A [`Reader`] takes it piece by piece and keeps an [`Extract`] of the lines that
//! matter. A [`Report`] is made of that, by each module's own [`LogFormat`].

mod damage;
mod error;
mod events;
mod extract;
mod finding;
mod format;
mod line;
mod module;
mod report;
mod round;
#[cfg(test)]
mod tests;
mod tweaks;
mod whole_bomb;
mod widgets;

pub(crate) use error::LogError;
pub(crate) use extract::{Extract, MAX_BYTES, Reader};
pub(crate) use finding::{Finding, Review};
pub(crate) use format::{LogFormat, Strike, Submission};
pub(super) use format::{Record, Verdict, find, refused, rows_after};
pub(crate) use report::{Group, Report};
