//! The parts that rules are made of, each with its canonical text.

use std::collections::BTreeMap;
use std::fmt;

use super::color::Bans;
use super::error::RulesError;
use super::rules::Rules;
use super::size::Size;
use super::validate;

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

    /// Whether a grid of this size can be split so.
    pub fn fits(&self, grid: Size) -> bool {
        match self {
            Self::Rows | Self::Columns => true,
            Self::Blocks { size, .. } => {
                grid.rows.is_multiple_of(size.rows) && grid.columns.is_multiple_of(size.columns)
            }
            Self::Rings => grid.rows.is_multiple_of(2) && grid.columns.is_multiple_of(grid.rows),
        }
    }

    /// Whether it can be a [spread](SetRule::is_spread).
    pub fn can_spread(&self) -> bool {
        *self != Self::Rings && !self.has_quotas()
    }
}

/// One of the sets, and what its groups must hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SetRule {
    /// The groups.
    pub distribution: Distribution,
    /// `~`: in place of quotas, a colour's counts in any two groups differ by at most one.
    pub is_spread: bool,
}

impl From<Distribution> for SetRule {
    fn from(distribution: Distribution) -> Self {
        Self {
            distribution,
            is_spread: false,
        }
    }
}

/// How many of the grid's cells have a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Amount {
    /// `=12`.
    Exactly(usize),
    /// `<=12`. A search prefers to use such colours in proportion to their amounts.
    UpTo(usize),
}

impl Amount {
    /// The fewest cells.
    pub fn least(self) -> usize {
        match self {
            Self::Exactly(cells) => cells,
            Self::UpTo(_) => 0,
        }
    }

    /// The most cells.
    pub fn most(self) -> usize {
        let (Self::Exactly(cells) | Self::UpTo(cells)) = self;
        cells
    }

    /// An amount of the same kind, with another number.
    #[must_use]
    pub fn with(self, cells: usize) -> Self {
        match self {
            Self::Exactly(_) => Self::Exactly(cells),
            Self::UpTo(_) => Self::UpTo(cells),
        }
    }
}

/// Colours of which no two different ones may touch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Family {
    /// The colours' letters.
    pub letters: String,
    /// The ways in which they may not touch.
    pub bans: Bans,
}

/// All that rules say, as plain values to change and [build](Self::build) again.
///
/// ```
/// use cellmate::solver::color_grid::{Amount, Rules};
///
/// let rules: Rules = "9x12 N:hv C:hv K:hv".parse()?;
/// let mut parts = rules.parts().clone();
/// parts.amounts.insert('N', Amount::UpTo(20));
/// parts.is_even = true;
/// assert_eq!(parts.build()?.to_string(), "9x12 N:hv<=20 C:hv K:hv even");
/// # Ok::<(), cellmate::solver::color_grid::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RuleParts {
    /// The size of the grid.
    pub size: Size,
    /// Each colour's letter and bans.
    pub colors: Vec<ColorRule>,
    /// The amounts, by the colours' letters.
    pub amounts: BTreeMap<char, Amount>,
    /// Whether the counts of the colours with no amount differ by at most one.
    pub is_even: bool,
    /// Two cells of one colour are more rows apart than this, or more columns. 0 asks nothing.
    pub gap: usize,
    /// The colours that are kept apart.
    pub families: Vec<Family>,
    /// The sets.
    pub sets: Vec<SetRule>,
}

impl RuleParts {
    /// A size and colours, with no other rule.
    pub fn new(size: Size, colors: Vec<ColorRule>) -> Self {
        Self {
            size,
            colors,
            amounts: BTreeMap::new(),
            is_even: false,
            gap: 0,
            families: Vec::new(),
            sets: Vec::new(),
        }
    }

    /// The rules, if the parts are valid. A set or a family that repeats an earlier one is dropped.
    pub fn build(self) -> Result<Rules, RulesError> {
        validate::tidied(self).map(Rules::from_valid)
    }

    /// Takes a colour out, with its amount and its place in any family. Quotas are left as they are.
    pub fn remove_color(&mut self, letter: char) {
        self.colors.retain(|color| color.letter != letter);
        self.amounts.remove(&letter);
        for family in &mut self.families {
            family.letters.retain(|other| other != letter);
        }
        self.families.retain(|family| family.letters.len() > 1);
    }
}

impl fmt::Display for RuleParts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.size)?;
        for color in &self.colors {
            write!(f, " {color}")?;
            if let Some(amount) = self.amounts.get(&color.letter) {
                write!(f, "{amount}")?;
            }
        }
        if self.is_even {
            f.write_str(" even")?;
        }
        if self.gap > 0 {
            write!(f, " gap={}", self.gap)?;
        }
        for family in &self.families {
            write!(f, " {family}")?;
        }
        for set in &self.sets {
            write!(f, " {set}")?;
        }
        Ok(())
    }
}

impl fmt::Display for ColorRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter)?;
        write_bans(f, self.bans, Bans::default())
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "apart={}", self.letters)?;
        write_bans(f, self.bans, Bans::EDGES)
    }
}

/// Writes nothing for the bans that go without saying.
fn write_bans(f: &mut fmt::Formatter<'_>, bans: Bans, usual: Bans) -> fmt::Result {
    if bans == usual {
        return Ok(());
    }
    f.write_str(":")?;
    bans.iter()
        .try_for_each(|ban| write!(f, "{}", ban.letter()))
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(cells) => write!(f, "={cells}"),
            Self::UpTo(cells) => write!(f, "<={cells}"),
        }
    }
}

impl fmt::Display for SetRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.is_spread { "~" } else { "" };
        write!(f, "{mark}{}", self.distribution)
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
