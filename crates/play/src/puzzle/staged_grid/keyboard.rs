//! What keys do on a staged grid.

use super::input::{GridInput, painting};
use super::position::StagedGrid;
use super::readout;
use super::work::Edit;
use crate::puzzle::Position;
use crate::puzzle::board::{Key, Modifier, Reply};
use crate::puzzle::help::Spot;
use solver::text::grid::{Face, Paint, Setup};

impl GridInput {
    pub(super) fn key(
        &mut self,
        position: &Position<StagedGrid>,
        key: Key,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        let reply = if position.is_reading() {
            self.type_in(position, key, cursor)
        } else {
            self.paint_by_key(position, key, cursor)
        };
        reply.or_else(|| {
            (key == Key::Backspace).then(|| Reply::taken().cursor(cursor.checked_sub(1)))
        })
    }

    /// Space uses the tool, until some typing has begun for it to separate.
    fn type_in(
        &mut self,
        position: &Position<StagedGrid>,
        key: Key,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        let module = position.module();
        let starts_typing = match key {
            Key::Character('.', _) => !module.format.lights.is_empty(),
            // N is for a new puzzle, and starts no readout.
            Key::Character(character, _) => character.is_ascii_alphanumeric() && character != 'n',
            _ => false,
        };
        if starts_typing && cursor < module.format.read_layout().area() {
            self.typist.start(position.setup, cursor);
        }
        let overtype = |before: &Setup, start, text: &str| {
            readout::overtype(module.format, before, start, text)
        };
        self.typist.take(key, ' ', &overtype)
    }

    /// Where cells are filled in as they are read, the cursor goes on to the next.
    fn paint_by_key(
        &mut self,
        position: &Position<StagedGrid>,
        key: Key,
        cursor: Spot,
    ) -> Option<Reply<Edit>> {
        let module = position.module();
        let paint = match key {
            Key::Character('x', _) if module.has_marks && !position.options.on_module => {
                return self.press(position, cursor, Modifier::RightButton);
            }
            Key::Character(letter, _) => {
                Paint::from_letter(letter).filter(|paint| module.format.palette.contains(paint))?
            }
            Key::Delete => module.format.palette[0],
            _ => return None,
        };
        let cursor = cursor.max(module.free_cells().start);
        let next = cursor + usize::from(module.format.flips() && key != Key::Delete);
        let reply = painting(position, cursor, Face::steady(paint)).unwrap_or_else(Reply::taken);
        Some(reply.cursor(Some(next).filter(|&cell| cell < module.format.layout.area())))
    }
}
