//! Full-width characters, as Chinese and Japanese keyboards type them.

/// How far the full-width forms are from the ASCII characters that they stand for.
const OFFSET: u32 = 0xFEE0;

/// The ASCII character that a full-width one stands for. Any other is left as it is.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - OFFSET).unwrap_or(character),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        _ => character,
    }
}

/// The text, with full-width characters turned into their ASCII forms.
pub fn narrowed(text: &str) -> String {
    text.chars().map(narrow).collect()
}
