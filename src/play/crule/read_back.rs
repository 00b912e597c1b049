//! The answer as colours to paint, from where the module stands.

use super::Setup;
use crate::play::prose::{capitalised, join};
use crate::play::read_back::{Line, Press, until_last_strike};
use crate::solver::crule::{CELLS, Channel, Colour, Grid, Known, Solutions, place};

/// The cells to paint in one colour, which is given by its place in [`Colour::ALL`].
type Group = (usize, Vec<usize>);

/// The free cells that show a colour on the real module.
#[derive(Default)]
pub(super) struct Painting([Option<Colour>; CELLS]);

impl Painting {
    pub(super) fn after(setup: &Setup, pressed: &[Press]) -> Self {
        let (mut painting, mut brush) = (Self::default(), None);
        for press in pressed {
            match *press {
                Press::Button(colour) => brush = Colour::ALL.get(colour).copied(),
                Press::Spot(cell) if setup.colours.get(cell) == Some(&None) => {
                    painting.0[cell] = brush;
                }
                Press::Spot(_) => {}
                // A Submit that there is anything to say after was a strike, which greys the cells.
                Press::Submit | Press::Strike | Press::Restart | Press::Lost => {
                    painting = Self::default();
                }
            }
        }
        painting
    }

    /// Some bits, with those of the painted cells in their place.
    pub(super) fn over(&self, mut bits: [Known; 3]) -> [Known; 3] {
        for (cell, colour) in self.0.iter().enumerate() {
            let Some(colour) = colour else { continue };
            for channel in Channel::ALL {
                bits[channel as usize].set(cell, Some(colour.has(channel)));
            }
        }
        bits
    }

    /// What is left to paint. Black counts, since a grey cell keeps its last colour in secret.
    pub(super) fn remaining(&self, setup: &Setup, grid: Grid) -> Vec<Group> {
        let colours = grid.colours();
        let mut groups = Vec::new();
        for (button, colour) in Colour::ALL.into_iter().enumerate() {
            let is_due = |&cell: &usize| {
                setup.colours[cell].is_none()
                    && colours[cell] == colour
                    && self.0[cell] != Some(colour)
            };
            let cells: Vec<_> = (0..CELLS).filter(is_due).collect();
            if !cells.is_empty() {
                groups.push((button, cells));
            }
        }
        groups
    }
}

pub(super) fn lines(groups: &[Group]) -> Vec<Line> {
    let submit = Line::new("Submit.", vec![Press::Submit]);
    groups.iter().map(line).chain([submit]).collect()
}

pub(super) fn command(groups: &[Group]) -> String {
    let words = groups.iter().map(|(button, cells)| {
        let letter = Colour::ALL[*button].letter().to_ascii_lowercase();
        format!("{letter} {}", join(cells.iter().map(|cell| cell + 1), " "))
    });
    join(words, " ")
}

pub(super) fn explains_strike(setup: &Setup, solutions: &Solutions, pressed: &[Press]) -> bool {
    let [before_submit @ .., _, _] = until_last_strike(pressed) else {
        return true;
    };
    let Painting(painted) = Painting::after(setup, before_submit);
    let mut colours = [Colour::default(); CELLS];
    for (cell, colour) in colours.iter_mut().enumerate() {
        // A cell that was taken for a given was never painted.
        let Some(shown) = setup.colours[cell].or(painted[cell]) else {
            return true;
        };
        *colour = shown;
    }
    !solutions.accepts(&Grid::new(colours))
}

/// "Cyan: row 1 at 1, 8 · row 3 at 4".
fn line((button, cells): &Group) -> Line {
    let rows = cells.chunk_by(|&a, &b| place(a).0 == place(b).0);
    // A row's cells stay on one line.
    let rows = rows.map(|row| in_row(row).replace(' ', "\u{a0}"));
    let name = capitalised(Colour::ALL[*button].name());
    let mut presses = vec![Press::Button(*button)];
    presses.extend(cells.iter().copied().map(Press::Spot));
    Line::new(format!("{name}: {}", join(rows, " · ")), presses)
}

/// The module shows no numbers, so the cells of a row go by their places in it: "row 1 at 1, 8".
pub(super) fn in_row(cells: &[usize]) -> String {
    let places = join(cells.iter().map(|&cell| place(cell).1 + 1), ", ");
    format!("row {} at {places}", place(cells[0]).0 + 1)
}
