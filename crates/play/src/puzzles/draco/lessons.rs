//! The ladder to Draco Plate. Its lessons have the usual order of the rules.

use super::tools::Tool;
use crate::puzzle::lesson::{Lesson, Part};

/// The options for the usual rules, and for starting from the plate alone.
const PLATE_ALONE: &[usize] = &[0, 1];

pub(super) const LADDER: &[Lesson] = &[
    DECODING,
    CYAN,
    Lesson {
        slug: "magenta",
        name: Some("Magenta's rule"),
        goal: Some(
            "For each of the three coloured cells, flip its four straight neighbours, passing over \
             voids. Also flip the cell that a half turn of the grid takes it to, as B3 goes to G6. \
             Two flips cancel.",
        ),
        part: Part::Stages(2, 2),
        ..Lesson::GUIDED
    },
    Lesson {
        slug: "yellow",
        name: Some("Yellow's rule"),
        goal: Some(
            "Flip each cell that is 2, 4 or 8 straight steps from Yellow, by the shortest way. A \
             step passes over voids, so they do not count.",
        ),
        part: Part::From(3),
        ..Lesson::GUIDED
    },
    Lesson {
        slug: "plate-alone",
        name: Some("From the plate alone"),
        goal: Some(
            "Decode the numbers and find the voids. Then flip the grid by the rules of Cyan, \
             Magenta and Yellow.",
        ),
        choices: PLATE_ALONE,
        ..Lesson::WHOLE
    },
    Lesson {
        goal: Some(
            "Work out the grid from the plate, and press its line: a column if the serial number's \
             third character is even, or else a row. The port count says which. Press Hollow for \
             black and Filled for white.",
        ),
        choices: PLATE_ALONE,
        ..Lesson::ON_MODULE
    },
];

const DECODING: Lesson = Lesson {
    slug: "decoding",
    name: Some("Reading the plate"),
    goal: Some(
        "Flip each row to its number in binary: A is 128, B is 64, down to H, which is 1. Then mark \
         the voids. The serial number's letters and digits pair up in order, as columns and rows. \
         After H comes A again, 9 is row 1, and 0 is row 8.",
    ),
    choices: PLATE_ALONE,
    part: Part::Stages(0, 0),
    ..Lesson::GUIDED
};

const CYAN: Lesson = Lesson {
    slug: "cyan",
    name: Some("Cyan's rule"),
    goal: Some(
        "Flip Cyan's row and column. Then mark the cells in them that Life changes, and apply the \
         marks: white stays white with 2 or 3 white neighbours, and black turns white with 3. \
         Colours count as white, and a neighbour can lie beyond a void.",
    ),
    part: Part::Stages(0, 1),
    ..Lesson::GUIDED
};

pub(super) fn serves(tool: Tool, lesson: &Lesson) -> bool {
    match tool {
        Tool::Flip | Tool::Void => true,
        Tool::Mark | Tool::ApplyMarks => *lesson == CYAN,
        _ => false,
    }
}
