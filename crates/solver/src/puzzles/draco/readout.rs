//! Draco Plate as text: eight numbers, and three coordinates in order or by name.

use std::str::FromStr;

use super::{Cell, Color, Edgework, Puzzle};
use crate::descriptor::{Descriptor, TextSolver, read_whole};
use crate::error::Error;
use crate::text::problem::Problem;
use crate::text::prose::{count, list};
use crate::text::reading::Reading;
use crate::text::scanner::{PUNCTUATION, Scanner, Vocabulary};

/// The module's names, and the edgework that it needs.
pub const DESCRIPTOR: Descriptor = Descriptor {
    slug: "draco-plate",
    name: "Draco Plate",
    example: "51 122 255 71 214 34 32 77 G3 F4 B4",
    needs: super::edgework::NEEDS,
    has_rule_seed: true,
};

pub(crate) const TEXT_SOLVER: TextSolver = TextSolver {
    descriptor: &DESCRIPTOR,
    problem: |text| read(text).1,
    solve: |text, bomb| {
        let puzzle: Puzzle = text.parse()?;
        Ok(puzzle.solve(Edgework::try_from(bomb)?).to_string())
    },
    solve_generated: |bomb, random| {
        let edgework = Edgework::draw(bomb, random);
        Ok(Puzzle::draw(edgework, random).solve(edgework).to_string())
    },
};

const NAMES: &Vocabulary<Color> = &[
    ("cyan c", Color::Cyan),
    ("magenta m", Color::Magenta),
    ("yellow y", Color::Yellow),
];

/// A readout of Draco Plate, as far as it has been read.
#[derive(Clone, Default)]
pub struct DracoReading {
    /// The eight rows' numbers. A `?` leaves one out.
    pub numbers: [Option<u8>; 8],
    /// Cyan, Magenta and Yellow.
    pub colored: [Option<Cell>; 3],
    numbers_taken: usize,
    coordinates_taken: usize,
}

/// Takes any spelling of the readout.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let reading = read_whole(text, read)?;
        puzzle(reading.numbers, reading.colored).map_err(Error::Readout)
    }
}

/// The part of the text that is valid, and what is wrong with the rest.
pub fn read(text: &str) -> (DracoReading, Option<Problem>) {
    let mut reading = DracoReading::default();
    let outcome = reading.take_all(Scanner::new(text, PUNCTUATION).after_title(DESCRIPTOR.name));
    let whole = outcome.and_then(|()| puzzle(reading.numbers, reading.colored));
    (reading, whole.err())
}

/// The puzzle, or else what is yet to be given.
pub fn puzzle(numbers: [Option<u8>; 8], colored: [Option<Cell>; 3]) -> Result<Puzzle, Problem> {
    let missing = numbers.iter().filter(|number| number.is_none()).count();
    if missing > 0 {
        return Err(Problem::new(format!(
            "Too few numbers: {} of the 8 missing.",
            count(missing, "number")
        )));
    }
    let [Some(cyan), Some(magenta), Some(yellow)] = colored else {
        let missing = Color::ALL
            .into_iter()
            .filter(|&color| colored[color as usize].is_none());
        return Err(Problem::new(format!(
            "Too few coordinates: {} missing.",
            list(missing.map(Color::name))
        )));
    };
    let numbers = numbers.map(Option::unwrap_or_default);
    Ok(Puzzle::new(numbers, [cyan, magenta, yellow]))
}

/// Takes one of the plate's numbers, if the text goes on with a number.
pub fn number(scanner: &mut Scanner) -> Option<Result<u8, Problem>> {
    let start = *scanner;
    let is_bits = scanner
        .ahead()
        .digits()
        .is_some_and(|digits| digits.len() == 8 && digits.bytes().all(|digit| digit <= b'1'));
    Some(match u8::try_from(scanner.number()?) {
        Ok(2..) if is_bits => {
            Err(start.fault("could be bits or a number. Which is it? Write it as on the plate."))
        }
        Ok(number) => Ok(number),
        Err(_) => Err(start.fault("is over 255, which is the largest number on a plate.")),
    })
}

impl Reading<'_> for DracoReading {
    fn take(&mut self, scanner: &mut Scanner) -> Result<(), Problem> {
        let start = *scanner;
        if scanner.skip("numbers coordinates and") {
            return Ok(());
        }
        if scanner.skip("?") {
            return self.add_number(None, start);
        }
        if let Some(number) = number(scanner) {
            return self.add_number(Some(number?), start);
        }
        // In "c 5" the letter is a column; in "c E5" it is Cyan.
        let named = scanner.attempt(|scanner| {
            let color = scanner.take(NAMES)?;
            scanner.skip("at is");
            Some((Some(color), scanner.cell()?))
        });
        let stray = || start.fault("is neither a number nor a coordinate, such as E5 or cyan E5.");
        let (color, cell) = named
            .or_else(|| Some((None, scanner.cell()?)))
            .ok_or_else(stray)?;
        if self.coordinates_taken == 3 {
            return Err(start.fault_until(
                scanner,
                "is a fourth coordinate. There are too many: a plate has 3.",
            ));
        }
        let color = color.unwrap_or(Color::ALL[self.coordinates_taken]);
        if let Some(earlier) = self.colored[color as usize] {
            let question = format!(
                "would be {}, but so is {earlier}. Which is which? Put its colour before each.",
                color.name()
            );
            return Err(start.fault_until(scanner, &question));
        }
        self.colored[color as usize] = Some(cell?);
        self.coordinates_taken += 1;
        Ok(())
    }
}

impl DracoReading {
    fn add_number(&mut self, number: Option<u8>, at: Scanner) -> Result<(), Problem> {
        let Some(slot) = self.numbers.get_mut(self.numbers_taken) else {
            return Err(at.fault("is a ninth number. There are too many: a plate has 8."));
        };
        *slot = number;
        self.numbers_taken += 1;
        Ok(())
    }
}
