//! Colours of a layout that need more cells than can be kept from touching.
//!
//! Colours that keep from themselves and from each other in the same ways count as one colour.

use super::color::{Ban, Bans, Color, ColorSet};
use super::groups::Groups;
use super::parts::Distribution;
use super::room::room_with_gap;
use super::rules::Rules;
use super::size::Size;

/// One colour of a layout, or some of a family, with less room than the grid needs of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crowd {
    /// The colours.
    pub colors: ColorSet,
    /// The one of them that can have the most cells.
    pub largest: Color,
    /// No more cells than this can have any of them.
    pub room: usize,
    /// The place in [`Rules::sets`] of a spread that takes some of the room.
    pub spread: Option<usize>,
}

impl Crowd {
    /// The first crowd that counting finds.
    pub fn find(rules: &Rules) -> Option<Self> {
        Self::among(rules, &Groups::new(rules))
    }

    pub(super) fn among(rules: &Rules, groups: &Groups) -> Option<Self> {
        let whole = &groups.all()[groups.whole()?];
        let loners = rules.colors().map(|color| Clique::alone(rules, color));
        loners.chain(Clique::of_families(rules)).find_map(|clique| {
            let colors = clique.colors;
            let others = rules.colors().filter(|&color| !colors.contains(color));
            let covered = others.map(|color| whole.limit(color)).sum();
            let quotas = colors.iter().map(|color| whole.quota(color)).sum();
            let need = rules.size().area().saturating_sub(covered).max(quotas);
            // Where the room is short even with no spread, none is blamed.
            let (room, spread) = match clique.room(rules.size()) {
                room if room < need => (room, None),
                _ => clique.room_in_grid(rules, groups),
            };
            (room < need).then_some(Self {
                colors,
                largest: colors.iter().max_by_key(|&color| whole.limit(color))?,
                room,
                spread,
            })
        })
    }
}

/// An upper bound on the cells of a patch that all the colours together can fill.
pub(super) fn fillable(rules: &Rules, groups: &Groups, patch: Size) -> usize {
    let alone = |color| {
        let clique = Clique::alone(rules, color);
        let room = clique.room(patch);
        groups.whole().map_or(room, |whole| {
            let (in_grid, _) = clique.room_in_grid(rules, groups);
            room.min(in_grid).min(groups.all()[whole].limit(color))
        })
    };
    let rooms: Vec<usize> = rules.colors().map(alone).collect();
    let mut total = rooms.iter().sum();
    // A colour that is in several families counts in the first that is short of room.
    let mut uncounted: ColorSet = rules.colors().collect();
    for clique in Clique::of_families(rules) {
        let members = clique.colors.shared(uncounted);
        let apart: usize = members.iter().map(|color| rooms[color.index()]).sum();
        let lost = apart.saturating_sub(clique.room(patch));
        if lost > 0 {
            total -= lost;
            uncounted = members.iter().fold(uncounted, ColorSet::without);
        }
    }
    total
}

/// Colours whose cells, taken together, keep these bans and this gap.
#[derive(Clone, Copy)]
struct Clique {
    colors: ColorSet,
    bans: Bans,
    gap: usize,
}

impl Clique {
    fn alone(rules: &Rules, color: Color) -> Self {
        Self {
            colors: ColorSet::only(color),
            bans: rules.bans(color),
            gap: rules.parts().gap,
        }
    }

    /// Each family with its corner ban and without, less the members that may touch themselves so.
    fn of_families(rules: &Rules) -> impl Iterator<Item = Self> {
        let families = rules.parts().families.iter();
        let cliques = families.flat_map(move |family| {
            [family.bans, family.bans.without(Ban::Corner)].map(|bans| {
                let keeps_all = |&color: &Color| {
                    rules.parts().gap > 0 || bans.iter().all(|ban| rules.bans(color).contains(ban))
                };
                Self {
                    colors: rules.members(family).iter().filter(keeps_all).collect(),
                    bans,
                    gap: 0,
                }
            })
        });
        cliques.filter(|clique| clique.colors.len() > 1)
    }

    fn room(self, shape: Size) -> usize {
        room_with_gap(self.bans, self.gap, shape)
    }

    /// Its room in the whole grid, with the spread that lessens it.
    fn room_in_grid(self, rules: &Rules, groups: &Groups) -> (usize, Option<usize>) {
        let mut least = (self.room(rules.size()), None);
        for (set, rule) in rules.parts().sets.iter().enumerate() {
            if rule.is_spread {
                let room =
                    self.room_when_spread(rules, &rule.distribution, groups.of_set(set).len());
                least = least.min((room, Some(set)));
            }
        }
        least
    }

    /// A spread keeps a colour from filling every other line and leaving those between bare.
    fn room_when_spread(self, rules: &Rules, set: &Distribution, groups: usize) -> usize {
        let grid = rules.size();
        let lines = (self.gap + 1).max(2).min(groups);
        let (band, lines) = match *set {
            Distribution::Rows => (
                Size {
                    rows: lines,
                    ..grid
                },
                lines,
            ),
            Distribution::Columns => (
                Size {
                    columns: lines,
                    ..grid
                },
                lines,
            ),
            Distribution::Blocks { size, .. } => (size, 1),
            Distribution::Rings => unreachable!("rings are never a spread"),
        };
        // The lines that make no whole band have their share of one, rounded up for each colour.
        let room = self.room(band);
        let rest = groups % lines;
        let rounding = self.colors.len() * rest * (lines - rest);
        room * (groups / lines) + (room * rest + rounding) / lines
    }
}
