//! Which events of a mouse or a finger count as input to a board.

/// How the board was last touched.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PointerState {
    #[default]
    MouseUp,
    MouseDown,
    /// A finger or a pen. It may be starting to scroll or pinch, so only its click counts.
    Touch,
}

impl PointerState {
    /// Tells whether going down is a press.
    pub fn go_down(&mut self, is_mouse: bool) -> bool {
        *self = if is_mouse {
            Self::MouseDown
        } else {
            Self::Touch
        };
        is_mouse
    }

    pub fn come_up(&mut self) {
        if *self == Self::MouseDown {
            *self = Self::MouseUp;
        }
    }

    /// Whether a click is a press. That of a mouse is not, since it pressed as it went down. A
    /// screen reader clicks with no pointer.
    pub fn presses_by_click(self, has_pointer: bool) -> bool {
        self == Self::Touch || !has_pointer
    }

    pub fn is_dragging(self) -> bool {
        self == Self::MouseDown
    }
}

#[cfg(test)]
mod tests {
    use super::PointerState;

    #[test]
    fn a_mouse_presses_as_it_goes_down_and_drags_until_it_comes_up() {
        let mut mouse = PointerState::default();
        assert!(mouse.go_down(true));
        assert!(mouse.is_dragging());
        mouse.come_up();
        assert!(!mouse.is_dragging());
        assert!(!mouse.presses_by_click(true));
        assert!(mouse.presses_by_click(false));
    }

    #[test]
    fn a_finger_presses_only_by_a_click() {
        let mut finger = PointerState::default();
        assert!(!finger.go_down(false));
        assert!(!finger.is_dragging());
        finger.come_up();
        assert!(finger.presses_by_click(true));
    }
}
