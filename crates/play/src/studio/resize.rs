//! A change of size, and the sets that it leaves no place for.

use super::edit::Edit;
use super::editor::refusal;
use super::state::StudioState;
use super::{quotas, words};
use solver::color_grid::{Distribution, Rules, SetRule, Size};
use solver::text::problem::Problem;

/// The sets that do not fit the size. They come back with one that they fit, since the two sides
/// are changed one at a time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SetAside {
    /// The size that they were set aside for. They are forgotten if another comes some other way.
    size: Option<Size>,
    misfits: Vec<Misfit>,
}

#[derive(Clone, Debug, PartialEq)]
struct Misfit {
    set: SetRule,
    /// Its place among the sets.
    place: usize,
    /// The size and the colours that any quotas of its own are for.
    grid: Size,
    letters: String,
}

/// What to say of a set that was set aside, and a set to offer in its place, after its label.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mend {
    pub text: String,
    pub offer: Option<(String, SetRule)>,
}

impl SetAside {
    pub fn resize(&mut self, size: Size, studio: &mut StudioState) -> Result<(), Problem> {
        let rules = &studio.setup().rules;
        let mut parts = rules.parts().clone();
        let grid = std::mem::replace(&mut parts.size, size);
        let sets = std::mem::take(&mut parts.sets).into_iter().enumerate();
        let mut wanted = Vec::from_iter(sets.map(|(place, set)| Misfit {
            set,
            place,
            grid,
            letters: letters(rules),
        }));
        for misfit in self.pending(rules) {
            wanted.insert(misfit.place.min(wanted.len()), misfit.clone());
        }
        let mut misfits = Vec::new();
        for (place, misfit) in wanted.into_iter().enumerate() {
            let mut set = misfit.set.clone();
            let is_stale = set.distribution.has_quotas() && misfit.letters != letters(rules);
            if is_stale || !set.distribution.fits(size) {
                misfits.push(Misfit { place, ..misfit });
            } else {
                quotas::repeat(&mut set, misfit.grid, size);
                parts.sets.push(set);
            }
        }
        studio.edit([Edit::Rules(parts.build().map_err(refusal)?)]);
        *self = Self {
            size: Some(size),
            misfits,
        };
        Ok(())
    }

    pub fn mends(&self, rules: &Rules) -> Vec<Mend> {
        let mend = |misfit: &Misfit| {
            let set = &misfit.set;
            let name = words::set(&set.distribution);
            let label = |set: SetRule| (format!("Use {}s", words::set(&set.distribution)), set);
            Mend {
                text: match set.distribution.fits(rules.size()) {
                    true => format!(
                        "The {name}s were set up for other colours, so they're switched off."
                    ),
                    false => format!(
                        "The {name}s don't fit {}, so they're switched off.",
                        words::size(rules.size())
                    ),
                },
                offer: nearest_blocks(set, rules).map(label),
            }
        };
        self.pending(rules).map(mend).collect()
    }

    /// The misfits of these rules, less those that have been mended.
    fn pending(&self, rules: &Rules) -> impl Iterator<Item = &Misfit> {
        self.misfits.iter().filter(move |Misfit { set, .. }| {
            let is_mended = |blocks: SetRule| rules.sets().contains(&blocks.distribution);
            self.size == Some(rules.size()) && !nearest_blocks(set, rules).is_some_and(is_mended)
        })
    }
}

fn letters(rules: &Rules) -> String {
    rules.colors().map(|color| rules.letter(color)).collect()
}

/// The blocks nearest to the set's that tile the grid. They are a spread unless they divide.
fn nearest_blocks(set: &SetRule, rules: &Rules) -> Option<SetRule> {
    let Distribution::Blocks { size: old, .. } = set.distribution else {
        return None;
    };
    let grid = rules.size();
    let parts = |side: usize| (2..=side).filter(move |&part| side.is_multiple_of(part));
    let sizes = parts(grid.rows)
        .flat_map(|rows| parts(grid.columns).map(move |columns| Size { rows, columns }));
    let distance = |size: &Size| size.rows.abs_diff(old.rows) + size.columns.abs_diff(old.columns);
    let size = sizes.filter(|&size| size != grid).min_by_key(distance)?;
    Some(SetRule {
        distribution: Distribution::Blocks { size, quotas: None },
        is_spread: set.is_spread || !size.area().is_multiple_of(rules.colors().len()),
    })
}
