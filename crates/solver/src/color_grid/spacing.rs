//! What a layout's gap and families keep away from each colour.

use super::color::{Ban, Color, ColorSet, MAX_COLORS};
use super::grid::Grid;
use super::rules::Rules;

/// A step from a cell, and for each colour of that cell, the colours that may not be at its end.
#[derive(Clone, Debug)]
pub(super) struct Reach {
    pub(super) step: (isize, isize),
    pub(super) rivals: [ColorSet; MAX_COLORS],
}

/// The steps at which something is kept away.
#[derive(Clone, Debug, Default)]
pub(super) struct Spacing(pub(super) Vec<Reach>);

impl Spacing {
    /// What the gap and the families add to the colours' own bans.
    pub(super) fn beyond_bans(rules: &Rules) -> Self {
        Self::new(rules, false)
    }

    /// All that rests on two cells alone, which is all but the island bans.
    pub(super) fn with_bans(rules: &Rules) -> Self {
        Self::new(rules, true)
    }

    fn new(rules: &Rules, has_bans: bool) -> Self {
        let gap = rules.parts().gap as isize;
        let span = -gap.max(1)..=gap.max(1);
        let mut reaches = Vec::new();
        for down in span.clone() {
            for right in span.clone().filter(|&right| (down, right) != (0, 0)) {
                let step = (down, right);
                let is_touch = down.abs().max(right.abs()) == 1;
                let way = Ban::towards(step);
                let mut rivals = [ColorSet::default(); MAX_COLORS];
                for family in &rules.parts().families {
                    if is_touch && family.bans.contains(way) {
                        let members = rules.members(family);
                        for color in members.iter() {
                            rivals[color.index()] = rivals[color.index()].joined(members);
                        }
                    }
                }
                for color in rules.colors() {
                    let is_banned = is_touch && rules.bans(color).contains(way);
                    rivals[color.index()].set(color, if is_banned { has_bans } else { gap > 0 });
                }
                if rivals.iter().any(|rivals| !rivals.is_empty()) {
                    reaches.push(Reach { step, rivals });
                }
            }
        }
        Self(reaches)
    }

    /// The cells that would be too near if this one had the colour, each with its direction.
    pub(super) fn clashes<'a>(
        &'a self,
        grid: &'a Grid,
        cell: usize,
        color: Color,
    ) -> impl Iterator<Item = (Ban, usize)> + use<'a> {
        self.0.iter().filter_map(move |reach| {
            let other = grid.size().step(cell, reach.step)?;
            let is_rival = reach.rivals[color.index()].contains(grid.get(other)?);
            is_rival.then(|| (Ban::towards(reach.step), other))
        })
    }
}
