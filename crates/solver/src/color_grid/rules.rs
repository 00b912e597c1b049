//! The rules of a grid as validated values, and their canonical text.

use std::fmt;

use super::color::{Ban, Bans, Color, ColorSet, MAX_COLORS};
use super::size::Size;

/// The most rows, and the most columns, that a grid may have.
pub const MAX_SIDE: usize = 128;
pub(super) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
/// The most distribution sets that rules may have.
pub const MAX_SETS: usize = 8;
/// The most characters in the text of rules or of a grid.
pub const MAX_TEXT: usize = 40_000;

/// What the rules say about one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ColorRule {
    /// The capital letter that stands for the colour.
    pub letter: char,
    /// How the colour may not touch itself.
    pub bans: Bans,
}

/// A set: a way to split the grid into groups, each of which must hold its quota of each colour.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Distribution {
    /// Each row.
    Rows,
    /// Each column.
    Columns,
    /// Rectangles that tile the grid.
    Blocks {
        /// The size of one block.
        size: Size,
        /// The quota of each colour, for each block in reading order. `None` means equal shares.
        quotas: Option<Vec<Vec<u16>>>,
    },
    /// Centred rectangles of the grid's own shape, each less the one inside it.
    Rings,
}

impl Distribution {
    /// Whether its quotas are written out, as opposed to being equal shares.
    pub fn has_quotas(&self) -> bool {
        matches!(
            self,
            Self::Blocks {
                quotas: Some(_),
                ..
            }
        )
    }
}

/// Why rules cannot be read or built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text has, or would have, more than [`MAX_TEXT`] characters.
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
}

/// A size, colours with their bans, and distribution sets. Valid rules may still have no grid.
///
/// `Display` writes the canonical text. `FromStr` reads it, looser forms of it, and presets' names.
///
/// | Part   | Text                                     | Meaning                             |
/// | ------ | ---------------------------------------- | ----------------------------------- |
/// | Size   | `16x32`                                  | Rows, then columns                  |
/// | Colour | `R`, `R:hc`                              | A letter, and any [bans](Ban)       |
/// | Set    | `rows`, `columns`, `rings`, `blocks=4x4` | [Groups](Distribution) share evenly |
/// | Set    | `blocks=2x2:1,3/3,1`                     | Each block has its list of quotas   |
///
/// ```
/// use cellmate::solver::color_grid::Rules;
///
/// let rules: Rules = "4 x 8, r:CH, b, cols".parse()?;
/// assert_eq!(rules.to_string(), "4x8 R:hc B columns");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    colors: Vec<ColorRule>,
    sets: Vec<Distribution>,
    islands: ColorSet,
}

impl Rules {
    /// Builds rules from their parts, if those are valid.
    ///
    /// A set that exactly repeats an earlier one is dropped.
    pub fn new(
        size: Size,
        colors: Vec<ColorRule>,
        sets: Vec<Distribution>,
    ) -> Result<Self, RulesError> {
        if !(1..=MAX_SIDE).contains(&size.rows) || !(1..=MAX_SIDE).contains(&size.columns) {
            return Err(RulesError::SizeOutOfRange(size.to_string()));
        }
        validate_colors(&colors)?;
        let mut rules = Self {
            size,
            colors,
            sets: Vec::new(),
            islands: ColorSet::default(),
        };
        let is_island = |&color: &Color| rules.bans(color).contains(Ban::Island);
        rules.islands = rules.colors().filter(is_island).collect();
        for set in sets {
            rules.validate_set(&set)?;
            if !rules.sets.contains(&set) {
                rules.sets.push(set);
            }
            if rules.sets.len() > MAX_SETS {
                return Err(RulesError::TooManySets);
            }
        }
        // Whatever can be built can then be shared as text and read back.
        if rules.to_string().len() > MAX_TEXT {
            return Err(RulesError::TooLong);
        }
        Ok(rules)
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The colours, in order.
    pub fn colors(&self) -> impl ExactSizeIterator<Item = Color> + Clone + use<> {
        (0..self.colors.len() as u8).map(Color)
    }

    /// Each colour's letter and bans, by [`Color::index`].
    pub fn color_rules(&self) -> &[ColorRule] {
        &self.colors
    }

    /// The colour that a letter of either case stands for.
    pub fn color_of(&self, letter: char) -> Option<Color> {
        let letter = letter.to_ascii_uppercase();
        self.colors().find(|&color| self.letter(color) == letter)
    }

    /// The letter of one of its colours.
    pub fn letter(&self, color: Color) -> char {
        self.colors[color.index()].letter
    }

    /// One more colour, with no bans. It takes the first free letter, in the presets' order.
    pub fn spare_color(&self) -> ColorRule {
        let is_free = |&letter: &char| self.color_of(letter).is_none();
        ColorRule {
            letter: "RYBPGOTW".chars().find(is_free).unwrap_or('Z'),
            bans: Bans::default(),
        }
    }

    /// The distribution sets, in the order given.
    pub fn sets(&self) -> &[Distribution] {
        &self.sets
    }

    /// A colour's bans as they are written, whether or not one covers another.
    pub fn written_bans(&self, color: Color) -> Bans {
        self.colors[color.index()].bans
    }

    /// A colour's bans, less any that the others cover.
    pub(super) fn bans(&self, color: Color) -> Bans {
        self.written_bans(color).essential()
    }

    /// The colours whose island ban no corner ban covers.
    pub(super) fn islands(&self) -> ColorSet {
        self.islands
    }

    fn validate_set(&self, set: &Distribution) -> Result<(), RulesError> {
        let grid = self.size;
        match set {
            Distribution::Blocks { size, quotas } => self.validate_blocks(*size, quotas.as_deref()),
            Distribution::Rings
                if !grid.rows.is_multiple_of(2) || !grid.columns.is_multiple_of(grid.rows) =>
            {
                Err(RulesError::RingsDoNotFit(grid))
            }
            _ => Ok(()),
        }
    }

    fn validate_blocks(&self, block: Size, quotas: Option<&[Vec<u16>]>) -> Result<(), RulesError> {
        let grid = self.size;
        if !grid.rows.is_multiple_of(block.rows) || !grid.columns.is_multiple_of(block.columns) {
            return Err(RulesError::BlocksDoNotTile { block, grid });
        }
        let Some(lists) = quotas else { return Ok(()) };
        let blocks = grid.area() / block.area();
        let colors = self.colors.len();
        if lists.len() != blocks {
            return Err(RulesError::QuotaListCount {
                block,
                blocks,
                lists: lists.len(),
            });
        }
        if let Some(quota) = lists
            .iter()
            .flatten()
            .find(|&&quota| usize::from(quota) > MAX_CELLS)
        {
            return Err(RulesError::BadQuota(quota.to_string()));
        }
        match lists.iter().position(|list| list.len() != colors) {
            Some(block) => Err(RulesError::QuotaCount {
                block,
                colors,
                quotas: lists[block].len(),
            }),
            None => Ok(()),
        }
    }
}

fn validate_colors(colors: &[ColorRule]) -> Result<(), RulesError> {
    if !(2..=MAX_COLORS).contains(&colors.len()) {
        return Err(RulesError::ColorCount(colors.len()));
    }
    for (index, &ColorRule { letter, .. }) in colors.iter().enumerate() {
        if !letter.is_ascii_uppercase() {
            return Err(RulesError::BadLetter(letter));
        }
        if colors[..index].iter().any(|other| other.letter == letter) {
            return Err(RulesError::RepeatedLetter(letter));
        }
    }
    Ok(())
}

impl fmt::Display for ColorRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter)?;
        if self.bans != Bans::default() {
            f.write_str(":")?;
        }
        for ban in self.bans.iter() {
            write!(f, "{}", ban.letter())?;
        }
        Ok(())
    }
}

impl fmt::Display for Distribution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rows => f.write_str("rows"),
            Self::Columns => f.write_str("columns"),
            Self::Rings => f.write_str("rings"),
            Self::Blocks { size, quotas } => {
                write!(f, "blocks={size}")?;
                let mut separator = ':';
                for list in quotas.iter().flatten() {
                    for quota in list {
                        write!(f, "{separator}{quota}")?;
                        separator = ',';
                    }
                    separator = '/';
                }
                Ok(())
            }
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.size)?;
        for color in &self.colors {
            write!(f, " {color}")?;
        }
        for set in &self.sets {
            write!(f, " {set}")?;
        }
        Ok(())
    }
}
