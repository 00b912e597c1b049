//! A change after which there is a grid, in words and as a move.

use super::Job;
use crate::play::color_grid::{ColorGrid, Edit, FREE, Setup, words};
use crate::play::desk::Desk;
use crate::play::prose::{count, list};
use crate::solver::color_grid::{Ban, Distribution, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Remedy {
    pub(crate) text: String,
    /// What its button says.
    pub(crate) action: &'static str,
    edits: Vec<Edit>,
    /// The seed that is known to give the grid, unless the player is painting it.
    seed: Option<u64>,
}

impl Remedy {
    /// The pins of `mended` are the cells that it keeps.
    pub(super) fn new(job: &Job, mended: &Setup) -> Self {
        let is_resized = mended.rules.size() != job.rules.size();
        let is_lost = |&cell: &usize| !is_resized && job.kept.get(cell) != mended.pins.get(cell);
        let lost: Vec<usize> = (0..job.rules.size().area()).filter(is_lost).collect();
        let (condition, action) = describe(job, &mended.rules, &lost);
        Self {
            text: format!("{condition} there is a grid."),
            action,
            edits: edits(job, &mended.rules, &lost),
            seed: (!job.finishes_paint).then_some(job.seed),
        }
    }

    /// Makes the change in one move, and asks for the grid.
    pub(crate) fn apply(&self, desk: &mut Desk) {
        desk.act(|session| session.edit::<ColorGrid>(self.edits.clone(), false));
        if let Some(seed) = self.seed {
            desk.search(seed);
        }
    }
}

fn edits(job: &Job, rules: &Rules, lost: &[usize]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for &cell in lost {
        if job.pins.get(cell).is_some() {
            edits.push(Edit::Pin(cell, FREE));
        }
        if job.finishes_paint {
            edits.push(Edit::Paint(cell, FREE));
        }
    }
    if *rules != job.rules {
        edits.push(Edit::Rules(rules.to_string()));
    }
    edits
}

/// The start of the sentence, and the button's label.
fn describe(job: &Job, rules: &Rules, lost: &[usize]) -> (String, &'static str) {
    if rules.size() != job.rules.size() {
        return (format!("At {}", words::size(rules.size())), "Resize");
    }
    if gains_equal_shares(&job.rules, rules) {
        return ("With equal shares in the blocks".into(), "Share equally");
    }
    let mut losses = lost_rules(&job.rules, rules);
    let (pins, paint): (Vec<_>, Vec<_>) =
        lost.iter().partition(|&&cell| job.pins.get(cell).is_some());
    for (cells, one, noun, action) in [
        (pins, "the pin", "pin", "Unpin"),
        (paint, "the paint", "painted cell", "Erase"),
    ] {
        match cells[..] {
            [] => {}
            [cell] => losses.push((format!("{one} at {}", words::cell(rules, cell)), action)),
            _ => losses.push((format!("{} that clash", count(cells.len(), noun)), action)),
        }
    }
    let action = match losses[..] {
        [(_, action)] => action,
        _ => "Drop them",
    };
    (
        format!("Without {},", list(losses.iter().map(|(name, _)| name))),
        action,
    )
}

fn gains_equal_shares(old: &Rules, new: &Rules) -> bool {
    new.sets().iter().any(|set| !old.sets().contains(set))
}

fn lost_rules(old: &Rules, new: &Rules) -> Vec<(String, &'static str)> {
    let mut losses = Vec::new();
    for color in old.colors() {
        let [had, has] = [old, new].map(|rules| rules.color_rules()[color.index()].bans);
        for ban in had.iter().filter(|&ban| !has.contains(ban)) {
            let name = format!("{}’s {} ban", words::color(old, color), ban_name(ban));
            losses.push((name, "Drop the ban"));
        }
    }
    let is_lost = |set: &&Distribution| !new.sets().contains(set);
    for set in old.sets().iter().filter(is_lost) {
        losses.push((
            format!("the quotas of the {}s", words::set(set)),
            "Drop the set",
        ));
    }
    losses
}

fn ban_name(ban: Ban) -> &'static str {
    ["sideways", "up-and-down", "corner", "island"][ban as usize]
}
