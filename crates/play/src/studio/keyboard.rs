//! What keys do on Color Grid's board.

use super::edit::Edit;
use super::input::{StudioInput, Surface, Tool, ZOOM_STEP, stroke};
use super::letter_grid::FREE;
use crate::puzzle::board::Key;
use crate::puzzle::keys::{KeyList, KeyPress};
use crate::puzzle::mode::Mode;
use solver::color_grid::Size;

pub(super) const KEYS: KeyList = &[
    (
        "R, Y, B…",
        "Give the cell that letter's colour, and move on",
    ),
    (".", "Empty the cell, and move on"),
    ("1 to 8", "Pick a colour"),
    ("Shift+letter", "Add or remove a pencil mark"),
    ("Delete", "Empty the cell"),
    (
        "Space, Esc",
        "With Keep an area or Swap: pick the cell, or cancel",
    ),
    ("+, -, 0", "Zoom in, zoom out, fit the grid"),
];

/// A key that the board has taken, with the edit that it gives, if any.
pub struct Taken {
    pub edit: Option<Edit>,
}

impl StudioInput {
    /// Takes a key, unless it means nothing here.
    pub fn key(&mut self, press: &KeyPress, surface: Surface) -> Option<Taken> {
        let size = surface.layout.size;
        self.cursor = self.cursor.min(size.area() - 1);
        let was_typing = std::mem::take(&mut self.is_typing);
        let is_note = self.has_pencil || press.shift;
        let mut edit = None;
        match Key::of(press) {
            Some(Key::Arrow(direction, _)) => self.step(direction.offset(), size),
            Some(Key::Use(_)) if was_typing => self.is_typing = true,
            Some(Key::Use(_)) => edit = self.use_tool(self.cursor, is_note, surface),
            Some(Key::Delete | Key::Backspace) => {
                edit = stroke(vec![self.cursor], FREE, false, surface);
            }
            Some(Key::Character(sign @ ('+' | '=' | '-' | '0'), _)) => {
                let factor = match sign {
                    '0' => 0.0,
                    '-' => 1.0 / ZOOM_STEP,
                    _ => ZOOM_STEP,
                };
                self.camera.zoom(&surface.layout, factor);
            }
            Some(Key::Character(digit @ '1'..='8', _)) => {
                let color = surface
                    .setup
                    .rules
                    .color_rules()
                    .get(digit as usize - '1' as usize)?;
                self.take(Tool::Color(color.letter));
            }
            Some(Key::Character(letter, _)) => {
                edit = self.type_cell(letter, is_note, surface)?.edit
            }
            Some(Key::Escape) => {
                if !self.give_up() {
                    return None;
                }
            }
            None if press.key == "Tab" => {
                self.stop_pointing();
                return None;
            }
            _ => self.cursor = self.end_of_row(press, size)?,
        }
        self.is_pointing = true;
        let layout =
            self.camera
                .layout(size, surface.setup.look.aspect(size), surface.layout.canvas);
        self.camera.reveal(&layout, self.cursor);
        Some(Taken { edit })
    }

    fn type_cell(&mut self, letter: char, is_note: bool, surface: Surface) -> Option<Taken> {
        if letter != FREE && surface.setup.rules.color_of(letter).is_none() {
            return None;
        }
        let is_note = is_note && letter != FREE && surface.mode != Mode::Read;
        let edit = stroke(
            vec![self.cursor],
            letter.to_ascii_uppercase(),
            is_note,
            surface,
        );
        if !is_note {
            self.cursor = (self.cursor + 1).min(surface.layout.size.area() - 1);
            self.is_typing = true;
        }
        Some(Taken { edit })
    }

    fn step(&mut self, (down, right): (i8, i8), size: Size) {
        let (row, column) = size.position(self.cursor);
        let row = row.saturating_add_signed(down.into()).min(size.rows - 1);
        let column = column
            .saturating_add_signed(right.into())
            .min(size.columns - 1);
        self.cursor = size.cell(row, column);
    }

    /// The cell that Home or End goes to. None for any other key.
    fn end_of_row(&self, press: &KeyPress, size: Size) -> Option<usize> {
        let (row, _) = size.position(self.cursor);
        match press.key.as_str() {
            "Home" if press.is_plain() => Some(size.cell(row, 0)),
            "End" if press.is_plain() => Some(size.cell(row, size.columns - 1)),
            _ => None,
        }
    }
}
