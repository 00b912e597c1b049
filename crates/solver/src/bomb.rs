//! A bomb's serial number, and the short form of its edgework.

use std::fmt::{self, Write};
use std::str::FromStr;

use rand::RngExt;

use crate::random::Random;

/// A serial number: two letters or digits, a digit, two letters and a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Serial([u8; 6]);

/// Why some text is not a serial number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SerialError {
    /// The text has this many characters instead of six.
    #[error("it needs 6 characters and has {0}")]
    Length(usize),
    /// A character is of the wrong kind.
    #[error("character {position} must be {expected}")]
    #[non_exhaustive]
    Character {
        /// Which character, counted from 1.
        position: usize,
        /// What belongs there.
        expected: &'static str,
    },
}

const EITHER: (&str, &[u8]) = (
    "a letter or a digit",
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
);
const DIGIT: (&str, &[u8]) = ("a digit", EITHER.1.split_at(10).0);
const LETTER: (&str, &[u8]) = ("a letter", EITHER.1.split_at(10).1);
const SHAPE: [(&str, &[u8]); 6] = [EITHER, EITHER, DIGIT, LETTER, LETTER, DIGIT];
const UNUSED_LETTERS: &[u8] = b"OY";

impl Serial {
    /// A serial number as the game draws it.
    pub fn draw(random: &mut Random) -> Self {
        Self(SHAPE.map(|(_, allowed)| {
            loop {
                let character = allowed[random.random_range(0..allowed.len() as u32) as usize];
                if !UNUSED_LETTERS.contains(&character) {
                    break character;
                }
            }
        }))
    }

    /// The values of its digits, in order.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        let digits = self.0.into_iter().filter(u8::is_ascii_digit);
        digits.map(|digit| digit - b'0')
    }

    pub(crate) fn letters(self) -> impl Iterator<Item = char> {
        self.0
            .into_iter()
            .filter(u8::is_ascii_alphabetic)
            .map(char::from)
    }

    /// The third character, which is always a digit.
    pub fn third(self) -> u8 {
        self.0[2] - b'0'
    }

    /// The serial numbers that have any character at one place, and are otherwise this one.
    pub fn varied_at(self, place: usize) -> impl Iterator<Item = Self> {
        SHAPE[place].1.iter().map(move |&character| {
            let mut other = self;
            other.0[place] = character;
            other
        })
    }

    /// The serial numbers that differ from this one in one character at most.
    pub(crate) fn misheard(self) -> impl Iterator<Item = Self> {
        (0..SHAPE.len()).flat_map(move |place| self.varied_at(place))
    }

    /// The letters that the game never prints, each with its position counted from 1.
    pub(crate) fn unused_letters(self) -> impl Iterator<Item = (usize, char)> {
        (1..)
            .zip(self.0)
            .filter(|(_, character)| UNUSED_LETTERS.contains(character))
            .map(|(position, character)| (position, character.into()))
    }
}

impl FromStr for Serial {
    type Err = SerialError;

    fn from_str(text: &str) -> Result<Self, SerialError> {
        let length = text.chars().count();
        if length != SHAPE.len() {
            return Err(SerialError::Length(length));
        }
        let mut serial = [0; 6];
        for (index, character) in text.chars().enumerate() {
            let (expected, allowed) = SHAPE[index];
            let position = index + 1;
            serial[index] = u8::try_from(character.to_ascii_uppercase())
                .ok()
                .filter(|byte| allowed.contains(byte))
                .ok_or(SerialError::Character { position, expected })?;
        }
        Ok(Self(serial))
    }
}

impl fmt::Display for Serial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|&byte| f.write_char(byte.into()))
    }
}

/// The short form of an [`Edgework`](crate::edgework::Edgework), as the page's `data-bomb` has it.
/// It is written like `G82DR9 ports=11 seed=62995276`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bomb {
    /// The serial number.
    pub serial: Option<Serial>,
    /// The number of ports, over all plates.
    pub ports: Option<u32>,
    /// The rule seed. Without one, a bomb follows the default rules, as it does with seed 1.
    pub rule_seed: Option<i32>,
}

impl Bomb {
    /// The rule seed, if it changes any rules.
    pub(crate) fn unusual_seed(&self) -> Option<i32> {
        self.rule_seed.filter(|&seed| seed != 1)
    }
}

impl fmt::Display for Bomb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces = [
            self.serial.map(|serial| serial.to_string()),
            self.ports.map(|ports| format!("ports={ports}")),
            self.unusual_seed().map(|seed| format!("seed={seed}")),
        ];
        f.write_str(&pieces.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}
