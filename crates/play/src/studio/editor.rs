//! The changes that the editor's controls and fields make to the rules and the pins.

use super::edit::Edit;
use super::letter_grid::LetterGrid;
use super::quotas;
use super::setup::Setup;
use super::state::StudioState;
use super::words::unreadable;
use solver::color_grid::{
    Amount, Ban, Bans, ColorRule, Distribution, Family, Grid, MAX_AMOUNT, MAX_SETS, MAX_SIDE,
    Preset, Rules, RulesError, SetRule, Size,
};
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

/// The place among [`PRESETS`] of the one that has these rules.
pub fn preset_of(rules: &Rules) -> Option<usize> {
    let mut presets = Preset::ALL.iter();
    presets.position(|preset| preset.rules() == *rules)
}

/// A colour, a family or a set is given by its index in the rules.
#[derive(Clone, Debug)]
pub enum Tweak {
    AddColor,
    RemoveColor(usize),
    ToggleBan(usize, Ban),
    /// Gives every colour the ban, or takes it from all if all have it.
    ToggleSharedBan(Ban),
    Amount(usize, Option<Amount>),
    ToggleEven,
    Gap(usize),
    /// Two colours, by their letters.
    KeepApart([char; 2]),
    ToggleFamilyCorners(usize),
    RemoveFamily(usize),
    AddSet(SetRule),
    RemoveSet(usize),
    ToggleSpread(usize),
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
        self.apply(rules).map(Edit::Revise).map_err(refusal)
    }

    pub fn make(self, studio: &mut StudioState) -> Result<(), Problem> {
        let edit = self.edit(&studio.setup().rules)?;
        studio.edit([edit]);
        Ok(())
    }

    pub(super) fn apply(self, rules: &Rules) -> Result<Rules, RulesError> {
        let mut parts = rules.parts().clone();
        match self {
            Self::AddColor => {
                // In a layout, "no two alike touching" is about the new colour too.
                let bans = if rules.is_layout() {
                    shared_bans(rules)
                } else {
                    Bans::default()
                };
                parts.colors.push(ColorRule {
                    bans,
                    ..rules.spare_color()
                });
                quotas::add_color(&mut parts.sets);
            }
            Self::RemoveColor(place) => {
                parts.remove_color(parts.colors[place].letter);
                quotas::remove_color(&mut parts.sets, place);
            }
            Self::ToggleBan(place, ban) => toggle(&mut parts.colors[place].bans, ban),
            Self::ToggleSharedBan(ban) => {
                let is_shared = shared_bans(rules).contains(ban);
                for ColorRule { bans, .. } in &mut parts.colors {
                    *bans = if is_shared {
                        bans.without(ban)
                    } else {
                        bans.with(ban)
                    };
                }
            }
            Self::Amount(place, amount) => {
                let letter = parts.colors[place].letter;
                parts.amounts.remove(&letter);
                parts.amounts.extend(amount.map(|amount| (letter, amount)));
            }
            Self::ToggleEven => parts.is_even ^= true,
            Self::Gap(gap) => parts.gap = gap,
            Self::KeepApart(pair) => {
                let has_both = |family: &Family| {
                    pair.iter().all(|&letter| family.letters.contains(letter))
                        && family.bans.has_edges()
                };
                if !parts.families.iter().any(has_both) {
                    let letters = String::from_iter(pair);
                    parts.families.push(Family {
                        letters,
                        bans: Bans::EDGES,
                    });
                }
            }
            Self::ToggleFamilyCorners(place) => {
                toggle(&mut parts.families[place].bans, Ban::Corner)
            }
            Self::RemoveFamily(place) => _ = parts.families.remove(place),
            Self::AddSet(set) => parts.sets.push(set),
            Self::RemoveSet(place) => _ = parts.sets.remove(place),
            Self::ToggleSpread(place) => parts.sets[place].is_spread ^= true,
            Self::BlockSize(place, new) => {
                let set = &mut parts.sets[place].distribution;
                if !matches!(*set, Distribution::Blocks { size, .. } if size == new) {
                    *set = Distribution::Blocks {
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
                quotas::set(
                    &mut parts.sets[set].distribution,
                    rules,
                    block,
                    color,
                    quota,
                );
            }
            Self::EqualShares(place) => {
                if let Distribution::Blocks { quotas, .. } = &mut parts.sets[place].distribution {
                    *quotas = None;
                }
            }
        }
        parts.build()
    }
}

fn toggle(bans: &mut Bans, ban: Ban) {
    *bans = if bans.contains(ban) {
        bans.without(ban)
    } else {
        bans.with(ban)
    };
}

/// The bans that every colour has.
pub fn shared_bans(rules: &Rules) -> Bans {
    let is_shared = |&ban: &Ban| {
        rules
            .color_rules()
            .iter()
            .all(|color| color.bans.contains(ban))
    };
    Ban::ALL.into_iter().filter(is_shared).collect()
}

pub(super) fn refusal(error: RulesError) -> Problem {
    Problem::new(capitalised(&format!("{error}.")))
}

/// The edit for a colour's amount, from its field. An empty field is no amount.
pub fn read_amount(rules: &Rules, place: usize, text: &str) -> Result<Edit, Problem> {
    if text.trim().is_empty() {
        return Tweak::Amount(place, None).edit(rules);
    }
    let cells = number::read("The amount", text, 0..=MAX_AMOUNT as u64)? as usize;
    let old = rules
        .parts()
        .amounts
        .get(&rules.color_rules()[place].letter);
    Tweak::Amount(
        place,
        Some(old.map_or(Amount::UpTo(cells), |old| old.with(cells))),
    )
    .edit(rules)
}

pub fn read_rules(text: &str) -> Result<Edit, Problem> {
    let setup = Setup::read(text, "").map_err(Problem::new)?;
    Ok(Edit::Revise(setup.rules))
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

/// The sets that could be added to the rules, each after its name. A layout's are spreads.
pub fn spare_sets(rules: &Rules) -> Vec<(&'static str, SetRule)> {
    let sets = [
        ("row", Distribution::Rows),
        ("column", Distribution::Columns),
        ("block", new_blocks(rules)),
        ("ring", Distribution::Rings),
    ];
    let is_spread = rules.is_layout();
    let is_spare = |(_, set): &(_, Distribution)| {
        !rules.sets().contains(set)
            && rules.sets().len() < MAX_SETS
            && (!is_spread || set.can_spread())
    };
    let rule = |(name, distribution)| {
        (
            name,
            SetRule {
                distribution,
                is_spread,
            },
        )
    };
    sets.into_iter().filter(is_spare).map(rule).collect()
}

/// Blocks to start from: the smallest new ones that tile the grid and divide among the colours,
/// which a layout's need not.
fn new_blocks(rules: &Rules) -> Distribution {
    let grid = rules.size();
    let colors = rules.colors().len();
    let blocks = |size| Distribution::Blocks { size, quotas: None };
    let mut best = grid;
    for rows in (2..=grid.rows).filter(|&rows| grid.rows.is_multiple_of(rows)) {
        for columns in (rows..=grid.columns).filter(|&side| grid.columns.is_multiple_of(side)) {
            let size = Size { rows, columns };
            let divides = rules.is_layout() || size.area().is_multiple_of(colors);
            let fits = divides && size.area() > colors;
            if fits && size.area() < best.area() && !rules.sets().contains(&blocks(size)) {
                best = size;
            }
        }
    }
    blocks(best)
}
