//! What stands for each colour in a chart: the initials of its name, or else a number.

use crate::studio::scene::Scene;

/// A symbol for each colour, of one or two characters.
pub(super) fn symbols(scene: &Scene) -> Vec<String> {
    let numbers = (1..=scene.rules.colors().len()).map(|number| number.to_string());
    initials(scene)
        .filter(|_| !scene.look.prefers_numbers)
        .unwrap_or_else(|| numbers.collect())
}

/// None if a colour has no name, since a letter of the rules says nothing of it, or if the names
/// are too alike.
pub fn initials(scene: &Scene) -> Option<Vec<String>> {
    let Scene { rules, look, .. } = scene;
    let name = |color| {
        let letter = rules.letter(color);
        let name = look.given_name(letter).or(look.hue(letter))?;
        let words = name.split(|character: char| !character.is_alphanumeric());
        let words = words.filter(|word| !word.is_empty());
        Some(words.map(|word| word.chars().collect()).collect())
    };
    let names: Vec<Vec<Vec<char>>> = rules.colors().map(name).collect::<Option<_>>()?;
    let initial = |words: &Vec<Vec<char>>| capital(*words.first()?.first()?);
    let firsts: Vec<char> = names.iter().map(initial).collect::<Option<_>>()?;

    let mut symbols = Vec::<String>::new();
    for (words, first) in names.iter().zip(&firsts) {
        let is_alone = firsts.iter().filter(|&other| other == first).count() == 1;
        let is_free = |symbol: &String| {
            let lower = symbol.to_lowercase();
            symbols.iter().all(|other| other.to_lowercase() != lower)
        };
        let symbol = if is_alone {
            first.to_string()
        } else {
            let pairs = second_letters(words).map(|second| format!("{first}{second}"));
            pairs.into_iter().find(is_free)?
        };
        symbols.push(symbol);
    }
    Some(symbols)
}

/// The later words' initials, as in LB for light blue, and then the last word's other letters.
fn second_letters(words: &[Vec<char>]) -> impl Iterator<Item = char> {
    let initials = words[1..].iter().filter_map(|word| capital(word[0]));
    let rest = words.last().into_iter().flat_map(|word| &word[1..]);
    initials.chain(rest.filter_map(|letter| letter.to_lowercase().next()))
}

/// A figure is no initial: "310 Black" and "3 Ply" would get symbols that look like their numbers.
fn capital(letter: char) -> Option<char> {
    letter
        .to_uppercase()
        .next()
        .filter(|_| letter.is_alphabetic())
}
