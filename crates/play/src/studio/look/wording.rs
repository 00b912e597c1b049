//! The player's own words: a colour's name, or a title.

use solver::text::problem::Problem;

/// The words with one space between each two. `what` names the text, if it is too long.
pub(super) fn one_line(text: &str, what: &str, longest: usize) -> Result<String, Problem> {
    Problem::unless_within(longest, what, text.trim())?;
    // An SVG with any of these in it is not well formed.
    let is_gap = |character: char| {
        character.is_whitespace()
            || character.is_control()
            || "\u{fffe}\u{ffff}".contains(character)
    };
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    Ok(words.join(" "))
}

/// A name to put among other text. One that runs from right to left would draw the numbers and the
/// names beside it into its own order, so it goes between Unicode's isolates.
pub fn isolated(name: &str) -> String {
    let runs_leftwards = |character| {
        matches!(
            character,
            '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}' | '\u{200f}' | '\u{202b}' | '\u{202e}'
        )
    };
    if name.chars().any(runs_leftwards) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.to_owned()
    }
}
