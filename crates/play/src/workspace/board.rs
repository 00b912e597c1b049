//! The state of a board that undo leaves alone: the selected tool, and the cursor.

use super::{Highlighter, Workspace, entry, hand_work, mistakes};
use crate::puzzle::board::{
    AnyInterface, Drawing, Guide, Input, Key, Reaction, Request, Room, Showing, ToolButton, ToolId,
    Viewing,
};
use crate::puzzle::game::Command;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::highlight::{Highlight, Reach};
use crate::puzzle::mode::Mode;

pub struct BoardState {
    interface: Box<dyn AnyInterface>,
    pub highlighter: Highlighter,
    room: Room,
    cursor: Spot,
    /// Whether the present drag has made a move yet. The rest of it joins that move, for undo.
    drag_has_moved: bool,
    /// Whether the last press was the highlighter's, which takes no drag.
    has_highlighted: bool,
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
            highlighter: Highlighter::default(),
            room: Room::default(),
            cursor: 0,
            drag_has_moved: false,
            has_highlighted: false,
            revision: 0,
        }
    }

    pub fn cursor(&self) -> Spot {
        self.cursor
    }

    /// Starts afresh for another mode, which has other tools and other spots.
    pub fn put_tools_down(&mut self) {
        self.interface.put_tools_down();
        self.highlighter.is_held = false;
        self.cursor = 0;
    }

    /// A board may be laid out afresh in another room, and lose the spot of the cursor.
    pub fn fit(&mut self, room: Room) {
        if std::mem::replace(&mut self.room, room) != room {
            self.move_cursor(0);
        }
    }

    /// Takes the cursor to what the advice is about, if the board has no room to show that otherwise.
    pub fn follow_advice(&mut self, workspace: &Workspace) {
        if let Some(subject) = workspace.advice().and_then(|advice| advice.subject)
            && self.room == Room::Small
            && self.drawing(workspace).target(subject).is_none()
        {
            self.move_cursor(subject);
        }
    }

    pub fn drawing(&self, workspace: &Workspace) -> Drawing {
        let viewing = Viewing {
            options: workspace.game().options(),
            showing: workspace.showing(),
            cursor: self.cursor,
            room: self.room,
        };
        self.interface.draw(workspace.game(), viewing)
    }

    pub fn tools(&self, workspace: &Workspace) -> Vec<Vec<ToolButton>> {
        if self.highlighter.is_held {
            return self
                .highlighter
                .tools(workspace.game().moves().highlights());
        }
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

    pub fn guide(&self, workspace: &Workspace) -> Guide {
        if self.highlighter.is_held {
            return Highlighter::guide();
        }
        if is_disarmed(workspace) {
            return "The module is solved!".into();
        }
        if workspace.is_won() && hand_work::shows_solved(workspace) {
            return "Solved!".into();
        }
        self.interface.guide(workspace.game())
    }

    /// Whether pointing at a spot explains it.
    pub fn inspects(&self) -> bool {
        self.interface.inspects() && !self.highlighter.is_held
    }

    pub fn inspect(&self, workspace: &Workspace, spot: Spot) -> Option<Advice> {
        self.interface
            .inspect(workspace.game(), workspace.showing(), spot)
    }

    pub fn send(&mut self, workspace: &mut Workspace, input: Input<ToolId>) -> Outcome {
        if let Input::Press(spot, _) = input {
            self.cursor = spot;
        }
        let outcome = match (self.offer(workspace, input), input) {
            (Outcome::Ignored, Input::Key(Key::Arrow(direction, _))) => {
                let next = self.drawing(workspace).neighbour(self.cursor, direction);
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
        };
        self.interface.follow_cursor(self.cursor);
        outcome
    }

    fn move_cursor(&mut self, spot: Spot) {
        self.cursor = spot;
        self.interface.follow_cursor(spot);
    }

    /// Hands an input to the highlighter, or else to the puzzle.
    fn offer(&mut self, workspace: &mut Workspace, input: Input<ToolId>) -> Outcome {
        if can_highlight(workspace) {
            let has_modifiers = self.interface.has_modifiers();
            if let Input::Press(spot, modifier) = input
                && let Some(reach) = self.highlighter.reach_of(modifier, has_modifiers)
            {
                return self.highlight(workspace, spot, reach);
            }
            if self.highlighter.is_held {
                return self.highlighter.react(workspace, input);
            }
        }
        self.offer_to_puzzle(workspace, input)
    }

    /// It goes past the workspace's own bookkeeping, since it leaves the work and any advice alone.
    fn highlight(&mut self, workspace: &mut Workspace, spot: Spot, reach: Reach) -> Outcome {
        let spots = self.drawing(workspace).reach(spot, reach);
        let color = self.highlighter.color;
        workspace.game.highlight(Highlight { spots, color });
        self.has_highlighted = true;
        Outcome::Moved
    }

    fn offer_to_puzzle(&mut self, workspace: &mut Workspace, input: Input<ToolId>) -> Outcome {
        // A mouse that slips after a highlight must not go on with the brush of an earlier press.
        self.has_highlighted &= matches!(input, Input::Drag(_));
        if self.has_highlighted {
            return Outcome::Ignored;
        }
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

        if self.interface.inspects() {
            hand_work::note_help(workspace);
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

/// A guided lesson has only the tools that it needs.
pub fn can_highlight(workspace: &Workspace) -> bool {
    workspace.showing() == Showing::Work && workspace.guided_lesson().is_none()
}

fn is_disarmed(workspace: &Workspace) -> bool {
    let generated = workspace.generated();
    generated.is_some_and(|generated| generated.is_disarmed(workspace.game()))
}

pub(crate) fn perform(request: Request, workspace: &mut Workspace) {
    let kind = workspace.kind;
    if matches!(request, Request::Submit | Request::Strike) {
        mistakes::note_entry(workspace);
    }
    match request {
        Request::Reset => workspace.run(Command::Reset),
        Request::CountHelp => workspace.count_help(),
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
