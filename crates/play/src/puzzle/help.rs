//! What help says and does.

use serde::{Deserialize, Serialize};

/// A place on a board that can be pointed at. Each puzzle numbers its own, cells first.
pub type Spot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Mistake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub tone: Tone,
    pub text: String,
    /// What the advice is about.
    pub subject: Option<Spot>,
    /// What its reason rests on.
    pub(crate) grounds: Vec<Spot>,
    /// The earlier work that it offers to go back to, as an index into `Position::works`.
    pub way_back: Option<usize>,
    /// Whether another Hint would say more.
    pub has_more: bool,
}

impl Advice {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self {
            tone: Tone::Plain,
            text: text.into(),
            subject: None,
            grounds: Vec::new(),
            way_back: None,
            has_more: false,
        }
    }

    pub(crate) fn good(text: impl Into<String>) -> Self {
        Self {
            tone: Tone::Good,
            ..Self::plain(text)
        }
    }

    pub(crate) fn mistake(text: impl Into<String>) -> Self {
        Self {
            tone: Tone::Mistake,
            ..Self::plain(text)
        }
    }

    /// The class that a spot is drawn with while this advice shows.
    pub fn emphasis(&self, spot: Spot) -> &'static str {
        match self.tone {
            Tone::Mistake if self.subject == Some(spot) => "mistake",
            _ if self.subject == Some(spot) => "subject",
            _ if self.grounds.contains(&spot) => "ground",
            _ => "",
        }
    }

    pub(crate) fn about(self, subject: Spot) -> Self {
        Self {
            subject: Some(subject),
            ..self
        }
    }

    pub(crate) fn given(self, grounds: impl IntoIterator<Item = Spot>) -> Self {
        Self {
            grounds: grounds.into_iter().collect(),
            ..self
        }
    }
}

/// The next move, and the reason for it.
#[derive(Clone, Debug)]
pub struct Step<Edit> {
    /// Where to look, which a first hint says in place of the reason.
    pub(crate) pointer: Option<Advice>,
    pub(crate) reason: Advice,
    /// The step's edits. A step with none goes back to the reason's `way_back`, if it has one.
    pub(crate) edits: Vec<Edit>,
}

impl<Edit> Step<Edit> {
    pub(crate) fn new(reason: Advice, edits: Vec<Edit>) -> Self {
        Self {
            pointer: None,
            reason,
            edits,
        }
    }

    /// A step that puts a mistake right: by these edits, or else by going back to before it.
    pub(crate) fn mending(mistake: Advice, reason: Advice, edits: Vec<Edit>) -> Self {
        let reason = Advice {
            tone: Tone::Mistake,
            way_back: mistake.way_back,
            ..reason
        };
        Self::new(reason, edits).pointed(mistake)
    }

    pub(crate) fn pointed(self, pointer: Advice) -> Self {
        Self {
            pointer: Some(pointer),
            ..self
        }
    }

    pub(crate) fn map<Other>(self, convert: impl FnMut(Edit) -> Other) -> Step<Other> {
        Step {
            pointer: self.pointer,
            reason: self.reason,
            edits: self.edits.into_iter().map(convert).collect(),
        }
    }

    /// What Hint says: first where to look, and the reason once that is showing.
    pub(crate) fn hint(self, showing: Option<&Advice>) -> Advice {
        let is_showing = |advice: &Advice| showing.is_some_and(|shown| shown.text == advice.text);
        match self.pointer {
            Some(pointer) if !is_showing(&pointer) && showing != Some(&self.reason) => Advice {
                has_more: true,
                ..pointer
            },
            _ => self.reason,
        }
    }
}

/// The kinds of help short of the whole solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Check,
    Hint,
    Step,
}

/// Whether the player had help, or saw the answer, before their work was done. Of two records of
/// one module, the greater counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Assistance {
    Unaided,
    /// An older save, which kept no record of it.
    #[default]
    Unknown,
    Helped,
}

impl Assistance {
    /// What to say of work that is the answer.
    pub(crate) fn verdict(self) -> &'static str {
        match self {
            Self::Unaided => "Solved by hand",
            Self::Unknown => "Worked out",
            Self::Helped => "Solved with help",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Advice;

    #[test]
    fn the_subject_stands_out_from_the_grounds() {
        let classes = |advice: Advice| [0, 1, 2].map(|spot| advice.emphasis(spot));
        let hint = Advice::plain("").about(0).given([0, 1]);
        assert_eq!(classes(hint), ["subject", "ground", ""]);
        assert_eq!(classes(Advice::mistake("").about(2)), ["", "", "mistake"]);
    }
}
