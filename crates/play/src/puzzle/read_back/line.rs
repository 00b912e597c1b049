//! The lines of an answer, and what the defuser presses on hearing them.

use serde::{Deserialize, Serialize};

use crate::puzzle::help::Spot;

/// One thing to say aloud.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Line {
    pub text: String,
    /// What the board lights while it is said.
    pub(crate) spots: Vec<Spot>,
    /// What the defuser does on hearing it.
    pub(crate) presses: Vec<Press>,
}

/// Something that happens on the real module.
///
/// Presses are recorded, and not their outcome, because a correction changes what they were made
/// on. Replaying them on the corrected puzzle gives what stands on the module now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Press {
    Spot(Spot),
    /// A button of the module, as its puzzle numbers them.
    Button(usize),
    /// Whatever brings the module back to how it started.
    Restart,
    Submit,
    /// The press before this was a strike.
    Strike,
    /// The defuser has lost track, so nothing before this can be relied on.
    Lost,
}

impl Line {
    /// A line that lights the spots that it presses.
    pub(crate) fn new(text: impl Into<String>, presses: Vec<Press>) -> Self {
        let spot = |press: &Press| match *press {
            Press::Spot(spot) => Some(spot),
            _ => None,
        };
        Self {
            text: text.into(),
            spots: presses.iter().filter_map(spot).collect(),
            presses,
        }
    }
}

pub(crate) fn presses_of(lines: &[Line]) -> Vec<Press> {
    lines.iter().flat_map(|line| line.presses.clone()).collect()
}

/// The presses up to the last strike, and the strike itself.
pub(crate) fn until_last_strike(pressed: &[Press]) -> &[Press] {
    let last = pressed.iter().rposition(|&press| press == Press::Strike);
    &pressed[..last.map_or(0, |place| place + 1)]
}
