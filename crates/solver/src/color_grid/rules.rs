//! The rules of a grid, known to be valid.

use std::fmt;

use super::color::{Ban, Bans, Color, ColorSet, MAX_CLASSIC_COLORS};
use super::error::RulesError;
use super::parts::{Amount, ColorRule, Distribution, Family, RuleParts, SetRule};
use super::size::Size;

/// The most rows, and the most columns, that a grid may have.
pub const MAX_SIDE: usize = 128;
pub(super) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
/// The most distribution sets that rules may have.
pub const MAX_SETS: usize = 8;
/// The most characters in the text of rules or of a grid.
pub const MAX_TEXT: usize = 40_000;
/// The largest amount of a colour.
pub const MAX_AMOUNT: usize = 1_000_000;
/// The widest gap.
pub const MAX_GAP: usize = 4;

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
/// With any of the next parts, or more than [`MAX_CLASSIC_COLORS`] colours, the rules are a *layout*.
///
/// | Part   | Text                        | Meaning                                              |
/// | ------ | --------------------------- | ---------------------------------------------------- |
/// | Amount | `N:hv=12`, `N<=12`          | The grid has exactly so many cells of it, or at most |
/// | Even   | `even`                      | Colours with no amount differ by at most one cell    |
/// | Gap    | `gap=2`                     | Cells of one colour are over 2 rows or columns apart |
/// | Family | `apart=NCB`, `apart=NC:hvc` | No two of these touch; by default, along an edge     |
/// | Spread | `~rows`, `~blocks=3x4`      | A colour's counts in two groups differ by at most 1  |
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
    parts: RuleParts,
    // The rest follows from the parts.
    distributions: Vec<Distribution>,
    islands: ColorSet,
}

impl Rules {
    /// Builds rules from their parts, if those are valid. [`RuleParts`] has those of a layout too.
    ///
    /// A set that exactly repeats an earlier one is dropped.
    pub fn new(
        size: Size,
        colors: Vec<ColorRule>,
        sets: Vec<Distribution>,
    ) -> Result<Self, RulesError> {
        let mut parts = RuleParts::new(size, colors);
        parts.sets = sets.into_iter().map(SetRule::from).collect();
        parts.build()
    }

    pub(super) fn from_valid(parts: RuleParts) -> Self {
        let distributions = parts.sets.iter().map(|set| set.distribution.clone());
        let mut rules = Self {
            distributions: distributions.collect(),
            parts,
            islands: ColorSet::default(),
        };
        let is_island = |&color: &Color| rules.bans(color).contains(Ban::Island);
        rules.islands = rules.colors().filter(is_island).collect();
        rules
    }

    /// All that the rules say.
    pub fn parts(&self) -> &RuleParts {
        &self.parts
    }

    /// The rules after a change, if that leaves them valid and is one.
    pub(super) fn changed(&self, change: impl FnOnce(&mut RuleParts)) -> Option<Self> {
        let mut parts = self.parts.clone();
        change(&mut parts);
        parts.build().ok().filter(|new| new != self)
    }

    /// Whether they go beyond Osborne's: in their colours, or by any of a layout's parts.
    pub fn is_layout(&self) -> bool {
        let parts = &self.parts;
        parts.colors.len() > MAX_CLASSIC_COLORS
            || !parts.amounts.is_empty()
            || parts.is_even
            || parts.gap > 0
            || !parts.families.is_empty()
            || parts.sets.iter().any(|set| set.is_spread)
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.parts.size
    }

    /// The colours, in order.
    pub fn colors(&self) -> impl ExactSizeIterator<Item = Color> + Clone + use<> {
        (0..self.parts.colors.len() as u8).map(Color)
    }

    /// Each colour's letter and bans, by [`Color::index`].
    pub fn color_rules(&self) -> &[ColorRule] {
        &self.parts.colors
    }

    /// The colour that a letter of either case stands for.
    pub fn color_of(&self, letter: char) -> Option<Color> {
        let letter = letter.to_ascii_uppercase();
        self.colors().find(|&color| self.letter(color) == letter)
    }

    /// The letter of one of its colours.
    pub fn letter(&self, color: Color) -> char {
        self.parts.colors[color.index()].letter
    }

    /// One more colour, with no bans. It takes the first free letter, in the presets' order.
    pub fn spare_color(&self) -> ColorRule {
        let is_free = |&letter: &char| self.color_of(letter).is_none();
        let mut letters = "RYBPGOTW".chars().chain('A'..='Z');
        ColorRule {
            letter: letters.find(is_free).unwrap_or('Z'),
            bans: Bans::default(),
        }
    }

    /// The distribution sets, in the order given. [`Rules::parts`] tells which are spreads.
    pub fn sets(&self) -> &[Distribution] {
        &self.distributions
    }

    /// A colour's bans as they are written, whether or not one covers another.
    pub fn written_bans(&self, color: Color) -> Bans {
        self.parts.colors[color.index()].bans
    }

    /// A colour's bans, less an island ban that its corner ban or the gap covers.
    pub(super) fn bans(&self, color: Color) -> Bans {
        let bans = self.written_bans(color).essential();
        if self.parts.gap > 0 {
            bans.without(Ban::Island)
        } else {
            bans
        }
    }

    /// The colours whose island ban no corner ban covers.
    pub(super) fn islands(&self) -> ColorSet {
        self.islands
    }

    /// A colour's amount, if it has one.
    pub fn amount(&self, color: Color) -> Option<Amount> {
        self.parts.amounts.get(&self.letter(color)).copied()
    }

    /// The most cells that the amounts can fill. `None` if some colour has no amount.
    pub fn stock(&self) -> Option<usize> {
        let most = |color| self.amount(color).map(Amount::most);
        self.colors().map(most).sum()
    }

    /// The cells that the exact amounts take.
    pub(super) fn committed(&self) -> usize {
        self.parts
            .amounts
            .values()
            .map(|amount| amount.least())
            .sum()
    }

    /// The colours that take even shares.
    pub fn even_colors(&self) -> ColorSet {
        let is_even = |&color: &Color| self.parts.is_even && self.amount(color).is_none();
        self.colors().filter(is_even).collect()
    }

    /// The colours of one of its families.
    pub fn members(&self, family: &Family) -> ColorSet {
        let letters = family.letters.chars();
        letters.filter_map(|letter| self.color_of(letter)).collect()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts.fmt(f)
    }
}
