//! A solution as it is shown: the answer, and its pictures.

use super::read_back::{Line, TwitchCommand};

pub struct Explanation<Scene> {
    /// A picture for each of the answer's read-backs.
    pub(crate) pictures: Vec<Scene>,
    pub(crate) answer: Answer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// The canonical form.
    pub text: String,
    /// Lines to say aloud: one list, or two where the player cannot know which the module wants.
    pub read_backs: Vec<Vec<Line>>,
    pub(crate) command: TwitchCommand,
    /// How long it stays right, if the bomb's counts can change it.
    pub caveat: Option<String>,
    pub notes: Vec<String>,
    /// How many explanations there are to step through.
    pub choices: usize,
}

impl Answer {
    /// One with a single read-back, and nothing to add to it.
    pub(crate) fn plain(text: String, lines: Vec<Line>, command: TwitchCommand) -> Self {
        Self {
            text,
            read_backs: vec![lines],
            command,
            choices: 1,
            ..Self::default()
        }
    }

    /// The lines to say first.
    pub fn lines(&self) -> &[Line] {
        self.read_backs.first().map_or(&[], Vec::as_slice)
    }
}
