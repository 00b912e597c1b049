//! What help says and does.

/// A place on a board that can be pointed at. Each puzzle numbers its own, cells first.
pub(crate) type Spot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    Mistake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub(crate) tone: Tone,
    pub(crate) text: String,
    /// What the advice is about.
    pub(crate) subject: Option<Spot>,
    /// What its reason rests on.
    pub(crate) grounds: Vec<Spot>,
}

impl Advice {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self {
            tone: Tone::Plain,
            text: text.into(),
            subject: None,
            grounds: Vec::new(),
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
    pub(crate) fn emphasis(&self, spot: Spot) -> &'static str {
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
pub(crate) struct Step<Edit> {
    pub(crate) reason: Advice,
    pub(crate) edits: Vec<Edit>,
}

/// The kinds of help short of the whole solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Check,
    Hint,
    Step,
}

/// Of the present mistakes, the one that has stood the longest: the others may follow from it.
///
/// `earlier` gives the mistakes after each earlier move, the latest first.
pub(crate) fn oldest<Mistake: Copy + PartialEq>(
    mut standing: Vec<Mistake>,
    earlier: impl Iterator<Item = Vec<Mistake>>,
) -> Option<Mistake> {
    for then in earlier {
        if standing.len() < 2 || !standing.iter().any(|mistake| then.contains(mistake)) {
            break;
        }
        standing.retain(|mistake| then.contains(mistake));
    }
    standing.first().copied()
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
