//! The changes that the editor's controls make to rules.

use super::look::HUES;
use crate::play::prose::capitalised;
use crate::solver::color_grid::{Ban, Bans, ColorRule, Distribution, Rules, Size};

/// Each preset's title, in the solver's order.
pub(crate) const PRESETS: [&str; 8] = [
    "Grid #2213",
    "First grid",
    "No shared edge",
    "Isolated rectangles, 4 colours",
    "Isolated rectangles, 5 colours",
    "Individual colours",
    "Outside the box",
    "XO",
];

/// Colours and sets go by their places.
#[derive(Clone, Debug)]
pub(crate) enum Tweak {
    Size(Size),
    AddColor,
    RemoveColor(usize),
    ToggleBan(usize, Ban),
    AddSet(Distribution),
    RemoveSet(usize),
    BlockSize(usize, Size),
    /// The quotas of a set of blocks, as the rules write them. None at all are equal shares.
    Quotas(usize, String),
}

impl Tweak {
    /// The text of the changed rules, or why they would not be valid.
    pub(crate) fn apply(self, rules: &Rules) -> Result<String, String> {
        let (mut size, mut colors) = (rules.size(), rules.color_rules().to_vec());
        let mut sets = rules.sets().to_vec();
        let mut own_quotas = None;
        match self {
            Self::Size(new) => size = new,
            Self::AddColor => {
                let unused = HUES.iter().find(|hue| rules.color_of(hue.0).is_none());
                colors.push(ColorRule {
                    letter: unused.map_or('Z', |hue| hue.0),
                    bans: Bans::default(),
                });
            }
            Self::RemoveColor(place) => _ = colors.remove(place),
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
            Self::BlockSize(place, size) => {
                sets[place] = Distribution::Blocks { size, quotas: None }
            }
            Self::Quotas(place, text) => own_quotas = Some((place, text)),
        }
        // Quotas are one for each block and colour, so they cannot outlive a change of either.
        let keeps_quotas = size == rules.size() && colors.len() == rules.colors().len();
        let mut text = size.to_string();
        for color in colors {
            text += &format!(" {color}");
        }
        for (place, set) in sets.iter().enumerate() {
            let own = own_quotas
                .as_ref()
                .filter(|own| own.0 == place)
                .map(|own| own.1.trim());
            text += &match (set, own.or((!keeps_quotas).then_some(""))) {
                (Distribution::Blocks { size, .. }, Some("")) => format!(" blocks={size}"),
                (Distribution::Blocks { size, .. }, Some(own)) => format!(" blocks={size}:{own}"),
                _ => format!(" {set}"),
            };
        }
        match text.parse::<Rules>() {
            Ok(rules) => Ok(rules.to_string()),
            Err(error) => Err(capitalised(&format!("{error}."))),
        }
    }
}

/// Blocks to start from: the smallest new ones that tile the grid and divide among the colours.
pub(crate) fn new_blocks(rules: &Rules) -> Distribution {
    let (grid, colors) = (rules.size(), rules.colors().len());
    let blocks = |size| Distribution::Blocks { size, quotas: None };
    let mut best = grid;
    for rows in (2..=grid.rows).filter(|&rows| grid.rows.is_multiple_of(rows)) {
        for columns in (rows..=grid.columns).filter(|&own| grid.columns.is_multiple_of(own)) {
            let size = Size { rows, columns };
            let fits = size.area().is_multiple_of(colors) && size.area() > colors;
            if fits && size.area() < best.area() && !rules.sets().contains(&blocks(size)) {
                best = size;
            }
        }
    }
    blocks(best)
}
