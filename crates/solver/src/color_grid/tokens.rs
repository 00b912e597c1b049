//! Splits the text of rules into one word for each part, joining what spaces and commas took apart.

pub(super) const TIMES: [char; 3] = ['x', 'X', '×'];
/// What can start an amount. Those that mean nothing are here so that they get an amount's error.
pub(super) const SIGNS: [char; 5] = ['=', '<', '≤', '>', '≥'];

/// Whether a character only parts words. Pasted text often carries the invisible ones.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '\u{200b}' | '\u{feff}')
}

pub(super) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut rest = text;
    loop {
        let start = rest.trim_start_matches(is_separator);
        let separator = &rest[..rest.len() - start.len()];
        let (piece, after) = start.split_at(start.find(is_separator).unwrap_or(start.len()));
        if piece.is_empty() {
            return words;
        }
        let joint = words
            .last()
            .and_then(|word| joint(word, separator, piece, start));
        match (words.last_mut(), joint) {
            (Some(word), Some(joint)) => word.extend([joint, piece]),
            _ => words.push(piece.to_owned()),
        }
        rest = after;
    }
}

/// What joins a word to the piece after a separator, if that continues it. `next` is all the text from there.
fn joint(word: &str, separator: &str, piece: &str, next: &str) -> Option<&'static str> {
    let after_number = word.ends_with(is_digit);
    let has_amount = word.contains(SIGNS) && word.chars().nth(1).is_some_and(is_mark);
    let before_times = after_number && !has_amount && starts_with_times(next);
    let after_times = word
        .strip_suffix(TIMES)
        .is_some_and(|rows| rows.ends_with(is_digit));
    let at_mark = word.ends_with(is_mark) || next.starts_with(is_mark) || word == "~";
    let lists_numbers = after_number && (has_amount || word.contains(':'));

    if separator.contains(';') {
        None
    } else if lists_numbers && starts_with_number(next) {
        // The numbers are quotas or thousands, unless the next one begins a size.
        let is_size = starts_with_times(next.trim_start_matches(is_digit).trim_start());
        (!is_size).then_some(",")
    } else if separator.contains(',') {
        continues_family(word, separator, piece).then_some(",")
    } else {
        (at_mark || before_times || after_times && starts_with_number(next)).then_some("")
    }
}

/// Whether a lone letter after a comma is of the family, as in `apart=N, C`. In `apart=NC, B` the
/// family is whole, and the letter is a colour.
fn continues_family(word: &str, separator: &str, piece: &str) -> bool {
    let Some((name, letters)) = word.split_once('=') else {
        return false;
    };
    let is_lone_letter = piece.split(':').next().is_some_and(|name| name.len() == 1);
    let is_list = letters.len() == 1 || letters.contains(',') || separator == ",";
    name.eq_ignore_ascii_case("apart") && !letters.contains(':') && is_lone_letter && is_list
}

fn is_mark(character: char) -> bool {
    SIGNS.contains(&character) || matches!(character, ':' | '/')
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn starts_with_number(text: &str) -> bool {
    text.trim_start().starts_with(is_digit)
}

fn starts_with_times(text: &str) -> bool {
    text.strip_prefix(TIMES).is_some_and(starts_with_number)
}
