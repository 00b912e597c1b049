//! The puzzle that a bomb makes, and the ant's walk.

use std::fmt::{self, Write};

use rand::RngExt;

use super::color::Color;
use super::roles::{Role, Roles, roles};
use crate::edgework::{Edgework, Missing, Piece, Port};
use crate::grid::{self, Direction};
use crate::random::Random;

/// A cell of the module's 5×5 grid.
pub type Cell = grid::Cell<5>;

/// The ant's row and column at first.
pub const START: (i8, i8) = (2, 2);
pub(super) const NEEDS: &[Piece] = &[
    Piece::Serial,
    Piece::Batteries,
    Piece::Holders,
    Piece::Indicators,
    Piece::Plates,
    Piece::Solved,
    Piece::Modules,
];

/// The colours and their turns, at one moment of a bomb. A solve can change them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    roles: Roles,
    has_vga: bool,
}

/// The ant paints the cell that it stands on, and turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Where it stands.
    pub cell: Cell,
    /// What it paints there.
    pub color: Color,
    /// How it faces after the turn.
    pub facing: Direction,
}

/// A solved puzzle. It is written as five rows of letters, with a dot for an unpainted cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    steps: Vec<Step>,
    painted: [Option<Color>; Cell::COUNT],
}

impl Puzzle {
    /// The puzzle on a bomb. The module shows nothing to read out.
    ///
    /// # Errors
    ///
    /// It needs every widget, with the ports on their plates, and the counts of modules.
    pub fn new(edgework: &Edgework) -> Result<Self, Missing> {
        Ok(Self {
            roles: roles(edgework).ok_or_else(|| Missing::among(NEEDS, edgework))?,
            has_vga: edgework
                .named_ports()
                .is_some_and(|ports| ports.contains(&Port::Vga)),
        })
    }

    /// What the edgework makes of a colour.
    pub fn role(&self, color: Color) -> Role {
        self.roles[color as usize]
    }

    /// Whether white turns left only because the module overlooks a VGA port, as its manual does not.
    pub fn departs_from_manual(&self) -> bool {
        let white = self.role(Color::White);
        self.has_vga && white.is_used && white.turns_left
    }

    /// Walks the ant off the grid. Every list of turns that the rules allow does so within 665 steps.
    pub fn solve(&self) -> Solution {
        let mut steps = Vec::new();
        let mut painted = [None; Cell::COUNT];
        let mut place = Cell::at(START.0, START.1);
        let mut facing = Direction::North;
        while let Some(cell) = place {
            let color = Color::after(painted[cell.index()], |color| self.role(color).is_used);
            painted[cell.index()] = Some(color);
            facing = if self.role(color).turns_left {
                facing.left()
            } else {
                facing.right()
            };
            steps.push(Step {
                cell,
                color,
                facing,
            });
            place = cell.moved(facing.offset());
        }
        Solution { steps, painted }
    }
}

/// Draws whatever the puzzle needs and is not given.
pub fn draw_edgework(edgework: &mut Edgework, random: &mut Random) {
    edgework.draw_widgets(random);
    let modules = *edgework
        .modules
        .get_or_insert(edgework.solved.unwrap_or(0).saturating_add(11));
    edgework
        .solved
        .get_or_insert(random.random_range(0..modules.max(1)));
}

impl Solution {
    /// The colour to submit on a cell, or `None` if it stays unpainted.
    pub fn color(&self, cell: Cell) -> Option<Color> {
        self.painted[cell.index()]
    }

    /// Each step, from the middle of the grid until the ant leaves it.
    pub fn trace(&self) -> &[Step] {
        &self.steps
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Cell::all() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char(' ')?;
            }
            f.write_char(self.color(cell).map_or('.', Color::letter))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{Puzzle, Role};
    use crate::puzzles::langtons_ant::COLORS;

    #[test]
    fn the_ant_leaves_whatever_the_turns() {
        let mut longest = 0;
        for others in 1..COLORS {
            for lefts in 0..1_u32 << others {
                let mut roles = std::array::from_fn(|color| Role {
                    is_used: color < others,
                    turns_left: lefts >> color & 1 == 1,
                });
                roles[COLORS - 1] = Role {
                    is_used: true,
                    turns_left: lefts == 0,
                };
                let puzzle = Puzzle {
                    roles,
                    has_vga: false,
                };
                longest = longest.max(puzzle.solve().trace().len());
            }
        }
        assert_eq!(longest, 665);
    }
}
