//! What keys do on the board of The cRule.

use super::board::{CRule, Edit};
use super::input::{CRuleInput, PartialSymbol, cycling, painting};
use super::readout;
use super::tools::Tool;
use crate::puzzle::Position;
use crate::puzzle::board::{Key, Reply, Typist};
use crate::puzzle::help::Spot;
use crate::puzzle::keys::KeyList;
use solver::puzzles::crule::{CELLS, Channel, Color, SUITS};

pub(super) const KEYS: KeyList = &[
    ("K R G B Y C M W", "Paint a cell, and go on to the next"),
    (". or -", "A grey cell, and on to the next"),
    (
        "=CD",
        "In Read: a symbol of two suits, on the cell just typed",
    ),
    ("6=CD", "In Read: that symbol on cell 6"),
    (
        "1, 2, 3",
        "In Solve: red, green or blue goes on, off, unknown",
    ),
    ("Backspace", "Back a key, or a cell"),
    ("Delete, right-click", "Clear a cell"),
];

impl CRuleInput {
    pub(super) fn key(
        &mut self,
        position: &Position<CRule>,
        key: Key,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        if cursor >= CELLS {
            return None;
        }
        let reply = if position.is_reading() {
            self.symbol_key(key, cursor)
                .or_else(|| self.type_in(position, key, cursor))
        } else {
            painting_key(position, key, cursor)
        };
        reply.or_else(|| match key {
            Key::Backspace => Some(Reply::taken().cursor(cursor.checked_sub(1))),
            Key::Delete if !position.options.on_module => {
                Some(Reply::edits(painting(position, cursor, None)))
            }
            _ => None,
        })
    }

    /// Outside a run of typing, a symbol is for the cell under the cursor.
    fn symbol_key(&mut self, key: Key, cursor: Spot) -> Option<Reply<Edit>> {
        if self.typist.is_typing() {
            return None;
        }
        match key {
            Key::Character('=', _) => {
                self.symbol = Some(PartialSymbol {
                    cell: cursor,
                    first_suit: None,
                });
                Some(Reply::taken())
            }
            // C is cyan, unless a symbol is under way.
            Key::Character(letter, _) if letter != 'c' || self.symbol.is_some() => {
                let suit = SUITS.iter().position(|suit| suit.starts_with(letter))?;
                Some(self.add_suit(suit, cursor))
            }
            _ => None,
        }
    }

    fn type_in(
        &mut self,
        position: &Position<CRule>,
        key: Key,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        self.symbol = None;
        let starts_typing = match key {
            Key::Character('.' | '-' | '1'..='9', _) => true,
            Key::Character(letter, _) => Color::from_letter(letter).is_some(),
            Key::Use(_) => matches!(self.tool, Tool::Paint(_)),
            _ => false,
        };
        if starts_typing && !self.typist.is_typing() {
            // An earlier run of keys may have made Space a gap. In a new run it paints again.
            self.typist = Typist::default();
            self.typist.start(position.setup, cursor);
        }
        let space = match self.tool {
            Tool::Paint(color) => color.map_or('.', Color::letter),
            _ => ' ',
        };
        self.typist.take(key, space, &readout::overtype)
    }
}

/// Paints the cell under the cursor, and goes on to the next free one.
fn painting_key(position: &Position<CRule>, key: Key, cursor: Spot) -> Option<Reply<Edit>> {
    let Key::Character(character, _) = key else {
        return None;
    };
    // The module has neither grey paint nor single bits.
    let has_tools = !position.options.on_module;
    let color = match character {
        '.' | '-' if has_tools => None,
        '1'..='3' if has_tools => {
            let channel = Channel::ALL[character as usize - '1' as usize];
            return cycling(position, cursor, channel);
        }
        letter => Some(Color::from_letter(letter)?),
    };
    let next = (cursor + 1..CELLS).find(|&cell| position.setup.colors[cell].is_none());
    Some(Reply::edits(painting(position, cursor, color)).cursor(next))
}
