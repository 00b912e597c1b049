//! Keeps the player's place while they say an answer aloud.

use super::keys::KeyPress;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Marker {
    /// The line that is being said, or one past the last when all have been.
    line: usize,
    lines: usize,
}

impl Marker {
    pub(crate) fn new(lines: usize) -> Self {
        Self { line: 0, lines }
    }

    pub(crate) fn line(self) -> usize {
        self.line
    }

    /// A tap on the marked line moves on, and a tap on another marks that one.
    pub(crate) fn tap(&mut self, line: usize) {
        self.line = if line == self.line { line + 1 } else { line };
    }

    /// Tells whether it took the key.
    pub(crate) fn take_key(&mut self, press: &KeyPress) -> bool {
        self.line = match (press.key.as_str(), press.shift) {
            _ if !press.is_plain() => return false,
            (" ", true) | ("ArrowUp", _) => self.line.saturating_sub(1),
            (" " | "ArrowDown", _) => self.lines.min(self.line + 1),
            _ => return false,
        };
        true
    }
}

#[cfg(test)]
mod tests {
    use super::{KeyPress, Marker};

    #[test]
    fn keys_move_it_from_the_first_line_to_just_past_the_last() {
        let mut marker = Marker::new(2);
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
            assert!(marker.take_key(&press));
            assert_eq!(marker.line(), line);
        }
        assert!(!marker.take_key(&KeyPress::default()));
    }

    #[test]
    fn a_second_tap_on_a_line_moves_on() {
        let mut marker = Marker::new(3);
        marker.tap(1);
        assert_eq!(marker.line(), 1);
        marker.tap(1);
        assert_eq!(marker.line(), 2);
    }
}
