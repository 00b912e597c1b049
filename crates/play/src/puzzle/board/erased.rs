//! An interface with its types erased, so that the page can hold that of any puzzle.

use super::drawing::Drawing;
use super::input::{Input, Modifier};
use super::interface::Interface;
use super::reply::{Action, Request};
use super::tool::{Guide, ToolButton, ToolId, number_tools};
use super::viewing::{Showing, Viewing};
use crate::puzzle::game::AnyGame;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::{Position, Puzzle};

/// The interface of any module. Each method takes a game of that module.
pub(crate) trait AnyInterface: Send + Sync {
    fn draw(&self, game: &dyn AnyGame, viewing: Viewing) -> Drawing;
    fn inspect(&self, game: &dyn AnyGame, showing: Showing, spot: Spot) -> Option<Advice>;
    fn tools(&self, game: &dyn AnyGame) -> Vec<Vec<ToolButton>>;
    fn guide(&self, game: &dyn AnyGame) -> Guide;
    /// Makes the move that an input stands for, if it takes the input. `extends` adds to the last.
    fn react(
        &mut self,
        game: &mut dyn AnyGame,
        input: Input<ToolId>,
        cursor: Spot,
        extends: bool,
    ) -> Option<Reaction>;
    /// Selects the first tool on offer, unless one of them is selected already.
    fn select_a_tool(&mut self, game: &dyn AnyGame);
    fn inspects(&self) -> bool;
    fn has_modifiers(&self) -> bool;
    fn follow_cursor(&mut self, cursor: Spot);
    fn interrupt(&mut self);
    fn put_tools_down(&mut self);
}

/// What is left to do about an input once its move is made.
pub(crate) struct Reaction {
    pub(crate) cursor: Spot,
    pub(crate) request: Option<Request>,
}

impl<I: Interface> AnyInterface for I {
    fn draw(&self, game: &dyn AnyGame, viewing: Viewing) -> Drawing {
        with_scene::<I::Puzzle, _>(game, viewing.showing, |scene| {
            Interface::draw(self, scene, viewing)
        })
    }

    fn inspect(&self, game: &dyn AnyGame, showing: Showing, spot: Spot) -> Option<Advice> {
        with_scene::<I::Puzzle, _>(game, showing, |scene| I::Puzzle::inspect(scene, spot))
    }

    fn tools(&self, game: &dyn AnyGame) -> Vec<Vec<ToolButton>> {
        number_tools(offered(self, &game.of().position()))
    }

    fn guide(&self, game: &dyn AnyGame) -> Guide {
        Interface::guide(self, &game.of().position())
    }

    fn react(
        &mut self,
        game: &mut dyn AnyGame,
        input: Input<ToolId>,
        cursor: Spot,
        extends: bool,
    ) -> Option<Reaction> {
        let game = game.of_mut();
        let position = game.position();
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
        let mut reaction = Reaction {
            cursor: reply.cursor.unwrap_or(cursor),
            request: None,
        };
        match reply.action {
            Some(Action::Edit(edits)) if extends => game.change(|moves| moves.extend_edit(edits)),
            Some(Action::Edit(edits)) => game.change(|moves| moves.edit(edits)),
            Some(Action::StartSolving(edits)) => game.change(|moves| moves.start_solving(edits)),
            Some(Action::Rewrite(readout)) => game.retype(&readout, false),
            Some(Action::Request(request)) => reaction.request = Some(request),
            None => {}
        }
        Some(reaction)
    }

    fn select_a_tool(&mut self, game: &dyn AnyGame) {
        let position = game.of().position();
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

    fn has_modifiers(&self) -> bool {
        I::HAS_MODIFIERS
    }

    fn follow_cursor(&mut self, cursor: Spot) {
        Interface::follow_cursor(self, cursor);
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

/// Looks at what the board shows: the answer, or the position.
fn with_scene<P: Puzzle, T>(
    game: &dyn AnyGame,
    showing: Showing,
    look: impl FnOnce(&P::Scene) -> T,
) -> T {
    let game = game.of::<P>();
    let explained = match showing {
        Showing::Work | Showing::OwnWork => None,
        Showing::Answer | Showing::Film => game
            .explanation()
            .and_then(|explanation| explanation.pictures.first()),
    };
    match explained {
        Some(scene) => look(scene),
        None => look(&P::scene(&game.position())),
    }
}
