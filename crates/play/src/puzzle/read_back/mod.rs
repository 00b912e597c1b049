//! Talking to the defuser: the lines of an answer, how far they have come, and what to ask again.

mod edgework;
mod line;
mod mark;
mod part;
mod progress;
pub(super) mod questions;
mod twitch;

pub use line::Line;
pub(crate) use line::{Press, presses_of, until_last_strike};
pub use mark::{line_after_key, line_after_tap};
pub(crate) use part::Part;
pub(crate) use progress::Progress;
pub use progress::StruckPress;
pub use twitch::TwitchCommand;
