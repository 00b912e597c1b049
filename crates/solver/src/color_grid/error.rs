//! Why rules cannot be read or built.

use super::color::MAX_COLORS;
use super::rules::{MAX_GAP, MAX_SETS, MAX_SIDE};
use super::size::Size;

/// Why rules cannot be read or built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text has, or would have, more than [`MAX_TEXT`](super::MAX_TEXT) characters.
    #[error("the rules are longer than the limit of 40,000 characters")]
    TooLong,
    /// The text gives no size.
    #[error("the rules need a size, such as 16x32")]
    NoSize,
    /// The text gives a second size.
    #[error("“{0}” is a second size")]
    SecondSize(String),
    /// A side is 0 or more than [`MAX_SIDE`].
    #[error("“{0}” is outside the limit of 1 to {MAX_SIDE} rows and 1 to {MAX_SIDE} columns")]
    SizeOutOfRange(String),
    /// A word is not part of the language.
    #[error("“{0}” is not a size, a colour, a set or a preset")]
    UnknownWord(String),
    /// A colour has a ban that does not exist.
    #[error("“{0}” has a ban other than h, v, c and i")]
    UnknownBan(String),
    /// A set of blocks has no readable size.
    #[error("“{0}” needs the size of a block, as in blocks=4x8")]
    NoBlockSize(String),
    /// A quota is not a number of cells.
    #[error("the quota “{0}” is not a whole number of cells that a grid can hold")]
    BadQuota(String),
    /// There are too few or too many colours.
    #[error("the rules need 2 to {MAX_COLORS} colours, and have {0}")]
    ColorCount(usize),
    /// A colour's letter is not a capital.
    #[error("the colour “{0}” is not a capital letter from A to Z")]
    BadLetter(char),
    /// Two colours have the same letter.
    #[error("two colours have the letter “{0}”")]
    RepeatedLetter(char),
    /// There are more than [`MAX_SETS`] different sets.
    #[error("the rules have more than the limit of {MAX_SETS} sets")]
    TooManySets,
    /// The grid cannot be cut into whole blocks.
    #[error("blocks of {block} do not tile a grid of {grid}")]
    BlocksDoNotTile {
        /// The size of a block.
        block: Size,
        /// The size of the grid.
        grid: Size,
    },
    /// The lists of quotas are not one for each block.
    #[error("there are {blocks} blocks of {block}, but quotas for {lists}")]
    QuotaListCount {
        /// The size of a block.
        block: Size,
        /// The number of blocks.
        blocks: usize,
        /// The number of lists of quotas.
        lists: usize,
    },
    /// A block's quotas are not one for each colour.
    #[error("block {} needs {colors} quotas, one for each colour, and has {quotas}", block + 1)]
    QuotaCount {
        /// The block's place in reading order, from 0.
        block: usize,
        /// The number of colours.
        colors: usize,
        /// The number of quotas.
        quotas: usize,
    },
    /// The grid has no rings.
    #[error("rings need an even height that divides the width, which {0} does not have")]
    RingsDoNotFit(Size),
    /// A colour's amount is not a number of cells, or is over [`MAX_AMOUNT`](super::MAX_AMOUNT).
    #[error("“{0}” needs a whole number of cells, up to 1,000,000, as in N:hv=12 or N:hv<=12")]
    BadAmount(String),
    /// The gap is out of range.
    #[error("“{0}” needs a number from 1 to {MAX_GAP}, as in gap=2")]
    BadGap(String),
    /// The text gives two gaps that differ.
    #[error("“{0}” is a second gap")]
    SecondGap(String),
    /// A family has fewer than two colours.
    #[error("“{0}” needs the letters of two or more colours, written together as in apart=NC")]
    SmallFamily(String),
    /// A family has no ban, or one that only a single colour can have.
    #[error("“{0}” can keep colours apart only by h, v and c")]
    BadFamilyBan(String),
    /// A family or an amount names a colour that the rules lack.
    #[error("“{part}” has the letter “{letter}”, which is not one of the colours")]
    UnknownLetter {
        /// The part of the rules, as text.
        part: String,
        /// The letter.
        letter: char,
    },
    /// A set that cannot be a spread is marked as one.
    #[error("“{0}” can't be spread: ~ goes with rows, columns, and blocks that have no quotas")]
    BadSpread(String),
}

/// The start of a word, as far as an error message has room for it.
pub(super) fn excerpt(word: &str) -> String {
    match word.char_indices().nth(32) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    }
}
