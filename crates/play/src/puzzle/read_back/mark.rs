//! Moving the mark that shows which line of a read-back is being said.

use crate::puzzle::keys::KeyPress;

/// The line that a key marks. One past the last means that all have been said.
pub fn line_after_key(press: &KeyPress, marked: usize, lines: usize) -> Option<usize> {
    match (press.key.as_str(), press.shift) {
        _ if !press.is_plain() => None,
        (" ", true) | ("ArrowUp", _) => Some(marked.saturating_sub(1)),
        (" " | "ArrowDown", _) => Some(lines.min(marked + 1)),
        _ => None,
    }
}

/// A tap on the marked line moves on, and a tap on another marks that one.
pub fn line_after_tap(tapped: usize, marked: usize) -> usize {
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
