//! The answer as colours to paint, from where the module stands.

use super::board::{CRule, Setup, color};
use crate::puzzle::Position;
use crate::puzzle::explanation::Answer;
use crate::puzzle::read_back::{Line, Press, TwitchCommand, until_last_strike};
use crate::puzzles::filming::rule::ROWS;
use solver::puzzles::crule::{CELLS, Channel, Color, Grid, Known, Solutions};
use solver::text::prose::{capitalised, count, join};

/// The cells to paint in one colour, which is given by its place in [`Color::ALL`].
type Group = (usize, Vec<usize>);

/// The free cells that show a colour on the real module.
#[derive(Default)]
pub(super) struct Painting([Option<Color>; CELLS]);

impl Painting {
    pub(super) fn after(setup: &Setup, pressed: &[Press]) -> Self {
        let mut painting = Self::default();
        let mut brush = None;
        for press in pressed {
            match *press {
                Press::Button(color) => brush = Color::ALL.get(color).copied(),
                Press::Spot(cell) if setup.colors.get(cell) == Some(&None) => {
                    painting.0[cell] = brush;
                }
                Press::Spot(_) => {}
                // If the read-back goes on after a Submit, that was a strike, which greys the cells.
                Press::Submit | Press::Strike | Press::Restart | Press::Lost => {
                    painting = Self::default();
                }
            }
        }
        painting
    }

    /// Overwrites `bits` with those of the painted cells.
    pub(super) fn over(&self, mut bits: [Known; 3]) -> [Known; 3] {
        for (cell, color) in self.0.iter().enumerate() {
            let Some(color) = color else { continue };
            for channel in Channel::ALL {
                bits[channel as usize].set(cell, Some(color.has(channel)));
            }
        }
        bits
    }

    /// What is left to paint. Black counts, since a grey cell keeps its last colour in secret.
    pub(super) fn remaining(&self, setup: &Setup, grid: Grid) -> Vec<Group> {
        let colors = grid.colors();
        let mut groups = Vec::new();
        for (button, color) in Color::ALL.into_iter().enumerate() {
            let is_due = |&cell: &usize| {
                setup.colors[cell].is_none() && colors[cell] == color && self.0[cell] != Some(color)
            };
            let cells: Vec<_> = (0..CELLS).filter(is_due).collect();
            if !cells.is_empty() {
                groups.push((button, cells));
            }
        }
        groups
    }
}

pub(super) fn of_work(
    Position {
        setup,
        work,
        pressed,
        ..
    }: &Position<CRule>,
) -> Result<Answer, String> {
    let Some(grid) = work.grid(setup, false) else {
        let bits = work.bits(setup);
        let grey = (0..CELLS).filter(|&cell| color(&bits, cell).is_none());
        return Err(format!(
            "Every cell needs a colour, and you have {} to go.",
            count(grey.count(), "cell")
        ));
    };
    let groups = Painting::after(setup, pressed).remaining(setup, grid);
    Ok(Answer::plain(
        grid.to_string(),
        lines(&groups),
        command(&groups),
    ))
}

pub(super) fn lines(groups: &[Group]) -> Vec<Line> {
    let submit = Line::new("Submit.", vec![Press::Submit]);
    groups.iter().map(line).chain([submit]).collect()
}

pub(super) fn command(groups: &[Group]) -> TwitchCommand {
    let words = groups.iter().map(|(button, cells)| {
        let letter = Color::ALL[*button].letter().to_ascii_lowercase();
        format!("{letter} {}", join(cells.iter().map(|cell| cell + 1), " "))
    });
    let presses = groups.iter().flat_map(|group| line(group).presses);
    let painting = (!groups.is_empty()).then(|| Line::new(join(words, " "), presses.collect()));
    TwitchCommand::Repeatable(
        painting
            .into_iter()
            .chain([TwitchCommand::submit()])
            .collect(),
    )
}

pub(super) fn explains_strike(setup: &Setup, solutions: &Solutions, pressed: &[Press]) -> bool {
    // The last two presses are the Submit and its strike.
    let [before_submit @ .., _, _] = until_last_strike(pressed) else {
        return true;
    };
    let Painting(painted) = Painting::after(setup, before_submit);
    let mut colors = [Color::default(); CELLS];
    for (cell, color) in colors.iter_mut().enumerate() {
        // A cell that was misheard as a given was left grey, which is enough for a strike.
        let Some(shown) = setup.colors[cell].or(painted[cell]) else {
            return true;
        };
        *color = shown;
    }
    !solutions.accepts(&Grid::new(colors))
}

/// "Cyan: row 1 at 1, 8 · row 3 at 4".
fn line((button, cells): &Group) -> Line {
    // No-break spaces keep a row's cells on one line.
    let rows = ROWS
        .by_rows(cells)
        .map(|row| ROWS.in_row(row).replace(' ', "\u{a0}"));
    let name = capitalised(Color::ALL[*button].name());
    let mut presses = vec![Press::Button(*button)];
    presses.extend(cells.iter().copied().map(Press::Spot));
    Line::new(format!("{name}: {}", join(rows, " · ")), presses)
}
