//! The layout that a list comes to. A colour that the present layout has by name keeps its letter,
//! its ink, its rules and its pins.

use super::list::Entry;
use super::swatches;
use crate::studio::design::Design;
use crate::studio::edit::Edit;
use crate::studio::editor::{refusal, shared_bans};
use crate::studio::letter_grid::LetterGrid;
use crate::studio::look::{Look, Swatch};
use crate::studio::setup::Setup;
use crate::studio::state::StudioState;
use crate::studio::words;
use solver::color_grid::{Amount, Bans, ColorRule, Grid, RuleParts, Rules, SetRule, Size};
use solver::text::problem::Problem;

#[derive(Clone, Debug, PartialEq)]
pub struct Project {
    pub rules: Rules,
    pub look: Look,
    /// What the present layout would lose that the form does not show.
    pub losses: Vec<String>,
    pins: LetterGrid,
    /// Whether it has none of the colours of the layout that it replaces.
    is_new: bool,
}

impl Project {
    pub(super) fn new(
        size: Size,
        entries: &[Entry],
        is_apart: bool,
        present: &Setup,
    ) -> Result<Self, Problem> {
        let old = &present.rules;
        let stays = |swatch: &Swatch| {
            has_list(present) && entries.iter().any(|entry| entry.is_named(&swatch.name))
        };
        let (known, dropped): (Vec<_>, Vec<_>) =
            present.look.swatches(old).into_iter().partition(stays);
        let letters = swatches::letters(entries, &known);
        let is_new = known.is_empty();

        let mut losses = Vec::new();
        let (mut parts, mut look) = (RuleParts::new(size, Vec::new()), Look::square());
        if is_new {
            list_colors(&mut parts, entries, &letters, Bans::default());
            parts.is_even = parts.amounts.len() < entries.len();
            if present.look.print_size.has_a_side() || !present.look.title().is_empty() {
                losses.push(
                    "This starts a new design, with no title or real size. Set those under Export."
                        .into(),
                );
            }
        } else {
            (parts, look) = (
                RuleParts {
                    size,
                    ..old.parts().clone()
                },
                present.look.clone(),
            );
            for swatch in &dropped {
                parts.remove_color(swatch.letter);
                losses.extend(loss_with(swatch, present));
            }
            list_colors(&mut parts, entries, &letters, shared_bans(old));
            parts.is_even |= parts.amounts.is_empty() && !old.parts().amounts.is_empty();
            losses.extend(drop_misfits(&mut parts, old));
        }
        if is_new || is_apart != keeps_apart(old) {
            switch_apart(&mut parts, is_apart);
        }

        let inks = swatches::inks(entries, &known, &look);
        for ((entry, letter), ink) in entries.iter().zip(letters).zip(inks) {
            look.set_name(letter, &entry.name)?;
            look.set_ink(letter, ink);
        }
        Ok(Self {
            rules: parts.build().map_err(refusal)?,
            look,
            losses,
            pins: LetterGrid::of(&pins_of(&known, &present.pins), old),
            is_new,
        })
    }

    /// Makes it the studio's in one move. `seed` is for a new project's first grid.
    pub fn start(self, studio: &mut StudioState, seed: u64) {
        let mut edits = vec![
            Edit::Rules(self.rules),
            Edit::Look(self.look),
            Edit::Pins(self.pins),
        ];
        if !self.is_new {
            return studio.edit(edits);
        }
        let blank = LetterGrid::default();
        edits.extend([Edit::Fill(blank.clone()), Edit::Show(Design::asked(blank))]);
        studio.edit(edits);
        studio.search(seed);
    }
}

/// Whether the setup is a layout with names or amounts, which a list can go on from.
pub(super) fn has_list(Setup { rules, look, .. }: &Setup) -> bool {
    let is_listed =
        |color| rules.amount(color).is_some() || look.given_name(rules.letter(color)).is_some();
    rules.is_layout() && rules.colors().any(is_listed)
}

/// Whether no two alike can share an edge.
pub(super) fn keeps_apart(rules: &Rules) -> bool {
    rules.parts().gap > 0 || shared_bans(rules).has_edges()
}

fn switch_apart(parts: &mut RuleParts, is_apart: bool) {
    parts.gap = 0;
    for color in &mut parts.colors {
        color.bans = match is_apart {
            true => color.bans.with_edges(),
            false => Bans::default(),
        };
    }
}

/// Gives the parts the list's colours and amounts. One that is new to them gets `new_bans`.
fn list_colors(parts: &mut RuleParts, entries: &[Entry], letters: &[char], new_bans: Bans) {
    let old_colors = std::mem::take(&mut parts.colors);
    for (entry, &letter) in entries.iter().zip(letters) {
        let old = old_colors.iter().find(|color| color.letter == letter);
        let bans = old.map_or(new_bans, |color| color.bans);
        parts.colors.push(ColorRule { letter, bans });
        let kind = parts.amounts.remove(&letter).unwrap_or(Amount::UpTo(0));
        if let Some(cells) = entry.amount {
            parts.amounts.insert(letter, kind.with(cells));
        }
    }
}

/// The pins of these colours alone. A new colour can have the letter of one that has gone.
fn pins_of(colors: &[Swatch], pins: &Grid) -> Grid {
    let mut kept = pins.clone();
    for (cell, pin) in pins.cells().iter().enumerate() {
        kept.set(
            cell,
            pin.filter(|&pin| colors.iter().any(|swatch| swatch.color == pin)),
        );
    }
    kept
}

/// Takes out the sets that do not suit the parts, and tells of each. A block's own quotas are for
/// one size and one list of colours.
fn drop_misfits(parts: &mut RuleParts, old: &Rules) -> Vec<String> {
    let letter = |color: &ColorRule| color.letter;
    let is_same = parts.size == old.size()
        && parts
            .colors
            .iter()
            .map(letter)
            .eq(old.color_rules().iter().map(letter));
    let size = parts.size;
    let is_misfit = |set: &mut SetRule| {
        !set.distribution.fits(size) || set.distribution.has_quotas() && !is_same
    };
    let loss = |set: SetRule| {
        format!(
            "The {}s no longer fit, and will go.",
            words::set(&set.distribution)
        )
    };
    parts.sets.extract_if(.., is_misfit).map(loss).collect()
}

/// What goes with a colour that is no longer listed, which may only have been renamed.
fn loss_with(swatch: &Swatch, setup: &Setup) -> Option<String> {
    let mut families = setup.rules.parts().families.iter();
    let has_rules = families.any(|family| family.letters.contains(swatch.letter))
        || setup.pins.cells().contains(&Some(swatch.color));
    has_rules.then(|| {
        format!(
            "“{}” will go, with its pins and its rules. To rename it, use Look.",
            swatch.name
        )
    })
}
