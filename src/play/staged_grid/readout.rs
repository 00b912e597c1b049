//! A staged grid as text: its number, its rows or just its white cells, and its coloured cells.

use super::{Face, Module, Setup};
use crate::play::board::Typed;
use crate::play::help::Spot;
use crate::play::problem::Problem;
use crate::play::prose::{join, list};
use crate::play::rows::Rows;
use crate::play::scanner::{PUNCTUATION, SHADE_SIGNS, Scanner};

const FILLERS: &str = "grid cells cell and then top";

#[derive(Clone)]
struct Reading<'a> {
    module: &'static Module,
    number: Option<u8>,
    rows: Rows<'a, Face>,
    /// Once "white" has come before a coordinate, the cells that are listed in place of rows.
    listed: Option<Vec<Spot>>,
    /// Whether a coloured cell has come since the list began.
    is_list_over: bool,
    /// The colours that were given by coordinate.
    lights: Vec<(Spot, Face, Scanner<'a>)>,
}

pub(super) fn read(module: &'static Module, text: &str) -> (Setup, Option<Problem>) {
    let mut reading = Reading::new(module);
    let mut scanner = scanner(module, text).after_title(module.kind.name);
    let mut outcome = Ok(());
    while outcome.is_ok() && !scanner.is_done() {
        outcome = reading.take(&mut scanner);
    }
    let mut setup = Setup::default();
    reading.write_over(&mut setup, 0);
    let problem = outcome.and_then(|()| reading.check(&setup)).err();
    (setup, problem)
}

pub(super) fn write(module: &Module, setup: &Setup) -> String {
    let given = 0..setup.cells.len().min(module.read_layout().len());
    let mut words = Vec::from_iter(setup.number.map(|number| number.to_string()));
    words.push(module.rows_text(&setup.cells, given.clone()));
    // Column by column is the order in which their names sort.
    for column in 0..module.layout.width() {
        for cell in given
            .clone()
            .filter(|&cell| module.layout.place(cell).1 == column)
        {
            let face = setup.cells[cell];
            if !face.is_shade() && face != Face::COLOURED {
                words.push(format!("{}={face}", module.layout.name(cell)));
            }
        }
    }
    words.join(" ").trim().to_owned()
}

/// Reads text that was typed on the board over `before`, with its first cell at `start`.
pub(super) fn overtype(module: &'static Module, before: &Setup, start: Spot, text: &str) -> Typed {
    let (mut reading, mut scanner) = (Reading::new(module), scanner(module, text));
    let size = module.read_layout().len();
    while !scanner.is_done() {
        let (mut further, mut ahead) = (reading.clone(), scanner);
        if further.take(&mut ahead).is_err() || start + further.rows.len() > size {
            break;
        }
        reading = further;
        scanner = ahead;
    }
    let mut setup = before.clone();
    reading.write_over(&mut setup, start);
    Typed {
        readout: format!("{} {}", write(module, &setup), scanner.rest())
            .trim()
            .to_owned(),
        next: Some(start + reading.rows.len()).filter(|&cell| cell < size),
    }
}

/// Where there are coloured cells, a dot is one.
fn scanner<'a>(module: &Module, text: &'a str) -> Scanner<'a> {
    let punctuation = if module.lights.is_empty() {
        PUNCTUATION
    } else {
        PUNCTUATION.trim_start_matches('.')
    };
    Scanner::new(text, punctuation)
}

impl<'a> Reading<'a> {
    fn new(module: &'static Module) -> Self {
        Self {
            module,
            number: None,
            rows: Rows::new(module.read_layout().0),
            listed: None,
            is_list_over: false,
            lights: Vec::new(),
        }
    }

    fn write_over(&self, setup: &mut Setup, start: Spot) {
        let (empty, size) = (self.module.empty(), self.module.read_layout().len());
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
        let layout = self.module.layout;
        if self.listed.is_none() {
            self.rows.check()?;
        }
        if self.module.numbers.is_some() && self.number.is_none() {
            return Err(Problem::new(
                "The number on the display is missing. Give it before the row.",
            ));
        }
        for &(cell, face, at) in &self.lights {
            let in_row = self
                .rows
                .cells()
                .nth(cell)
                .filter(|&other| other != Face::COLOURED);
            let is_listed = self.listed.iter().flatten().any(|&white| white == cell);
            let other = in_row
                .or(is_listed.then_some(Face::WHITE))
                .unwrap_or(setup.cells[cell]);
            if other != face {
                let (name, other) = (layout.name(cell), other.name());
                return Err(at.fault(&format!(
                    "gives {name} a colour, but it is also given as {other}. Which is right?"
                )));
            }
        }
        let unnamed = (0..setup.cells.len()).filter(|&cell| setup.cells[cell] == Face::COLOURED);
        match list(unnamed.map(|cell| layout.name(cell))) {
            names if names.is_empty() => Ok(()),
            names => Err(Problem::new(format!(
                "The colours of {names} are missing. Add them after the grid, as in B2=NK."
            ))),
        }
    }

    fn take(&mut self, scanner: &mut Scanner<'a>) -> Result<(), Problem> {
        let (module, start) = (self.module, *scanner);
        if module.rows_read == 0 {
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

    /// It comes before the cells or after them all. More than two digits are cells.
    fn number(&self, scanner: &mut Scanner) -> Option<Result<u8, Problem>> {
        let (numbers, start) = (self.module.numbers.as_ref()?, *scanner);
        let is_due = [0, self.module.read_layout().len()].contains(&self.rows.len());
        let is_bits = { *scanner }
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
        scanner.skip("white whites").then_some(())?;
        while scanner.skip("cells cell at on are") {}
        self.coordinate(&mut { *scanner }).map(|_| ())
    }

    fn coordinate(&self, scanner: &mut Scanner) -> Option<Result<Spot, Problem>> {
        let has_coordinates = self.listed.is_some() || !self.module.lights.is_empty();
        if scanner.is_at_shade(!has_coordinates) || !self.module.layout.is_rectangle() {
            return None;
        }
        scanner.coordinate(self.module.layout.width(), self.module.layout.height())
    }

    fn take_named(
        &mut self,
        cell: Spot,
        start: Scanner<'a>,
        scanner: &mut Scanner<'a>,
    ) -> Result<(), Problem> {
        let is_bare = scanner.is_done()
            || { *scanner }.skip("and")
            || self.coordinate(&mut { *scanner }).is_some();
        match &mut self.listed {
            // In "white A1 B2 red C3" the colour may belong to either cell.
            Some(_) if is_bare && self.is_list_over => {
                let complaint = "has no colour after it. Give all white cells first, and each colour after its cell, as in C3=R.";
                return Err(start.fault_until(scanner, complaint));
            }
            Some(listed) if is_bare || self.module.lights.is_empty() => listed.push(cell),
            None if self.module.lights.is_empty() => {
                let complaint =
                    "is a coordinate. Give the rows, or the word white and then the white cells.";
                return Err(start.fault_until(scanner, complaint));
            }
            _ => {
                let light = self.module.read_named_light(start, scanner)?;
                self.lights.push((cell, light, start));
                self.is_list_over = true;
            }
        }
        Ok(())
    }

    /// One cell, or a run of equal ones.
    fn cells(&self, scanner: &mut Scanner) -> Result<(usize, Face), Problem> {
        let (module, start) = (self.module, *scanner);
        let has_lights = !module.lights.is_empty();
        if let Some((times, is_white)) = scanner.attempt(Scanner::run_of_shade) {
            return Ok((times, Face::shade(is_white)));
        }
        if has_lights {
            if let Some(face) = module.read_light(scanner) {
                return Ok((1, face?));
            } else if scanner.skip("…") {
                return Ok((3, Face::COLOURED));
            } else if scanner.skip(". ? colour coloured color colored") {
                return Ok((1, Face::COLOURED));
            } else if scanner.skip("b") {
                return Err(start.fault("could be blue or black. Which is it? Write k for black, or a dot for a colour."));
            }
        }
        if let Some(digit) = scanner.take(&[("0", 0), ("1", 1)]) {
            return Ok((1, Face::steady(module.palette[digit])));
        }
        let is_white = scanner.take(SHADE_SIGNS).ok_or_else(|| {
            let example = join(
                module.kind.example.split(' ').find(|word| word.len() > 2),
                "",
            );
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
