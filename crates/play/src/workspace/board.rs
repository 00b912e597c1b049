//! The state of a board that undo leaves alone: the selected tool, and the cursor.

use super::{Workspace, entry, hand_work};
use crate::puzzle::board::{
    AnyInterface, Drawing, Input, Key, Reaction, Request, Showing, ToolButton, ToolId, Viewing,
};
use crate::puzzle::game::Command;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::mode::Mode;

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
    /// The workspace must be a module's, read or generated.
    pub fn new(workspace: &Workspace) -> Self {
        let module = workspace.kind.module.as_ref();
        let mut interface = (module.expect("only a module has this board").interface)();
        // The usual tool may be one that a lesson leaves out.
        if workspace.guided_lesson().is_some() {
            interface.select_a_tool(workspace.game());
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
    pub fn drawing(&self, workspace: &Workspace, frame: usize) -> Drawing {
        let viewing = Viewing {
            options: workspace.game().options(),
            showing: workspace.showing(),
            cursor: self.cursor,
        };
        self.interface.draw(workspace.game(), viewing, frame)
    }

    pub fn tools(&self, workspace: &Workspace) -> Vec<Vec<ToolButton>> {
        let mut groups = self.interface.tools(workspace.game());
        if is_disarmed(workspace) {
            for button in groups.iter_mut().flatten() {
                button.is_primary = false;
            }
        }
        // The only tool is always selected, and needs no button.
        let is_selectable = |button: &ToolButton| button.is_selected.is_some();
        let buttons = || groups.iter().flatten();
        let choices = buttons().filter(|button| is_selectable(button)).count();
        if choices == 1 && (workspace.guided_lesson().is_some() || buttons().count() == 1) {
            groups.retain(|group| !group.iter().any(is_selectable));
        }
        groups
    }

    pub fn guide(&self, workspace: &Workspace) -> String {
        if is_disarmed(workspace) {
            return "The module is solved, and takes no more presses.".into();
        }
        if workspace.is_won() && hand_work::shows_solved(workspace) {
            return "Nothing is left to do on this board.".into();
        }
        self.interface.guide(workspace.game())
    }

    /// Whether pointing at a spot explains it.
    pub fn inspects(&self, workspace: &Workspace) -> bool {
        self.interface.inspects() || workspace.showing() == Showing::Timeline
    }

    pub fn inspect(&self, workspace: &Workspace, frame: usize, spot: Spot) -> Option<Advice> {
        self.interface
            .inspect(workspace.game(), workspace.showing(), frame, spot)
    }

    pub fn send(&mut self, workspace: &mut Workspace, input: Input<ToolId>) -> Outcome {
        if let Input::Press(spot, _) = input {
            self.cursor = spot;
        }
        match (self.offer(workspace, input), input) {
            (Outcome::Ignored, Input::Key(Key::Arrow(direction, _))) => {
                let next = self.drawing(workspace, 0).neighbour(self.cursor, direction);
                self.cursor = next.unwrap_or(self.cursor);
                Outcome::Taken
            }
            (Outcome::Ignored, Input::Key(Key::Use(modifier))) => {
                match self.offer(workspace, Input::Press(self.cursor, modifier)) {
                    Outcome::Moved => Outcome::Moved,
                    // Left to the browser, Space would scroll the page.
                    _ => Outcome::Taken,
                }
            }
            (outcome, _) => outcome,
        }
    }

    /// Hands an input to the puzzle.
    fn offer(&mut self, workspace: &mut Workspace, input: Input<ToolId>) -> Outcome {
        // Work on a readout that is in question would belong to neither module.
        let is_held_up = entry::is_in_question(workspace) && workspace.mode() != Mode::Read;
        if workspace.showing() != Showing::Work || is_disarmed(workspace) || is_held_up {
            return Outcome::Ignored;
        }
        let before = workspace.game().moves().revision();
        if before != self.revision {
            self.interface.interrupt();
            self.drag_has_moved = false;
        }
        let extends = self.drag_has_moved && matches!(input, Input::Drag(_));
        let reaction =
            workspace.make_move(|game| self.interface.react(game, input, self.cursor, extends));
        let Some(Reaction { cursor, request }) = reaction else {
            self.revision = before;
            self.drag_has_moved = extends;
            return Outcome::Ignored;
        };
        if let Some(request) = request {
            perform(request, workspace);
        }
        self.cursor = cursor;
        self.revision = workspace.game().moves().revision();
        let has_moved = self.revision != before;
        self.drag_has_moved = extends || has_moved;
        if has_moved {
            Outcome::Moved
        } else {
            Outcome::Taken
        }
    }
}

fn is_disarmed(workspace: &Workspace) -> bool {
    let generated = workspace.generated();
    generated.is_some_and(|generated| generated.is_disarmed(workspace.game()))
}

pub(crate) fn perform(request: Request, workspace: &mut Workspace) {
    let kind = workspace.kind;
    match request {
        Request::Reset => workspace.run(Command::Reset),
        Request::CountHelp => _ = workspace.change_attempt(|generated, _| generated.count_help()),
        Request::Submit => {
            workspace.advice = workspace
                .change_attempt(|generated, game| generated.submit(kind, game))
                .flatten();
        }
        Request::Strike => {
            workspace.advice =
                workspace.change_attempt(|generated, game| generated.strike(kind, game));
        }
    }
}
