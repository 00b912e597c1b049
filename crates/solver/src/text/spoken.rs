//! Letters and numbers, as they are said aloud.

/// The spellings of each letter in the NATO alphabet.
pub(crate) const LETTERS: [&str; 26] = [
    "alpha alfa",
    "bravo",
    "charlie",
    "delta",
    "echo",
    "foxtrot",
    "golf",
    "hotel",
    "india",
    "juliet juliett",
    "kilo",
    "lima",
    "mike",
    "november",
    "oscar",
    "papa",
    "quebec",
    "romeo",
    "sierra",
    "tango",
    "uniform",
    "victor",
    "whiskey whisky",
    "x-ray xray",
    "yankee",
    "zulu",
];

/// The spellings of each number, from 0.
pub(crate) const NUMBERS: [&str; 16] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine niner",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
];

/// `spellings` are separated by spaces.
pub(crate) fn is_any(word: &str, spellings: &str) -> bool {
    let mut spellings = spellings.split(' ');
    spellings.any(|spelling| spelling.eq_ignore_ascii_case(word))
}

pub(crate) fn letter(word: &str) -> Option<char> {
    let mut letters = ('A'..).zip(LETTERS);
    letters.find_map(|(letter, spellings)| is_any(word, spellings).then_some(letter))
}

pub(crate) fn number(word: &str) -> Option<u32> {
    let mut numbers = (0..).zip(NUMBERS);
    numbers.find_map(|(number, spellings)| is_any(word, spellings).then_some(number))
}
