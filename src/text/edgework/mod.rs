//! Edgework as text: the canonical form, what people type, and the line that Twitch Plays prints.
//!
//! Every word belongs to a phrase, or holds up the answers that it could change. A line is read in
//! four steps: `tokens` cuts it into words, `grammar` joins those into phrases, `stray` settles the
//! words that are left over, and `tally` adds the phrases up.

mod counts;
#[cfg(feature = "ui")]
mod covered;
#[cfg(feature = "ui")]
mod editing;
#[cfg(feature = "ui")]
mod field;
mod grammar;
mod indicators;
mod line;
mod phrase;
mod piece;
mod port_names;
mod ports;
mod serial;
mod stray;
#[cfg(feature = "ui")]
pub(crate) mod summary;
mod tally;
#[cfg(all(test, feature = "ui"))]
mod tests;
mod tokens;
mod twitch;
#[cfg(feature = "ui")]
mod warnings;

pub(crate) use line::EdgeworkLine;
#[cfg(feature = "ui")]
pub(crate) use {
    ports::read_plate,
    summary::{summary, summary_for},
    warnings::warnings,
};
