//! An answer as chat messages for Twitch Plays.

use super::line::Line;

/// Each message is a [`Line`], with the presses that it makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TwitchCommand {
    /// A command that leads to the answer even if some of that has been entered since.
    Repeatable(Vec<Line>),
    /// A command that adds to the presses made so far, so any other press makes it wrong.
    Remaining(Vec<Line>),
    /// There is no command, for this reason.
    Withheld(&'static str),
}

impl TwitchCommand {
    /// A message that submits what the others have entered. Its outcome is the player's to tell, so
    /// it counts as no press.
    pub(crate) fn submit() -> Line {
        Line::new("submit", Vec::new())
    }

    pub(crate) fn messages(&self) -> &[Line] {
        match self {
            Self::Repeatable(messages) | Self::Remaining(messages) => messages,
            Self::Withheld(_) => &[],
        }
    }
}

impl Default for TwitchCommand {
    fn default() -> Self {
        Self::Repeatable(Vec::new())
    }
}
