//! Words for a rule that gives a cell from its two parents, as The Rule and The cRule have.

use solver::puzzles::crule::Rule;

/// What a rule comes to, in words that follow "rule 12". `on` and `off` name the two states.
pub(crate) fn shortcut(rule: Rule, on: &str, off: &str) -> String {
    match rule.0 {
        0 => format!("always gives {off}"),
        1 => format!("gives {on} only under two parents that are {off}"),
        2 => format!("gives {on} only where the left parent is {off} and the right is {on}"),
        3 => "gives the opposite of the left parent".into(),
        4 => format!("gives {on} only where the left parent is {on} and the right is {off}"),
        5 => "gives the opposite of the right parent".into(),
        6 => format!("gives {on} where the parents differ"),
        7 => format!("gives {off} only under two parents that are {on}"),
        8 => format!("gives {on} only under two parents that are {on}"),
        9 => format!("gives {on} where the parents match"),
        10 => "copies the right parent".into(),
        11 => format!("gives {off} only where the left parent is {on} and the right is {off}"),
        12 => "copies the left parent".into(),
        13 => format!("gives {off} only where the left parent is {off} and the right is {on}"),
        14 => format!("gives {off} only under two parents that are {off}"),
        _ => format!("always gives {on}"),
    }
}
