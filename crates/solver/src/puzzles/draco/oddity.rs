//! Whether the module could have drawn a puzzle.

use super::cell::Cell;
use super::puzzle::{Puzzle, bits};
use super::rules::Color;
use crate::voids::Voids;

/// Something that the module never draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    /// This void has a white bit.
    WhiteVoid(Cell),
    /// This colour's cell has a black bit.
    Black(Color),
    /// This colour's cell is on the edge.
    OnEdge(Color),
    /// This colour's cell is a void.
    OnVoid(Color),
    /// These two colours are on one cell.
    Shared(Color, Color),
}

impl Puzzle {
    /// All in the puzzle that the module would never draw.
    pub fn oddities(&self, Voids(voids): Voids) -> Vec<Oddity> {
        let white = bits(self.numbers);
        let mut oddities = Vec::new();
        for (index, color) in Color::ALL.into_iter().enumerate() {
            let cell = self.cell(color);
            let earlier = Color::ALL[..index]
                .iter()
                .find(|&&other| self.cell(other) == cell);
            oddities.extend(match earlier {
                Some(&other) => Some(Oddity::Shared(other, color)),
                None if voids.contains(cell) => Some(Oddity::OnVoid(color)),
                None if !cell.is_inner() => Some(Oddity::OnEdge(color)),
                None => (!white.contains(cell)).then_some(Oddity::Black(color)),
            });
        }
        let white_voids = (white & voids)
            .iter()
            .filter(|cell| !self.colored.contains(cell));
        oddities.extend(white_voids.map(Oddity::WhiteVoid));
        oddities
    }
}
