//! A change after which there is a grid, in words and as a move.

use super::job::Job;
use crate::studio::design::{Design, Origin};
use crate::studio::edit::Edit;
use crate::studio::letter_grid::{FREE, LetterGrid};
use crate::studio::look::Look;
use crate::studio::setup::Setup;
use crate::studio::state::StudioState;
use crate::studio::words;
use solver::color_grid::{Ban, Color, Rules};
use solver::text::prose::{count, list};

/// The most cells that are named. More are only marked on the board.
pub(super) const MOST_NAMED_CELLS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Remedy {
    pub text: String,
    /// What its button says.
    pub action: &'static str,
    /// The pins and the paint that it takes away.
    pub(super) lost_cells: Vec<usize>,
    edits: Vec<Edit>,
    /// A seed that is known to give a grid after the edits.
    seed: u64,
    finishes_paint: bool,
}

/// Part of a sentence, with the label for a button that does only that.
type Phrase = (String, &'static str);

impl Remedy {
    /// The pins of `mended` are the cells that it keeps.
    pub(super) fn new(job: &Job, look: &Look, mended: &Setup) -> Self {
        let (old, new) = (&job.rules, &mended.rules);
        let kept = mended.pins.adapted(new, old);
        let is_lost = |&cell: &usize| job.kept.get(cell) != kept.get(cell);
        let lost_cells: Vec<usize> = (0..old.size().area()).filter(is_lost).collect();
        let (condition, action) = reshaping(old, new, look).unwrap_or_else(|| {
            without(
                [
                    lost_bans(old, new, look),
                    lost_sets(old, new),
                    lost_pins_and_paint(job, &lost_cells),
                ]
                .concat(),
            )
        });
        Self {
            text: format!("{condition}, there is a grid."),
            action,
            edits: edits(job, new, &lost_cells),
            lost_cells,
            seed: job.seed,
            finishes_paint: job.finishes_paint,
        }
    }

    /// Makes the change in one move, and asks for the grid. Paint is finished by the job returned.
    pub fn apply(&self, studio: &mut StudioState) -> Option<Job> {
        if self.finishes_paint {
            studio.edit(self.edits.clone());
            return Job::finishing(studio, self.seed);
        }
        // After an Undo the player still wants to know why there is no grid.
        let design = Design {
            origin: Origin::Asked,
            ..studio.setup().design.clone()
        };
        studio.add_to_present(Edit::Show(design));
        studio.edit(self.edits.clone());
        studio.search(self.seed);
        None
    }
}

fn edits(job: &Job, rules: &Rules, lost_cells: &[usize]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for &cell in lost_cells {
        if job.pins.get(cell).is_some() {
            edits.push(Edit::pin(cell, FREE));
        }
        if job.finishes_paint {
            edits.push(Edit::paint(cell, FREE));
        }
    }
    if *rules != job.rules {
        edits.push(Edit::Rules(rules.clone()));
    }
    // With no design to step back to, the grid that is found becomes part of this move.
    if !job.finishes_paint {
        edits.push(Edit::Show(Design::asked(LetterGrid::default())));
    }
    edits
}

/// `None` if the new rules only leave something out.
fn reshaping(old: &Rules, new: &Rules, look: &Look) -> Option<Phrase> {
    if new.size() != old.size() {
        return Some((format!("At {}", words::size(new.size())), "Resize"));
    }
    if let Some(color) = new.colors().nth(old.colors().len()) {
        return Some((format!("With {} as well", look.name(new, color)), "Add it"));
    }
    if let Some(color) = old.colors().nth(new.colors().len()) {
        return Some((format!("Without {}", look.name(old, color)), "Remove it"));
    }
    let has_new_set = new.sets().iter().any(|set| !old.sets().contains(set));
    has_new_set.then(|| ("With equal shares in the blocks".into(), "Share equally"))
}

fn without(losses: Vec<Phrase>) -> Phrase {
    let action = match losses[..] {
        [(_, action)] => action,
        _ => "Drop them",
    };
    (
        format!("Without {}", list(losses.iter().map(|(name, _)| name))),
        action,
    )
}

fn lost_bans(old: &Rules, new: &Rules, look: &Look) -> Vec<Phrase> {
    let mut losses = Vec::new();
    for ban in Ban::ALL {
        let kind = match ban {
            Ban::Horizontal => "sideways",
            Ban::Vertical => "up-and-down",
            Ban::Corner => "corner",
            Ban::Island => "island",
        };
        let has = |rules: &Rules, color: Color| rules.written_bans(color).contains(ban);
        let losers = old
            .colors()
            .filter(|&color| has(old, color) && !has(new, color));
        let names: Vec<String> = losers.map(|color| look.name(old, color)).collect();
        match &names[..] {
            [] => {}
            [name] => losses.push((format!("{name}’s {kind} ban"), "Drop the ban")),
            _ => losses.push((
                format!("the {kind} bans of {}", list(names)),
                "Drop the bans",
            )),
        }
    }
    losses
}

fn lost_sets(old: &Rules, new: &Rules) -> Vec<Phrase> {
    let lost = old.sets().iter().filter(|set| !new.sets().contains(set));
    let names = list(lost.map(words::set));
    if names.is_empty() {
        return Vec::new();
    }
    vec![(format!("quotas in every {names}"), "Drop the quotas")]
}

fn lost_pins_and_paint(job: &Job, cells: &[usize]) -> Vec<Phrase> {
    let pins = cells
        .iter()
        .filter(|&&cell| job.pins.get(cell).is_some())
        .count();
    let (what, action) = match (pins, cells.len()) {
        (_, 0) => return Vec::new(),
        (0, _) => ("paint", "Erase"),
        (1, 1) => ("pin", "Unpin"),
        (pins, all) if pins == all => ("pins", "Unpin"),
        _ => ("pins and paint", "Clear them"),
    };
    let place = if cells.len() > MOST_NAMED_CELLS {
        format!(
            "in the {} that are struck through",
            count(cells.len(), "cell")
        )
    } else {
        list(
            cells
                .iter()
                .map(|&cell| format!("at {}", words::cell(&job.rules, cell))),
        )
    };
    vec![(format!("the {what} {place}"), action)]
}
