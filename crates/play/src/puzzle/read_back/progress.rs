//! How far the defuser has come on the real module.

use serde::{Deserialize, Serialize};

use super::line::{Line, Press, presses_of};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The presses of read-backs that are over.
    earlier: Vec<Press>,
    /// The read-back after those, if it ended in a strike.
    strike: Option<Strike>,
    /// The line that is being said, or one past the last when all have been.
    line: usize,
    /// The presses of the lines before that one. A correction may since have changed those lines.
    said: Vec<Press>,
    /// The presses of each chat message that has been copied. With any, the defuser is Twitch
    /// Plays, and lines that are marked as said press nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sent: Vec<Vec<Press>>,
}

/// The whole read-back is kept, so that the player can still say which of its presses struck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Strike {
    presses: Vec<Press>,
    at: usize,
}

/// A press that may have been the strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StruckPress {
    /// The press's place among those of the read-back.
    pub at: usize,
    pub button: usize,
    pub is_chosen: bool,
}

impl Progress {
    /// The progress of a defuser who no longer knows what they have pressed.
    pub(crate) fn lost() -> Self {
        Self {
            earlier: vec![Press::Lost],
            ..Self::default()
        }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// What was pressed before the present read-back began.
    pub(crate) fn before_read_back(&self) -> Vec<Press> {
        let mut pressed = self.earlier.clone();
        if let Some(Strike { presses, at }) = &self.strike {
            pressed.extend(presses.iter().take(at.saturating_add(1)));
            pressed.push(Press::Strike);
        }
        pressed
    }

    /// Whether any line has been said, or any message sent.
    pub(crate) fn has_begun(&self) -> bool {
        self.line > 0 || !self.sent.is_empty()
    }

    /// Whether a defuser has pressed anything of the present read-back on hearing it.
    pub(crate) fn is_spoken(&self) -> bool {
        self.sent.is_empty() && !self.said.is_empty()
    }

    pub fn messages_sent(&self) -> usize {
        self.sent.len()
    }

    pub(crate) fn presses_sent(&self) -> Vec<Press> {
        self.sent.concat()
    }

    /// Whether an answer starts with just what has been said, or sent.
    pub(crate) fn fits(&self, lines: &[Line], messages: &[Line]) -> bool {
        if !self.sent.is_empty() {
            let presses = messages.iter().map(|message| &message.presses);
            return presses.take(self.sent.len()).eq(&self.sent);
        }
        lines
            .get(..self.line)
            .is_some_and(|lines| presses_of(lines) == self.said)
    }

    /// Closes the present read-back where it stands, so that the next goes on from there.
    pub(crate) fn closed(&self) -> Self {
        let pressed = match self.sent[..] {
            [] => self.said.clone(),
            _ => self.presses_sent(),
        };
        Self {
            earlier: [self.before_read_back(), pressed].concat(),
            ..Self::default()
        }
    }

    pub(crate) fn send(&mut self, message: &Line) {
        self.sent.push(message.presses.clone());
    }

    /// Takes back the last message.
    pub(crate) fn unsend(&mut self) {
        self.sent.pop();
    }

    pub(crate) fn mark(&mut self, line: usize, lines: &[Line]) {
        self.line = line.min(lines.len());
        self.said = presses_of(&lines[..self.line]);
    }

    /// A module with Submit strikes there. Any other is taken to strike on the marked line.
    pub(crate) fn strike(&mut self, presses: Vec<Press>) {
        let can_strike = |&at: &usize| match presses.last() {
            Some(Press::Submit) => presses[at] == Press::Submit,
            _ => matches!(presses[at], Press::Button(_)),
        };
        let at = (self.said.len()..presses.len())
            .find(can_strike)
            .unwrap_or(presses.len().saturating_sub(1));
        *self = Self {
            earlier: self.before_read_back(),
            strike: Some(Strike { presses, at }),
            ..Self::default()
        };
    }

    /// Whether there has been a strike, and nothing has been said or sent since.
    pub fn has_just_struck(&self) -> bool {
        self.strike.is_some() && !self.has_begun()
    }

    /// The presses that could have struck. A module with Submit has none to choose from.
    pub fn struck_presses(&self) -> Vec<StruckPress> {
        let Some(strike) = &self.strike else {
            return Vec::new();
        };
        if strike.presses.contains(&Press::Submit) {
            return Vec::new();
        }
        let option = |(at, press): (usize, &Press)| match *press {
            Press::Button(button) => Some(StruckPress {
                at,
                button,
                is_chosen: at == strike.at,
            }),
            _ => None,
        };
        strike
            .presses
            .iter()
            .enumerate()
            .filter_map(option)
            .collect()
    }

    pub(crate) fn choose_struck_press(&mut self, at: usize) {
        if let Some(strike) = &mut self.strike {
            strike.at = at;
        }
    }
}
