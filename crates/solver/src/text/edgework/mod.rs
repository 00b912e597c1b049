//! Edgework as text: the canonical form, what people type, and the line that Twitch Plays prints.
//!
//! Every word belongs to a phrase, or holds up the answers that it could change. A line is read in
//! four steps: `tokens` cuts it into words, `grammar` joins those into phrases, `stray` settles the
//! words that are left over, and `tally` adds the phrases up.

mod counts;
mod covered;
mod editing;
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
pub mod summary;
mod tally;
#[cfg(test)]
mod tests;
mod tokens;
mod twitch;
mod warnings;

pub use line::EdgeworkLine;
pub use ports::read_plate;
pub use summary::{summary, summary_for};
pub use warnings::warnings;
