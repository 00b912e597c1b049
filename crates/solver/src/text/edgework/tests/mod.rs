mod damaged;
mod editing;
mod reading;
mod sayings;

use super::EdgeworkLine;

/// Words and signs in any order, most of them a line's own.
const WORDS: &str = "(G82DR9|ports|seed|strikes|left|no|plates|indicators|Serial|port|DVI|RJ|\\*?BOB|\
                     lit|in|Hidden|Empty|-|[0-9]{1,2}[BHx]?|[0-9]{11}|//|[ =:,\\[\\]()/]| | | |\\PC){0,14}";

/// The canonical line, of text that must have no fault.
fn understood(text: &str) -> String {
    let line = EdgeworkLine::read(text);
    assert_eq!(line.problem(), None, "{text}");
    line.edgework().to_string()
}

fn basics(text: &str) -> String {
    let line = EdgeworkLine::read(text);
    assert_eq!(line.problem(), None, "{text}");
    line.edgework().basics().to_string()
}
