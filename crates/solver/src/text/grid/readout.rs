//! A grid as text: its number, its rows or just its white cells, and its coloured cells.

use serde::{Deserialize, Serialize};

use super::face::{Face, Grid};
use super::format::GridFormat;
use crate::text::problem::Problem;
use crate::text::prose::list;
use crate::text::reading::Reading;
use crate::text::rows::Rows;
use crate::text::scanner::{PUNCTUATION, SHADE_SIGNS, Scanner};

const FILLERS: &str = "grid cells cell and then top";

/// The puzzle as read so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The cells that have been given, in reading order.
    pub cells: Grid,
    /// The number on the display, if the module has one and it has been given.
    pub number: Option<u8>,
}

/// A readout of a grid, as far as it has been read.
#[derive(Clone)]
pub struct GridReading<'a> {
    format: &'static GridFormat,
    number: Option<u8>,
    /// The cells that were given in rows.
    pub rows: Rows<'a, Face>,
    /// The cells that are listed in place of rows, once "white" has come before a coordinate.
    listed: Option<Vec<usize>>,
    /// Whether a coloured cell has come since the list began.
    is_list_over: bool,
    /// The colours that were given by coordinate.
    lights: Vec<(usize, Face, Scanner<'a>)>,
}

impl GridFormat {
    /// The part of the text that is valid, and what is wrong with the rest.
    pub fn read(&'static self, text: &str) -> (Setup, Option<Problem>) {
        let mut reading = GridReading::new(self);
        let outcome = reading.take_all(scanner(self, text).after_title(self.descriptor.name));
        let mut setup = Setup::default();
        reading.write_over(&mut setup, 0);
        let problem = outcome.and_then(|()| reading.check(&setup)).err();
        (setup, problem)
    }
}

impl<'a> Reading<'a> for GridReading<'a> {
    fn take(&mut self, scanner: &mut Scanner<'a>) -> Result<(), Problem> {
        let format = self.format;
        let start = *scanner;
        if format.rows_read == 0 {
            return Err(start.fault("has no place here: this module has nothing to read out."));
        }
        if let Some(number) = scanner.attempt(|scanner| self.number(scanner)) {
            self.number = Some(number?);
        } else if self.rows.len() == 0
            && scanner
                .attempt(|scanner| self.list_heading(scanner))
                .is_some()
        {
            self.listed.get_or_insert_default();
            self.is_list_over = false;
        } else if let Some(cell) = scanner.attempt(|scanner| self.coordinate(scanner)) {
            self.take_named(cell?, start, scanner)?;
        } else if !scanner.skip(FILLERS) && !scanner.skip_label("row") {
            let (times, face) = self.cells(scanner)?;
            if self.listed.is_some() {
                return Err(start.fault("is no coordinate, and this is a list of white cells. Give either the list or the rows."));
            }
            self.rows.push(face, times, start)?;
        }
        Ok(())
    }
}

/// Where there are coloured cells, a dot is one.
pub fn scanner<'a>(format: &GridFormat, text: &'a str) -> Scanner<'a> {
    let punctuation = if format.lights.is_empty() {
        PUNCTUATION
    } else {
        PUNCTUATION.trim_start_matches('.')
    };
    Scanner::new(text, punctuation)
}

impl<'a> GridReading<'a> {
    /// A reading that has taken nothing yet.
    pub fn new(format: &'static GridFormat) -> Self {
        Self {
            format,
            number: None,
            rows: Rows::new(format.read_layout().0),
            listed: None,
            is_list_over: false,
            lights: Vec::new(),
        }
    }

    /// Puts what was read into a setup, with its rows starting at the cell `start`.
    pub fn write_over(&self, setup: &mut Setup, start: usize) {
        let empty = self.format.empty();
        let size = self.format.read_layout().area();
        setup.number = self.number.or(setup.number);
        if let Some(listed) = &self.listed {
            setup.cells = (0..size)
                .map(|cell| Face::shade(listed.contains(&cell)))
                .collect();
        }
        for (cell, face) in (start..).zip(self.rows.cells()) {
            setup.cells.resize(setup.cells.len().max(cell + 1), empty);
            setup.cells[cell] = face;
        }
        for &(cell, face, _) in &self.lights {
            if let Some(slot) = setup.cells.get_mut(cell) {
                *slot = face;
            }
        }
    }

    fn check(&self, setup: &Setup) -> Result<(), Problem> {
        let layout = self.format.layout;
        if self.listed.is_none() {
            self.rows.check()?;
        }
        if self.format.numbers.is_some() && self.number.is_none() {
            return Err(Problem::new(
                "The number on the display is missing. Give it before the row.",
            ));
        }
        for &(cell, face, at) in &self.lights {
            let in_row = self
                .rows
                .cells()
                .nth(cell)
                .filter(|&other| other != Face::COLORED);
            let is_listed = self.listed.iter().flatten().any(|&white| white == cell);
            let other = in_row
                .or(is_listed.then_some(Face::WHITE))
                .unwrap_or(setup.cells[cell]);
            if other != face {
                let name = layout.name(cell);
                let other = other.name();
                return Err(at.fault(&format!(
                    "gives {name} a colour, but it is also given as {other}. Which is right?"
                )));
            }
        }
        let unnamed = (0..setup.cells.len()).filter(|&cell| setup.cells[cell] == Face::COLORED);
        match list(unnamed.map(|cell| layout.name(cell))) {
            names if names.is_empty() => Ok(()),
            names => Err(Problem::new(format!(
                "The colours of {names} are missing. Add them after the grid, as in B2=NK."
            ))),
        }
    }

    /// Takes the number, which comes before or after all the cells. More than two digits are cells.
    fn number(&self, scanner: &mut Scanner) -> Option<Result<u8, Problem>> {
        let numbers = self.format.numbers.as_ref()?;
        let start = *scanner;
        let is_due = [0, self.format.read_layout().area()].contains(&self.rows.len());
        let is_bits = scanner
            .ahead()
            .digits()
            .is_some_and(|digits| digits.len() > 2 && digits.bytes().all(|digit| digit <= b'1'));
        if self.number.is_some() || !is_due || is_bits {
            return None;
        }
        scanner.skip("rule");
        scanner.skip("number display #");
        let number = u8::try_from(scanner.number()?)
            .ok()
            .filter(|number| numbers.contains(number));
        let complaint = format!(
            "is over {}, which is the largest number on the display.",
            numbers.end - 1
        );
        Some(number.ok_or_else(|| start.fault_until(scanner, &complaint)))
    }

    /// "White" or "white cells at", before a coordinate.
    fn list_heading(&self, scanner: &mut Scanner) -> Option<()> {
        scanner.expect("white whites")?;
        while scanner.skip("cells cell at on are") {}
        self.coordinate(&mut scanner.ahead()).map(|_| ())
    }

    fn coordinate(&self, scanner: &mut Scanner) -> Option<Result<usize, Problem>> {
        let has_coordinates = self.listed.is_some() || !self.format.lights.is_empty();
        if scanner.is_at_shade(!has_coordinates) || !self.format.layout.is_rectangle() {
            return None;
        }
        scanner.coordinate(self.format.layout.width(), self.format.layout.height())
    }

    fn take_named(
        &mut self,
        cell: usize,
        start: Scanner<'a>,
        scanner: &mut Scanner<'a>,
    ) -> Result<(), Problem> {
        let is_bare = scanner.is_done()
            || scanner.ahead().skip("and")
            || self.coordinate(&mut scanner.ahead()).is_some();
        match &mut self.listed {
            // In "white A1 B2 red C3" the colour may belong to either cell.
            Some(_) if is_bare && self.is_list_over => {
                let complaint = "has no colour after it. Give all white cells first, and each colour after its cell, as in C3=R.";
                return Err(start.fault_until(scanner, complaint));
            }
            Some(listed) if is_bare || self.format.lights.is_empty() => listed.push(cell),
            None if self.format.lights.is_empty() => {
                let complaint =
                    "is a coordinate. Give the rows, or the word white and then the white cells.";
                return Err(start.fault_until(scanner, complaint));
            }
            _ => {
                let light = self.format.read_named_light(start, scanner)?;
                self.lights.push((cell, light, start));
                self.is_list_over = true;
            }
        }
        Ok(())
    }

    /// One cell, or a run of equal ones.
    fn cells(&self, scanner: &mut Scanner) -> Result<(usize, Face), Problem> {
        let format = self.format;
        let start = *scanner;
        let has_lights = !format.lights.is_empty();
        if let Some((times, is_white)) = scanner.attempt(Scanner::run_of_shade) {
            return Ok((times, Face::shade(is_white)));
        }
        if has_lights {
            if let Some(face) = format.read_light(scanner) {
                return Ok((1, face?));
            } else if scanner.skip("…") {
                return Ok((3, Face::COLORED));
            } else if scanner.skip(". ? colour coloured color colored") {
                return Ok((1, Face::COLORED));
            } else if scanner.skip("b") {
                return Err(start.fault("could be blue or black. Which is it? Write k for black, or a dot for a colour."));
            }
        }
        if let Some(digit) = scanner.take(&[("0", 0), ("1", 1)]) {
            return Ok((1, Face::steady(format.palette[digit])));
        }
        let is_white = scanner.take(SHADE_SIGNS).ok_or_else(|| {
            let mut words = format.descriptor.example.split(' ');
            let example = words.find(|word| word.len() > 2).unwrap_or_default();
            let others = if has_lights {
                ", nor a coloured cell, such as B2=NK"
            } else {
                ""
            };
            let not = if has_lights { "neither" } else { "not" };
            start.fault(&format!("is {not} cells, such as {example}{others}."))
        })?;
        Ok((1, Face::shade(is_white)))
    }
}
