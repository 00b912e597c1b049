//! What keys do on the board of The cRule.

use super::board::{CRule, Edit};
use super::input::{CRuleInput, PartialSymbol, painting};
use super::place::Place;
use super::tools::Tool;
use super::{channels, readout};
use crate::puzzle::Position;
use crate::puzzle::board::{Key, Reply, Typist};
use crate::puzzle::help::Spot;
use crate::puzzle::keys::KeyList;
use solver::puzzles::crule::{CELLS, Color, SUITS};

pub(super) const KEYS: KeyList = &[
    ("K R G B Y C M W", "Paint a cell, then move on"),
    (". or -", "A grey cell, then move on"),
    (
        "=CD",
        "In Read: a symbol of two suits, on the cell just typed",
    ),
    ("6=CD", "In Read: that symbol on the sixth of the 26 cells"),
    (
        "0 to 15",
        "In Solve: a channel's rule, and then its bits. After rule 0 or 1, press Space",
    ),
    ("1, 0", "In a channel: a bit, then move on"),
    ("Right-click", "In a channel: a 0"),
    ("Backspace", "Take back the last key or cell"),
    ("Delete", "Clear a cell"),
];

impl CRuleInput {
    pub(super) fn key(
        &mut self,
        position: &Position<CRule>,
        key: Key,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        let is_by_channels = !position.is_reading() && !position.options.on_module;
        match (channels::place_at(position, cursor)?, key) {
            // With no rule in hand, a number is for the first that is missing.
            (Place::Cell(_), Key::Character('0'..='9', _)) if is_by_channels => {
                return self.channel_key(
                    position,
                    key,
                    Place::Rule(channels::without_rule(position)?),
                );
            }
            (Place::Cell(_), _) => {}
            (place, _) => return self.channel_key(position, key, place),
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

    fn channel_key(
        &mut self,
        position: &Position<CRule>,
        key: Key,
        place: Place,
    ) -> Option<Reply<Edit>> {
        let to = |place| Reply::taken().cursor(channels::spot_of(position, place));
        Some(match (place, key, self.tens.take()) {
            (Place::Rule(channel), Key::Character(digit @ '0'..='9', _), tens) => {
                let number = 10 * tens.unwrap_or(0) + (digit as u8 - b'0');
                if number >= channels::RULES {
                    return Some(Reply::edits(channels::setting(position, place, None)));
                }
                self.tens = (tens.is_none() && number <= 1).then_some(number);
                channels::enter_rule(position, channel, number, self.tens.is_none())
            }
            (Place::Rule(_), Key::Use(_), _) => to(place.next(position.setup)),
            (Place::Tab(_), ..) => return None,
            (_, Key::Character(bit @ ('0' | '1'), _), _) => {
                channels::enter(position, place, Some(bit == '1'))
            }
            (_, Key::Character('.' | '-', _), _) => channels::enter(position, place, None),
            (Place::Rule(_), Key::Backspace, _) | (_, Key::Delete, _) => {
                Reply::edits(channels::setting(position, place, None))
            }
            (_, Key::Backspace, _) => to(place.previous(position.setup)),
            _ => return None,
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
    let color = match character {
        // The module has no grey paint.
        '.' | '-' if !position.options.on_module => None,
        letter => Some(Color::from_letter(letter)?),
    };
    let next = (cursor + 1..CELLS).find(|&cell| position.setup.colors[cell].is_none());
    Some(Reply::edits(painting(position, cursor, color)).cursor(next))
}
