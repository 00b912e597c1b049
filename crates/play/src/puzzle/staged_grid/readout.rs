//! Writes a staged grid's readout, and takes one that is typed on the board.

use crate::puzzle::board::Typed;
use crate::puzzle::help::Spot;
use solver::text::grid::{Face, GridFormat, GridReading, Setup, scanner};
use solver::text::reading::Reading;

pub(super) fn write(format: &GridFormat, setup: &Setup) -> String {
    let given = 0..setup.cells.len().min(format.read_layout().area());
    let mut words = Vec::from_iter(setup.number.map(|number| number.to_string()));
    words.push(format.rows_text(&setup.cells, given.clone()));
    // Column by column is the order in which their names sort.
    for column in 0..format.layout.width() {
        for cell in given
            .clone()
            .filter(|&cell| format.layout.place(cell).1 == column)
        {
            let face = setup.cells[cell];
            if !face.is_shade() && face != Face::COLORED {
                words.push(format!("{}={face}", format.layout.name(cell)));
            }
        }
    }
    words.join(" ").trim().to_owned()
}

/// Reads text that was typed on the board over `before`, with its first cell at `start`.
pub(super) fn overtype(
    format: &'static GridFormat,
    before: &Setup,
    start: Spot,
    text: &str,
) -> Typed {
    let size = format.read_layout().area();
    let mut scanner = scanner(format, text);
    let mut reading = GridReading::new(format);
    reading.take_while(&mut scanner, |reading| start + reading.rows.len() <= size);
    let mut setup = before.clone();
    reading.write_over(&mut setup, start);
    Typed {
        readout: format!("{} {}", write(format, &setup), scanner.rest())
            .trim()
            .to_owned(),
        next: Some(start + reading.rows.len()).filter(|&cell| cell < size),
    }
}
