//! Talking to the defuser: the lines of an answer, how far they have come, and what to ask again.

mod progress;
pub(super) mod questions;
mod widgets;

use serde::{Deserialize, Serialize};

pub(crate) use progress::{Progress, StruckPress};
pub(crate) use questions::Part;

use super::help::Spot;
use super::keys::KeyPress;

/// One thing to say aloud.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Line {
    pub(crate) text: String,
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
pub(crate) enum Press {
    Spot(Spot),
    /// Each puzzle numbers its own.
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
    /// It lights the spots that it presses.
    pub(super) fn new(text: impl Into<String>, presses: Vec<Press>) -> Self {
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

pub(super) fn presses_of(lines: &[Line]) -> Vec<Press> {
    lines.iter().flat_map(|line| line.presses.clone()).collect()
}

/// The presses up to the last strike, and the strike itself.
pub(super) fn until_last_strike(pressed: &[Press]) -> &[Press] {
    let last = pressed.iter().rposition(|&press| press == Press::Strike);
    &pressed[..last.map_or(0, |place| place + 1)]
}

/// The line that a key marks. One past the last means that all have been said.
pub(crate) fn line_after_key(press: &KeyPress, marked: usize, lines: usize) -> Option<usize> {
    match (press.key.as_str(), press.shift) {
        _ if !press.is_plain() => None,
        (" ", true) | ("ArrowUp", _) => Some(marked.saturating_sub(1)),
        (" " | "ArrowDown", _) => Some(lines.min(marked + 1)),
        _ => None,
    }
}

/// A tap on the marked line moves on, and a tap on another marks that one.
pub(crate) fn line_after_tap(tapped: usize, marked: usize) -> usize {
    if tapped == marked { marked + 1 } else { tapped }
}

#[cfg(test)]
mod tests {
    use super::{KeyPress, line_after_key, line_after_tap};

    #[test]
    fn keys_move_the_mark_from_the_first_line_to_just_past_the_last() {
        let mut marked = 0;
        for (key, shift, line) in [
            ("ArrowUp", false, 0),
            (" ", false, 1),
            ("ArrowDown", false, 2),
            (" ", false, 2),
            (" ", true, 1),
        ] {
            let press = KeyPress {
                key: key.into(),
                shift,
                ..KeyPress::default()
            };
            marked = line_after_key(&press, marked, 2).unwrap();
            assert_eq!(marked, line);
        }
        assert_eq!(line_after_key(&KeyPress::default(), marked, 2), None);
    }

    #[test]
    fn a_second_tap_on_a_line_moves_on() {
        assert_eq!(line_after_tap(1, 0), 1);
        assert_eq!(line_after_tap(1, 1), 2);
    }
}
