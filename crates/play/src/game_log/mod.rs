//! The game's log. A [`Reader`] takes it piece by piece and keeps an [`Extract`] of the lines that
//! matter. A [`Report`] is made of that, by each module's own `LogFormat`.

mod damage;
mod error;
mod events;
mod extract;
mod finding;
mod line;
mod module;
mod report;
mod round;
#[cfg(test)]
mod tests;
mod tweaks;
mod whole_bomb;
mod widgets;

pub use error::LogError;
pub use extract::{Extract, MAX_BYTES, Reader};
pub use finding::{Finding, Review};
pub use report::{Group, Report};
