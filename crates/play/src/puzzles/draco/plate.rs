//! The fields of the plate, as the defuser sees it: eight numbers over three coordinates.

use super::board::{Draco, Edit, Setup};
use super::readout::{read_cell, read_number};
use crate::workspace::Workspace;
use solver::puzzles::draco::Color;
use solver::text::problem::Problem;

const NUMBERS: usize = 8;
const SEPARATORS: [char; 5] = [' ', ',', ';', '/', '\t'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    /// The number of a row, counted from 0.
    Number(usize),
    Coordinate(Color),
}

/// What came of typing in a field.
#[derive(Debug, PartialEq)]
pub struct Entry {
    /// What the field should now show.
    pub text: String,
    pub problem: Option<Problem>,
    pub onward: Onward,
}

/// Whether the focus goes on to the next field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Onward {
    No,
    /// A separator was typed.
    AsAsked,
    /// The field is full. A separator that is typed next should not skip another field.
    ByItself,
}

impl Field {
    pub const COUNT: usize = NUMBERS + Color::ALL.len();

    pub fn numbers() -> impl Iterator<Item = Self> {
        (0..NUMBERS).map(Self::Number)
    }

    pub fn coordinates() -> impl Iterator<Item = Self> {
        Color::ALL.into_iter().map(Self::Coordinate)
    }

    /// The field's place in the order of typing.
    pub fn index(self) -> usize {
        match self {
            Self::Number(row) => row,
            Self::Coordinate(color) => NUMBERS + color as usize,
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Number(row) => format!("Number {}", row + 1),
            Self::Coordinate(color) => format!("{} coordinate", color.name()),
        }
    }

    pub fn value(self, setup: &Setup) -> String {
        let value = match self {
            Self::Number(row) => setup.numbers[row].map(|number| number.to_string()),
            Self::Coordinate(color) => setup.colored[color as usize].map(|cell| cell.to_string()),
        };
        value.unwrap_or_default()
    }

    /// Takes the field's new text. Text that is not a value leaves that part of the plate unknown.
    pub fn enter(self, workspace: &mut Workspace, typed: &str) -> Entry {
        let words = typed
            .split(SEPARATORS)
            .filter(|word| !word.is_empty())
            .count();
        // A whole readout, pasted into any field, is meant for all of them.
        if words >= NUMBERS {
            workspace.type_in(typed, true);
            return self.unchanged(workspace, Onward::No);
        }
        // On arrival a field's value is selected, and a separator is meant to pass over it.
        if words == 0 && !typed.is_empty() {
            return self.unchanged(workspace, Onward::AsAsked);
        }

        let text = typed.trim_matches(SEPARATORS);
        let (edit, problem) = self.read(text);
        workspace.edit::<Draco>(vec![edit]);
        // A coordinate's letter is neither wrong nor whole, even with a space after it.
        let is_begun = matches!(self, Self::Coordinate(_)) && text.chars().all(char::is_alphabetic);
        if text.is_empty() || (is_begun && problem.is_some()) {
            let is_letter = text.chars().count() <= 1;
            return Entry {
                text: typed.into(),
                problem: problem.filter(|_| !is_letter),
                onward: Onward::No,
            };
        }
        let onward = match (self, &problem) {
            _ if typed.ends_with(SEPARATORS) => Onward::AsAsked,
            (Self::Coordinate(_), None) => Onward::ByItself,
            // Wait for a third digit even after 26, so that 265 is refused and not split in two.
            (Self::Number(_), None) if text.len() == 3 => Onward::ByItself,
            _ => Onward::No,
        };
        let text = match edit {
            Edit::Place(_, Some(cell)) => cell.to_string(),
            _ => text.into(),
        };
        Entry {
            text,
            problem,
            onward,
        }
    }

    fn read(self, text: &str) -> (Edit, Option<Problem>) {
        match self {
            Self::Number(row) => {
                let number = read_number(text);
                (Edit::Number(row, number.clone().ok()), number.err())
            }
            Self::Coordinate(color) => {
                let cell = read_cell(text);
                (Edit::Place(color as usize, cell.clone().ok()), cell.err())
            }
        }
    }

    /// Shows the plate's own value. An empty field is never passed over.
    fn unchanged(self, workspace: &Workspace, onward: Onward) -> Entry {
        let text = self.value(workspace.position::<Draco>().setup);
        let onward = if text.is_empty() { Onward::No } else { onward };
        Entry {
            text,
            problem: None,
            onward,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Draco, Field, Onward};
    use crate::testing::open;

    /// The readout and the problems that keys lead to, from the first field on.
    fn typed(keys: &str) -> (String, Vec<String>) {
        let mut workspace = open::<Draco>("read=");
        let mut keys = keys.chars();
        let mut problems = Vec::new();
        for field in Field::numbers().chain(Field::coordinates()) {
            let mut text = String::new();
            let mut problem = None;
            for key in keys.by_ref() {
                let entry = field.enter(&mut workspace, &format!("{text}{key}"));
                text = entry.text;
                problem = entry.problem;
                if entry.onward != Onward::No {
                    break;
                }
            }
            problems.extend(problem.map(|problem| problem.text));
        }
        (workspace.game().text(), problems)
    }

    #[test]
    fn each_value_takes_one_field() {
        for keys in [
            Draco::KIND.descriptor.example,
            "51,122,255,71,214,34,32,77,g3,f4,b4",
            "51,  122 255071 214034 32 77 G 3 foxtrot 4 b four",
        ] {
            assert_eq!(
                typed(keys),
                (Draco::KIND.descriptor.example.into(), Vec::new()),
                "{keys}"
            );
        }
    }

    #[test]
    fn a_wrong_value_is_named_and_shifts_no_later_field() {
        let (readout, problems) = typed("265 122 255 71 214 34 32 77 J3 F4 B4");
        assert_eq!(readout, "? 122 255 71 214 34 32 77 Magenta F4 Yellow B4");
        assert!(problems[0].contains("“265” is over 255"), "{problems:?}");
        assert!(problems[1].contains("“J3” is off the grid"), "{problems:?}");
    }

    #[test]
    fn a_pasted_readout_fills_every_field_and_a_separator_passes_over_a_value() {
        let mut workspace = open::<Draco>("read=");
        assert_eq!(
            Field::Number(1)
                .enter(&mut workspace, Draco::KIND.descriptor.example)
                .text,
            "122"
        );
        assert_eq!(
            Field::Number(1).enter(&mut workspace, " ").onward,
            Onward::AsAsked
        );
        assert_eq!(workspace.game().text(), Draco::KIND.descriptor.example);
    }
}
