//! A letter and an ink for each colour of a list. `known` are those of its colours that have both.

use super::list::Entry;
use crate::studio::look::{Ink, Look, Swatch};

fn find<'a>(known: &'a [Swatch], entry: &Entry) -> Option<&'a Swatch> {
    known.iter().find(|swatch| entry.is_named(&swatch.name))
}

/// Each colour's old letter, or else its initial, or else another letter of its name, or else any.
pub(super) fn letters(entries: &[Entry], known: &[Swatch]) -> Vec<char> {
    let old = |entry| find(known, entry).map(|swatch| swatch.letter);
    let mut letters = Vec::from_iter(entries.iter().map(old));
    // Every initial is given out before any later letter.
    for reach in [1, usize::MAX] {
        for (place, entry) in entries.iter().enumerate() {
            let own = entry.name.chars().map(|letter| letter.to_ascii_uppercase());
            let mut wishes = own
                .chain('A'..='Z')
                .take(reach)
                .filter(char::is_ascii_uppercase);
            let free = wishes.find(|&letter| !letters.contains(&Some(letter)));
            letters[place] = letters[place].or(free);
        }
    }
    letters.into_iter().flatten().collect()
}

/// Each colour's given ink, or else its old one, or else a shade of the one that its name calls up,
/// or else a spare. Only given inks can be the same.
pub(super) fn inks(entries: &[Entry], known: &[Swatch], look: &Look) -> Vec<Ink> {
    let given = |entry: &Entry| entry.ink.or(find(known, entry).map(|swatch| swatch.ink));
    let mut inks = Vec::from_iter(entries.iter().map(given));
    for (place, entry) in entries.iter().enumerate() {
        let named = Ink::named(&entry.name).and_then(|ink| {
            ink.shades()
                .into_iter()
                .find(|&shade| !inks.contains(&Some(shade)))
        });
        inks[place] = inks[place].or(named);
    }
    for place in 0..inks.len() {
        let taken = Vec::from_iter(inks.iter().flatten().copied());
        inks[place].get_or_insert_with(|| look.palette.spare_ink(&taken));
    }
    inks.into_iter().flatten().collect()
}
