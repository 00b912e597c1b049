//! The state of a board that undo leaves alone: the selected tool, and the cursor.

use super::drawing::Drawing;
use super::erased::AnyInterface;
use super::input::{Input, Key};
use super::tool::{ToolButton, ToolId};
use super::viewing::Showing;
use crate::app::desk::Desk;
use crate::app::session::Session;
use crate::puzzle::help::{Advice, Spot};

pub struct BoardState {
    interface: Box<dyn AnyInterface>,
    cursor: Spot,
    /// Whether the present drag has made a move yet. The rest of it joins that move, for undo.
    drag_has_moved: bool,
    /// The game's revision after the last input. Any other means a change from elsewhere.
    revision: u32,
}

/// What came of an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The input means nothing here, so it may be a shortcut.
    Ignored,
    Taken,
    /// The input changed the puzzle or the work.
    Moved,
}

impl BoardState {
    pub fn new(mut interface: Box<dyn AnyInterface>, session: &Session) -> Self {
        // The usual tool may be one that a lesson leaves out.
        if session.guided_lesson().is_some() {
            interface.select_a_tool(session);
        }
        Self {
            interface,
            cursor: 0,
            drag_has_moved: false,
            revision: 0,
        }
    }

    pub fn cursor(&self) -> Spot {
        self.cursor
    }

    /// Starts afresh for another mode, which has other tools and other spots.
    pub fn put_tools_down(&mut self) {
        self.interface.put_tools_down();
        self.cursor = 0;
    }

    /// `frame` counts only while the solution shows.
    pub fn drawing(&self, session: &Session, frame: usize) -> Drawing {
        self.interface
            .draw(session, frame, self.cursor)
            .unwrap_or_default()
    }

    pub fn tools(&self, session: &Session) -> Vec<Vec<ToolButton>> {
        let mut groups = self.interface.tools(session).unwrap_or_default();
        if session.is_disarmed() {
            for button in groups.iter_mut().flatten() {
                button.is_primary = false;
            }
        }
        // The only tool is always selected, and needs no button.
        let is_selectable = |button: &ToolButton| button.is_selected.is_some();
        let buttons = || groups.iter().flatten();
        let choices = buttons().filter(|button| is_selectable(button)).count();
        if choices == 1 && (session.guided_lesson().is_some() || buttons().count() == 1) {
            groups.retain(|group| !group.iter().any(is_selectable));
        }
        groups
    }

    pub fn guide(&self, session: &Session) -> String {
        if session.is_disarmed() {
            return "The module is solved, and takes no more presses.".into();
        }
        if session.is_won() && session.shows_solved_work() {
            return "Nothing is left to do on this board.".into();
        }
        self.interface.guide(session).unwrap_or_default()
    }

    /// Whether pointing at a spot explains it.
    pub fn inspects(&self, session: &Session) -> bool {
        self.interface.inspects() || session.showing() == Showing::Timeline
    }

    pub fn inspect(&self, session: &Session, frame: usize, spot: Spot) -> Option<Advice> {
        self.interface.inspect(session, frame, spot)
    }

    pub fn send(&mut self, desk: &mut Desk, input: Input<ToolId>) -> Outcome {
        if let Input::Press(spot, _) = input {
            self.cursor = spot;
        }
        match (self.offer(desk, input), input) {
            (Outcome::Ignored, Input::Key(Key::Arrow(direction, _))) => {
                let next = self
                    .drawing(desk.session(), 0)
                    .neighbour(self.cursor, direction);
                self.cursor = next.unwrap_or(self.cursor);
                Outcome::Taken
            }
            (Outcome::Ignored, Input::Key(Key::Use(modifier))) => {
                match self.offer(desk, Input::Press(self.cursor, modifier)) {
                    Outcome::Moved => Outcome::Moved,
                    // Left to the browser, Space would scroll the page.
                    _ => Outcome::Taken,
                }
            }
            (outcome, _) => outcome,
        }
    }

    /// Hands an input to the puzzle.
    fn offer(&mut self, desk: &mut Desk, input: Input<ToolId>) -> Outcome {
        if desk.session().showing() != Showing::Work || desk.session().is_disarmed() {
            return Outcome::Ignored;
        }
        let before = desk.session().game().revision();
        if before != self.revision {
            self.interface.interrupt();
            self.drag_has_moved = false;
        }
        let extends = self.drag_has_moved && matches!(input, Input::Drag(_));
        let cursor = self.interface.react(desk, input, self.cursor, extends);
        self.cursor = cursor.unwrap_or(self.cursor);
        self.revision = desk.session().game().revision();
        let has_moved = self.revision != before;
        self.drag_has_moved = extends || has_moved;
        match cursor {
            None => Outcome::Ignored,
            Some(_) if has_moved => Outcome::Moved,
            Some(_) => Outcome::Taken,
        }
    }
}
