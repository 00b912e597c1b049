//! What clicks and keys do in The cRule.

use super::Tool;
use crate::play::crule::{CRule, Edit, entry_at};
use crate::play::help::Spot;
use crate::play::puzzle::{Mode, Position};
use crate::solver::crule::{CELLS, Channel, Colour, SUITS, Symbol};
use crate::ui::board::{Grip, Key, Reply, Sequel};

pub(super) const KEYS: &[(&str, &str)] = &[
    ("K R G B Y C M W", "Paint a cell, and go on to the next"),
    (". or -", "A grey cell, and on to the next"),
    (
        "S D H, or = and then C",
        "In Read: two suits make a symbol on the cell just typed",
    ),
    (
        "1, 2, 3",
        "In Solve: red, green or blue goes on, off, unknown",
    ),
    ("Backspace", "Back a cell"),
    ("Delete, right-click", "Clear a cell"),
];

pub(super) struct Hand {
    pub(super) tool: Tool,
    /// The cell that the last key painted, which the cursor has since left.
    just_typed: Option<usize>,
    /// A symbol under way: its cell, and its first suit once that is known.
    symbol: Option<(usize, Option<usize>)>,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            tool: Tool::Paint(Some(Colour::default())),
            just_typed: None,
            symbol: None,
        }
    }
}

fn is_reading(position: &Position<CRule>) -> bool {
    position.stance.mode == Mode::Read
}

/// Unknown, on, off, and round again.
fn cycled(bit: Option<bool>) -> Option<bool> {
    bit.map_or(Some(true), |is_on| is_on.then_some(false))
}

/// In Read a grey cell loses its symbol too. Elsewhere the givens are locked.
fn painting(position: &Position<CRule>, cell: usize, colour: Option<Colour>) -> Vec<Edit> {
    match position.setup.colours.get(cell) {
        Some(_) if is_reading(position) => {
            let symbol = position.setup.symbols[cell].filter(|_| colour.is_some());
            vec![Edit::Give(cell, colour), Edit::Symbol(cell, symbol)]
        }
        Some(None) => Edit::paint(cell, colour).into(),
        _ => Vec::new(),
    }
}

fn cycling(position: &Position<CRule>, cell: usize, channel: Channel) -> Option<Reply<Edit>> {
    position
        .setup
        .colours
        .get(cell)
        .filter(|given| given.is_none())?;
    let bit = position.work.bits(position.setup)[channel as usize].get(cell);
    Some(Reply::edits([Edit::Bit(channel, cell, cycled(bit))]))
}

impl Hand {
    pub(super) fn half_symbol(&self) -> Option<(usize, usize)> {
        self.symbol.and_then(|(cell, suit)| Some((cell, suit?)))
    }

    pub(super) fn take(
        &mut self,
        position: &Position<CRule>,
        tool: Tool,
        cursor: Spot,
    ) -> Reply<Edit> {
        match tool {
            Tool::Suit(suit) => return self.add_suit(suit, cursor),
            Tool::NoSymbol => {
                self.symbol = None;
                return Reply::edits([Edit::Symbol(self.just_typed.unwrap_or(cursor), None)]);
            }
            Tool::Reset if position.stance.on_module => return Reply::edits([Edit::Grey]),
            Tool::Reset => return Reply::taken().then(Sequel::Reset),
            Tool::Submit => return Reply::taken().then(Sequel::Submit),
            _ => self.tool = tool,
        }
        Reply::taken()
    }

    pub(super) fn press(
        &mut self,
        position: &Position<CRule>,
        spot: Spot,
        grip: Grip,
    ) -> Option<Reply<Edit>> {
        (self.just_typed, self.symbol) = (None, None);
        match (self.tool, entry_at(spot)) {
            (Tool::Inspect, _) => None,
            (_, Some((channel, entry))) => {
                let bit = position.work.tables[channel as usize].get(entry);
                Some(Reply::edits([Edit::Entry(channel, entry, cycled(bit))]))
            }
            _ if grip == Grip::Right && !position.stance.on_module => {
                Some(Reply::edits(painting(position, spot, None)))
            }
            (Tool::Bit(channel), _) => cycling(position, spot, channel),
            _ => self.drag(position, spot),
        }
    }

    pub(super) fn drag(&self, position: &Position<CRule>, spot: Spot) -> Option<Reply<Edit>> {
        let Tool::Paint(colour) = self.tool else {
            return None;
        };
        let complete = is_reading(position).then_some(Edit::Complete);
        Some(Reply::edits(
            complete.into_iter().chain(painting(position, spot, colour)),
        ))
    }

    pub(super) fn key(
        &mut self,
        position: &Position<CRule>,
        key: Key,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        let (is_reading, has_grey) = (is_reading(position), !position.stance.on_module);
        let suit = |letter| SUITS.iter().position(|suit| suit.starts_with(letter));
        let colour = match key {
            _ if cursor >= CELLS => return None,
            // C is cyan, unless a symbol is under way.
            Key::Letter(letter, _)
                if is_reading
                    && suit(letter).is_some()
                    && (letter != 'c' || self.symbol.is_some()) =>
            {
                return Some(self.add_suit(suit(letter)?, cursor));
            }
            Key::Letter('=', _) if is_reading => {
                self.symbol = Some((self.just_typed.unwrap_or(cursor), None));
                return Some(Reply::taken());
            }
            Key::Letter('.' | '-', _) if has_grey => None,
            Key::Letter('0', _) if is_reading => Colour::from_letter('K'),
            Key::Letter('1', _) if is_reading => Colour::from_letter('W'),
            Key::Letter(digit @ '1'..='3', _) if has_grey => {
                return cycling(
                    position,
                    cursor,
                    Channel::ALL[digit as usize - '1' as usize],
                );
            }
            Key::Letter(letter, _) => Some(Colour::from_letter(letter)?),
            _ => match (key, self.tool) {
                (Key::Use(_), Tool::Paint(colour)) if is_reading => colour,
                _ => {
                    (self.just_typed, self.symbol) = (None, None);
                    return match key {
                        Key::Backspace => Some(Reply::taken().cursor(cursor.checked_sub(1))),
                        Key::Delete if has_grey => {
                            Some(Reply::edits(painting(position, cursor, None)))
                        }
                        _ => None,
                    };
                }
            },
        };
        (self.just_typed, self.symbol) = (Some(cursor), None);
        let next =
            (cursor + 1..CELLS).find(|&cell| is_reading || position.setup.colours[cell].is_none());
        Some(Reply::edits(painting(position, cursor, colour)).cursor(next))
    }

    fn add_suit(&mut self, suit: usize, cursor: Spot) -> Reply<Edit> {
        match self
            .symbol
            .take()
            .unwrap_or((self.just_typed.unwrap_or(cursor), None))
        {
            (cell, Some(first)) => {
                Reply::edits([Edit::Symbol(cell, Some(Symbol::of(first, suit)))])
            }
            (cell, None) => {
                self.symbol = Some((cell, Some(suit)));
                Reply::taken()
            }
        }
    }
}
