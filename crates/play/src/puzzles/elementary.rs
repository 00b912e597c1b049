//! Words for a rule that gives a cell from its two parents, as The Rule and The cRule have.

use solver::puzzles::crule::Rule;

/// What a rule comes to, in words that follow "rule 12". `on` and `off` name the two states.
pub(crate) fn shortcut(rule: Rule, on: &str, off: &str) -> String {
    match rule.0 {
        0 => format!("always gives {off}"),
        1 => format!("gives {on} only when both cells above are {off}"),
        2 => format!("gives {on} only when the cell above left is {off} and the right one is {on}"),
        3 => "gives the opposite of the cell above left".into(),
        4 => format!("gives {on} only when the cell above left is {on} and the right one is {off}"),
        5 => "gives the opposite of the cell above right".into(),
        6 => format!("gives {on} when the two cells above differ"),
        7 => format!("gives {off} only when both cells above are {on}"),
        8 => format!("gives {on} only when both cells above are {on}"),
        9 => format!("gives {on} when the two cells above match"),
        10 => "copies the cell above right".into(),
        11 => {
            format!("gives {off} only when the cell above left is {on} and the right one is {off}")
        }
        12 => "copies the cell above left".into(),
        13 => {
            format!("gives {off} only when the cell above left is {off} and the right one is {on}")
        }
        14 => format!("gives {off} only when both cells above are {off}"),
        _ => format!("always gives {on}"),
    }
}
