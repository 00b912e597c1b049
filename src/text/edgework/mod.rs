//! Edgework as text: the canonical form, what people type, and the line that Twitch Plays prints.

#[cfg(feature = "ui")]
mod editing;
mod line;
mod phrase;
mod piece;
mod port_names;
mod ports;
#[cfg(feature = "ui")]
pub(crate) mod summary;
mod tally;
#[cfg(all(test, feature = "ui"))]
mod tests;
mod tokens;

pub(crate) use line::EdgeworkLine;
#[cfg(feature = "ui")]
pub(crate) use {
    ports::read_plate,
    summary::{summary, summary_for, warnings},
};
