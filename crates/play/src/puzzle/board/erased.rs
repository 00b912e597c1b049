//! An interface with its types erased, so that the page can hold that of any puzzle.

use super::drawing::Drawing;
use super::input::{Input, Modifier};
use super::interface::Interface;
use super::reply::Action;
use super::tool::{ToolButton, ToolId};
use super::viewing::Viewing;
use crate::app::desk::Desk;
use crate::app::session::{Entered, Session};
use crate::puzzle::game::Command;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::mode::Mode;
use crate::puzzle::{Position, Puzzle};

/// The interface of any puzzle. A method gives None for a session of another puzzle.
pub trait AnyInterface: Send + Sync {
    fn draw(&self, session: &Session, frame: usize, cursor: Spot) -> Option<Drawing>;
    fn inspect(&self, session: &Session, frame: usize, spot: Spot) -> Option<Advice>;
    fn tools(&self, session: &Session) -> Option<Vec<Vec<ToolButton>>>;
    fn guide(&self, session: &Session) -> Option<String>;
    /// Gives the new cursor if it takes the input. `extends` adds to the last move.
    fn react(
        &mut self,
        desk: &mut Desk,
        input: Input<ToolId>,
        cursor: Spot,
        extends: bool,
    ) -> Option<Spot>;
    /// Selects the first tool on offer, unless one of them is selected already.
    fn select_a_tool(&mut self, session: &Session);
    fn inspects(&self) -> bool;
    fn interrupt(&mut self);
    fn put_tools_down(&mut self);
}

pub(crate) fn erased<I: Interface>() -> Box<dyn AnyInterface> {
    Box::new(I::default())
}

impl<I: Interface> AnyInterface for I {
    fn draw(&self, session: &Session, frame: usize, cursor: Spot) -> Option<Drawing> {
        let viewing = Viewing {
            options: session.game().options(),
            showing: session.showing(),
            cursor,
        };
        with_scene::<I::Puzzle, _>(session, frame, |scene| {
            Interface::draw(self, scene, viewing)
        })
    }

    fn inspect(&self, session: &Session, frame: usize, spot: Spot) -> Option<Advice> {
        with_scene::<I::Puzzle, _>(session, frame, |scene| I::Puzzle::inspect(scene, spot))?
    }

    fn tools(&self, session: &Session) -> Option<Vec<Vec<ToolButton>>> {
        let mut groups: Vec<Vec<_>> = offered(self, &session.position()?)
            .into_iter()
            .map(|group| group.into_iter().map(|(_, button)| button).collect())
            .collect();
        for (place, button) in groups.iter_mut().flatten().enumerate() {
            button.id = ToolId(place);
        }
        Some(groups)
    }

    fn guide(&self, session: &Session) -> Option<String> {
        Some(Interface::guide(self, &session.position()?))
    }

    fn react(
        &mut self,
        desk: &mut Desk,
        input: Input<ToolId>,
        cursor: Spot,
        extends: bool,
    ) -> Option<Spot> {
        let position = desk.session().position()?;
        let input = match input {
            Input::Tool(ToolId(place), modifier) => {
                let tools = offered(self, &position);
                let (tool, _) = tools.into_iter().flatten().nth(place)?;
                Input::Tool(tool, modifier)
            }
            Input::Press(spot, modifier) => Input::Press(spot, modifier),
            Input::Drag(spot) => Input::Drag(spot),
            Input::Key(key) => Input::Key(key),
        };
        let reply = Interface::react(self, &position, input, cursor)?;
        if let Some(action) = reply.action {
            desk.act(|session| perform::<I::Puzzle>(action, session, extends));
        }
        Some(reply.cursor.unwrap_or(cursor))
    }

    fn select_a_tool(&mut self, session: &Session) {
        let Some(position) = session.position() else {
            return;
        };
        let mut tools: Vec<_> = offered(self, &position).into_iter().flatten().collect();
        tools.retain(|(_, button)| button.is_selected.is_some());
        let has_selection = tools
            .iter()
            .any(|(_, button)| button.is_selected == Some(true));
        if !has_selection && let Some(&(first, _)) = tools.first() {
            Interface::react(self, &position, Input::Tool(first, Modifier::Plain), 0);
        }
    }

    fn inspects(&self) -> bool {
        Interface::inspects(self)
    }

    fn interrupt(&mut self) {
        Interface::interrupt(self);
    }

    fn put_tools_down(&mut self) {
        Interface::put_tools_down(self);
    }
}

/// The tools to show. A guided lesson leaves out those that it has no use for.
fn offered<I: Interface>(
    interface: &I,
    position: &Position<I::Puzzle>,
) -> Vec<Vec<(I::Tool, ToolButton)>> {
    let mut groups = Interface::tools(interface, position);
    if let Some(lesson) = position.options.lesson {
        for group in &mut groups {
            group.retain(|&(tool, _)| I::serves(tool, lesson, position));
        }
        groups.retain(|group| !group.is_empty());
    }
    groups
}

fn perform<P: Puzzle>(action: Action<P::Edit>, session: &mut Session, extends: bool) {
    match action {
        Action::Edit(edits) => session.edit::<P>(edits, extends),
        Action::Rewrite(readout) => session.rewrite(&readout),
        Action::Overtype {
            readout,
            keys,
            is_first_key,
        } => {
            if is_first_key {
                session.end_overtyping();
            }
            session.overtype(|session| session.rewrite(&readout));
            let keys_alone = session.kind.glance(&keys, session.game().edgework());
            if keys_alone.readout().is_some() {
                session.split_if_replaced(Entered::Typed);
            }
        }
        Action::StartSolving(edits) => {
            session.switch(Mode::Solve);
            session.start_from::<P>(edits);
        }
        Action::Reset => session.run(Command::Reset),
        Action::Submit => session.submit(),
        Action::CountHelp => session.count_help(),
        Action::Strike => session.take_strike(),
    }
}

/// Looks at what the board shows: the answer, a frame of the way to it, or the position.
fn with_scene<P: Puzzle, T>(
    session: &Session,
    frame: usize,
    look: impl FnOnce(&P::Scene) -> T,
) -> Option<T> {
    match session.frame::<P>(frame) {
        Some(scene) => Some(look(scene)),
        None => Some(look(&P::scene(&session.position()?))),
    }
}
