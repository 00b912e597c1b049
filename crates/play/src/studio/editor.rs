//! The changes that the editor's controls and fields make to the rules and the pins.

use super::edit::Edit;
use super::letter_grid::LetterGrid;
use super::quotas;
use super::setup::Setup;
use super::state::StudioState;
use super::words::unreadable;
use solver::color_grid::{Ban, Distribution, Grid, MAX_SETS, MAX_SIDE, Rules, RulesError, Size};
use solver::text::number;
use solver::text::problem::Problem;
use solver::text::prose::capitalised;

/// Each preset's title, in the solver's order.
pub const PRESETS: [&str; 8] = [
    "Grid #2213",
    "First grid",
    "No shared edge",
    "Isolated rectangles, 4 colours",
    "Isolated rectangles, 5 colours",
    "Individual colours",
    "Outside the box",
    "XO",
];

/// A colour or a set is given by its index in the rules.
#[derive(Clone, Debug)]
pub enum Tweak {
    Size(Size),
    AddColor,
    RemoveColor(usize),
    ToggleBan(usize, Ban),
    AddSet(Distribution),
    RemoveSet(usize),
    BlockSize(usize, Size),
    Quota {
        set: usize,
        block: usize,
        color: usize,
        quota: u16,
    },
    EqualShares(usize),
}

impl Tweak {
    /// The edit that changes the rules so, or why they would not be valid.
    pub fn edit(self, rules: &Rules) -> Result<Edit, Problem> {
        match self.apply(rules) {
            Ok(rules) => Ok(Edit::Rules(rules)),
            Err(error) => Err(Problem::new(capitalised(&format!("{error}.")))),
        }
    }

    pub fn make(self, studio: &mut StudioState) -> Result<(), Problem> {
        let edit = self.edit(&studio.setup().rules)?;
        studio.edit([edit]);
        Ok(())
    }

    pub(super) fn apply(self, rules: &Rules) -> Result<Rules, RulesError> {
        let mut size = rules.size();
        let mut colors = rules.color_rules().to_vec();
        let mut sets = rules.sets().to_vec();
        match self {
            Self::Size(new) => {
                quotas::repeat(&mut sets, size, new);
                size = new;
            }
            Self::AddColor => {
                colors.push(rules.spare_color());
                quotas::add_color(&mut sets);
            }
            Self::RemoveColor(place) => {
                colors.remove(place);
                quotas::remove_color(&mut sets, place);
            }
            Self::ToggleBan(place, ban) => {
                let bans = &mut colors[place].bans;
                *bans = if bans.contains(ban) {
                    bans.without(ban)
                } else {
                    bans.with(ban)
                };
            }
            Self::AddSet(set) => sets.push(set),
            Self::RemoveSet(place) => _ = sets.remove(place),
            Self::BlockSize(place, new) => {
                if !matches!(sets[place], Distribution::Blocks { size, .. } if size == new) {
                    sets[place] = Distribution::Blocks {
                        size: new,
                        quotas: None,
                    };
                }
            }
            Self::Quota {
                set,
                block,
                color,
                quota,
            } => {
                quotas::set(&mut sets[set], rules, block, color, quota);
            }
            Self::EqualShares(place) => {
                if let Distribution::Blocks { quotas, .. } = &mut sets[place] {
                    *quotas = None;
                }
            }
        }
        Rules::new(size, colors, sets)
    }
}

pub fn read_rules(text: &str) -> Result<Edit, Problem> {
    let setup = Setup::read(text, "").map_err(Problem::new)?;
    Ok(Edit::Rules(setup.rules))
}

pub fn read_pins(rules: &Rules, text: &str) -> Result<Edit, Problem> {
    let pins =
        Grid::parse(rules, text).map_err(|error| Problem::new(unreadable("pins", &error)))?;
    Ok(Edit::Pins(LetterGrid::of(&pins, rules)))
}

/// Rules that the link got wrong, for as long as they should stay in their field to be put right.
pub fn misspelt_rules(studio: &StudioState) -> Option<String> {
    let text = studio.link.as_ref()?.given("rules")?;
    let can_mend = || {
        text.parse::<Rules>()
            .is_err_and(|error| error != RulesError::TooLong)
    };
    (studio.workspace.is_refusing() && can_mend()).then(|| text.to_owned())
}

/// A size, from the text of its two fields.
pub fn read_size(rows: &str, columns: &str) -> Result<Size, Problem> {
    let side = |what, text| number::read(what, text, 1..=MAX_SIDE as u64).map(|side| side as usize);
    Ok(Size {
        rows: side("The number of rows", rows)?,
        columns: side("The number of columns", columns)?,
    })
}

/// The sets that could be added to the rules, each after its name.
pub fn spare_sets(rules: &Rules) -> Vec<(&'static str, Distribution)> {
    let mut sets = vec![
        ("row", Distribution::Rows),
        ("column", Distribution::Columns),
        ("block", new_blocks(rules)),
        ("ring", Distribution::Rings),
    ];
    sets.retain(|(_, set)| !rules.sets().contains(set) && rules.sets().len() < MAX_SETS);
    sets
}

/// Blocks to start from: the smallest new ones that tile the grid and divide among the colours.
fn new_blocks(rules: &Rules) -> Distribution {
    let grid = rules.size();
    let colors = rules.colors().len();
    let blocks = |size| Distribution::Blocks { size, quotas: None };
    let mut best = grid;
    for rows in (2..=grid.rows).filter(|&rows| grid.rows.is_multiple_of(rows)) {
        for columns in (rows..=grid.columns).filter(|&side| grid.columns.is_multiple_of(side)) {
            let size = Size { rows, columns };
            let fits = size.area().is_multiple_of(colors) && size.area() > colors;
            if fits && size.area() < best.area() && !rules.sets().contains(&blocks(size)) {
                best = size;
            }
        }
    }
    blocks(best)
}
