//! The selected tool of The cRule, and what clicks do with it.

use super::board::{CRule, Edit, Setup};
use super::place::Place;
use super::scene::Scene;
use super::tools::Tool;
use super::{channels, picture, tools};
use crate::puzzle::Position;
use crate::puzzle::board::{
    Drawing, Guide, Input, Interface, Modifier, Reply, Request, ToolButton, Typist, Viewing,
};
use crate::puzzle::help::Spot;
use crate::puzzle::lesson::Lesson;
use solver::puzzles::crule::{Color, Symbol};

#[derive(Default)]
pub(super) struct CRuleInput {
    pub(super) tool: Tool,
    pub(super) typist: Typist<Setup>,
    pub(super) symbol: Option<PartialSymbol>,
    /// The cursor, since the tools are those for what it is on.
    pub(super) cursor: Spot,
    /// The first digit of a rule's number, while a second can follow.
    pub(super) tens: Option<u8>,
}

/// A symbol that is being entered, suit by suit.
#[derive(Clone, Copy)]
pub(super) struct PartialSymbol {
    pub(super) cell: usize,
    pub(super) first_suit: Option<usize>,
}

/// Paints a cell. In Read a grey one loses its symbol too, and elsewhere the givens are locked.
pub(super) fn painting(position: &Position<CRule>, cell: usize, color: Option<Color>) -> Vec<Edit> {
    match position.setup.colors.get(cell) {
        Some(_) if position.is_reading() => {
            let symbol = position.setup.symbols[cell].filter(|_| color.is_some());
            vec![Edit::Give(cell, color), Edit::Symbol(cell, symbol)]
        }
        Some(None) => Edit::paint(cell, color).into(),
        _ => Vec::new(),
    }
}

impl Interface for CRuleInput {
    type Puzzle = CRule;
    type Tool = Tool;

    fn draw(&self, scene: &Scene, viewing: Viewing) -> Drawing {
        picture::board(scene, viewing, self.half_symbol())
    }

    fn tools(&self, position: &Position<CRule>) -> Vec<Vec<(Tool, ToolButton)>> {
        tools::groups(self, position.options)
    }

    /// A lesson's board takes presses with no tool.
    fn serves(_: Tool, _: &Lesson, _: &Position<CRule>) -> bool {
        false
    }

    fn guide(&self, position: &Position<CRule>) -> Guide {
        tools::guide(self, position)
    }

    fn react(
        &mut self,
        position: &Position<CRule>,
        input: Input<Tool>,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        match input {
            Input::Tool(tool, _) => Some(self.take(position, tool, cursor)),
            Input::Press(spot, modifier) => self.press(position, spot, modifier),
            Input::Drag(spot) => {
                channels::place_at(position, cursor).filter(|place| place.board().is_none())?;
                self.paint(position, spot)
            }
            Input::Key(key) => self.key(position, key, cursor),
        }
    }

    fn inspects(&self) -> bool {
        self.tool == Tool::Inspect
    }

    fn follow_cursor(&mut self, cursor: Spot) {
        self.cursor = cursor;
    }

    fn interrupt(&mut self) {
        self.stop_typing();
    }
}

impl CRuleInput {
    /// The cell of a symbol that is under way, and its first suit.
    pub(super) fn half_symbol(&self) -> Option<(usize, usize)> {
        let symbol = self.symbol?;
        Some((symbol.cell, symbol.first_suit?))
    }

    /// Drops a run of keys, a symbol or a number that is under way.
    pub(super) fn stop_typing(&mut self) {
        self.typist.stop();
        self.symbol = None;
        self.tens = None;
    }

    pub(super) fn take(
        &mut self,
        position: &Position<CRule>,
        tool: Tool,
        cursor: Spot,
    ) -> Reply<Edit> {
        // Typing a colour moves the cursor on, and the symbol that follows is for that colour.
        let cell = self.typist.last_cell().unwrap_or(cursor);
        self.typist.stop();
        match tool {
            Tool::Suit(suit) => self.add_suit(suit, cell),
            Tool::NoSymbol => {
                self.symbol = None;
                Reply::edits([Edit::Symbol(cell, None)])
            }
            Tool::Reset if position.options.on_module => Reply::edits([Edit::Grey]),
            Tool::Reset => Reply::request(Request::Reset),
            Tool::Submit => Reply::request(Request::Submit),
            Tool::Bit(is_on) => match Place::at(cursor) {
                Some(place) => channels::enter(position, place, Some(is_on)),
                None => Reply::taken(),
            },
            Tool::Rule(channel, number) => channels::enter_rule(position, channel, number, true),
            Tool::Paint(_) | Tool::Inspect => {
                self.tool = tool;
                self.typist = Typist::default();
                Reply::taken()
            }
        }
    }

    pub(super) fn press(
        &mut self,
        position: &Position<CRule>,
        spot: Spot,
        modifier: Modifier,
    ) -> Option<Reply<Edit>> {
        self.stop_typing();
        match channels::place_at(position, spot)? {
            Place::Tab(board) => {
                Some(Reply::taken().cursor(Some(channels::first_gap(position, board).spot())))
            }
            _ if self.tool == Tool::Inspect => None,
            Place::Rule(_) => Some(Reply::taken()),
            place @ (Place::Bit(..) | Place::Entry(..)) => {
                Some(channels::press(position, place, modifier))
            }
            Place::Cell(cell)
                if modifier == Modifier::RightButton && !position.options.on_module =>
            {
                Some(Reply::edits(painting(position, cell, None)))
            }
            Place::Cell(cell) => self.paint(position, cell),
        }
    }

    fn paint(&self, position: &Position<CRule>, spot: Spot) -> Option<Reply<Edit>> {
        let Tool::Paint(color) = self.tool else {
            return None;
        };
        let mut edits = painting(position, spot, color);
        if position.is_reading() {
            edits.insert(0, Edit::Complete);
        }
        Some(Reply::edits(edits))
    }

    /// Adds a suit to the symbol that is under way, or else starts one on `cell`.
    pub(super) fn add_suit(&mut self, suit: usize, cell: usize) -> Reply<Edit> {
        let started = self.symbol.take();
        let cell = started.map_or(cell, |symbol| symbol.cell);
        if let Some(first) = started.and_then(|symbol| symbol.first_suit) {
            return Reply::edits([Edit::Symbol(cell, Some(Symbol::of(first, suit)))]);
        }
        self.symbol = Some(PartialSymbol {
            cell,
            first_suit: Some(suit),
        });
        Reply::taken()
    }
}
