//! Start from what I have: a size, a list and a switch, and the layout that they come to.

use serde::{Deserialize, Serialize};

use super::list::{self, ANY, Entry};
use crate::studio::design::Design;
use crate::studio::edit::Edit;
use crate::studio::editor::{read_size, refusal, shared_bans};
use crate::studio::letter_grid::LetterGrid;
use crate::studio::look::{Ink, Look, Swatch};
use crate::studio::setup::Setup;
use crate::studio::state::StudioState;
use solver::color_grid::{Amount, Bans, ColorRule, RuleParts, Rules};
use solver::text::problem::Problem;
use solver::text::prose::join;

/// The fields, as they are typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StockForm {
    pub rows: String,
    pub columns: String,
    pub list: String,
    /// No two alike touching.
    pub keeps_apart: bool,
}

/// What a form comes to.
#[derive(Clone, Debug, PartialEq)]
pub struct Project {
    pub rules: Rules,
    pub look: Look,
    pins: LetterGrid,
    /// Whether it has none of the colours of the layout that it replaces.
    is_new: bool,
}

impl StockForm {
    /// A layout's own size and colours, and otherwise an empty form.
    pub fn of(setup: &Setup) -> Self {
        let rules = &setup.rules;
        if !rules.is_layout() {
            return Self {
                rows: "12".into(),
                columns: "9".into(),
                list: String::new(),
                keeps_apart: true,
            };
        }
        // A name could hold a comma or end in a number, so it has a cell of its own.
        let line = |Swatch { name, color, .. }| {
            let amount = rules
                .amount(color)
                .map_or(ANY.into(), |amount| amount.most().to_string());
            if name.contains([',', ';', '"']) {
                format!("\"{}\"\t{amount}", name.replace('"', "\"\""))
            } else {
                format!("{name}, {amount}")
            }
        };
        Self {
            rows: rules.size().rows.to_string(),
            columns: rules.size().columns.to_string(),
            list: join(setup.look.swatches(rules).into_iter().map(line), "\n"),
            keeps_apart: keeps_apart(rules),
        }
    }

    /// A colour that the present layout has by name keeps its letter, its ink, its rules and its pins.
    pub fn read(&self, present: &Setup) -> Result<Project, Problem> {
        let size = read_size(&self.rows, &self.columns)?;
        let entries = list::read(&self.list)?;
        let mut known = present.look.swatches(&present.rules);
        let is_listed = |swatch: &Swatch| entries.iter().any(|entry| is_named(swatch, entry));
        let dropped = Vec::from_iter(known.extract_if(.., |swatch| {
            !present.rules.is_layout() || !is_listed(swatch)
        }));
        let is_new = known.is_empty();

        let (mut parts, mut look) = (present.rules.parts().clone(), present.look.clone());
        let mut pins = present.pins.clone();
        for swatch in &dropped {
            parts.remove_color(swatch.letter);
        }
        for cell in 0..pins.cells().len() {
            let is_kept = |color: &_| known.iter().any(|swatch| swatch.color == *color);
            pins.set(cell, pins.get(cell).filter(is_kept));
        }
        if is_new {
            (parts, look) = (RuleParts::new(size, Vec::new()), Look::square());
        }
        // Quotas are for one size and one number of colours, and a list has amounts in their place.
        parts.size = size;
        parts
            .sets
            .retain(|set| set.is_spread && set.distribution.fits(size));

        let letters = letters(&entries, &known);
        let old_colors = std::mem::take(&mut parts.colors);
        for (entry, &letter) in entries.iter().zip(&letters) {
            let old = old_colors.iter().find(|color| color.letter == letter);
            let bans = match old {
                _ if is_new => Bans::default(),
                Some(color) => color.bans,
                None => shared_bans(&present.rules),
            };
            parts.colors.push(ColorRule { letter, bans });
            let kind = parts.amounts.remove(&letter).unwrap_or(Amount::UpTo(0));
            parts
                .amounts
                .extend(entry.amount.map(|cells| (letter, kind.with(cells))));
            look.set_name(letter, &entry.name)?;
        }
        parts.is_even |= is_new && parts.amounts.len() < entries.len() || parts.amounts.is_empty();
        if is_new || self.keeps_apart != keeps_apart(&present.rules) {
            self.switch(&mut parts);
        }
        for (letter, ink) in letters.into_iter().zip(inks(&entries, &known, &look)) {
            look.set_ink(letter, ink);
        }
        Ok(Project {
            rules: parts.build().map_err(refusal)?,
            look,
            pins: LetterGrid::of(&pins, &present.rules),
            is_new,
        })
    }

    fn switch(&self, parts: &mut RuleParts) {
        parts.gap = 0;
        for color in &mut parts.colors {
            color.bans = match self.keeps_apart {
                true => color.bans.iter().chain(Bans::EDGES.iter()).collect(),
                false => Bans::default(),
            };
        }
    }
}

impl Project {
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

fn keeps_apart(rules: &Rules) -> bool {
    let shared = shared_bans(rules);
    rules.parts().gap > 0 || Bans::EDGES.iter().all(|ban| shared.contains(ban))
}

fn is_named(swatch: &Swatch, entry: &Entry) -> bool {
    swatch.name.to_lowercase() == entry.name.to_lowercase()
}

fn find<'a>(known: &'a [Swatch], entry: &Entry) -> Option<&'a Swatch> {
    known.iter().find(|swatch| is_named(swatch, entry))
}

/// Each colour's old letter, or else its initial, or else another letter of its name, or else any.
fn letters(entries: &[Entry], known: &[Swatch]) -> Vec<char> {
    let old = |entry| find(known, entry).map(|swatch| swatch.letter);
    let mut letters = Vec::from_iter(entries.iter().map(old));
    // Every initial is given out before any later letter.
    for reach in [1, usize::MAX] {
        for (place, entry) in entries.iter().enumerate() {
            let own = entry.name.chars().map(|letter| letter.to_ascii_uppercase());
            let mut wishes = own
                .chain('A'..='Z')
                .take(reach)
                .filter(char::is_ascii_uppercase);
            let free = wishes.find(|&letter| !letters.contains(&Some(letter)));
            letters[place] = letters[place].or(free);
        }
    }
    letters.into_iter().flatten().collect()
}

/// Each colour's given ink, or else its old one, or else the one that its name calls up, or else a
/// spare. Only given inks can be the same.
fn inks(entries: &[Entry], known: &[Swatch], look: &Look) -> Vec<Ink> {
    let given = |entry: &Entry| entry.ink.or(find(known, entry).map(|swatch| swatch.ink));
    let mut inks = Vec::from_iter(entries.iter().map(given));
    for (place, entry) in entries.iter().enumerate() {
        let named = Ink::named(&entry.name).filter(|&ink| !inks.contains(&Some(ink)));
        inks[place] = inks[place].or(named);
    }
    for place in 0..inks.len() {
        let taken = Vec::from_iter(inks.iter().flatten().copied());
        inks[place].get_or_insert_with(|| look.palette.spare_ink(&taken));
    }
    inks.into_iter().flatten().collect()
}
