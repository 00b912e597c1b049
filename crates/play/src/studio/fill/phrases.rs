//! How the rules of a remedy differ from the player's, in words.

use super::job::Job;
use crate::studio::look::Look;
use crate::studio::words;
use solver::color_grid::diagnosis::allowing_corners;
use solver::color_grid::{Ban, Bans, Color, Rules};
use solver::text::prose::{capitalised, count, list, thousands};

/// The most cells that are named. More are only marked on the board.
pub(super) const MOST_NAMED_CELLS: usize = 2;

/// Part of a sentence, with the label for a button that does only that.
type Phrase = (String, &'static str);

/// The subject of a sentence: "Removing teal".
pub(super) fn change(job: &Job, new: &Rules, lost_cells: &[usize], look: &Look) -> Phrase {
    let old = &job.rules;
    let losses = || {
        [
            lost_stock(old, new, look),
            lost_bans(old, new, look),
            lost_spacing(old, new, look),
            lost_sets(old, new),
            lost_pins_and_paint(job, lost_cells),
        ]
    };
    let easing = || easing(old, new, look).filter(|_| lost_cells.is_empty());
    reshaping(old, new, look)
        .or_else(easing)
        .unwrap_or_else(|| all_of(losses().concat()))
}

/// `None` if the new rules only leave something out.
fn reshaping(old: &Rules, new: &Rules, look: &Look) -> Option<Phrase> {
    if new.size() != old.size() {
        let spare = new
            .stock()
            .map_or(0, |stock| stock.saturating_sub(new.size().area()));
        let mut text = format!("Resizing to {}", words::size(new.size()));
        if spare > 0 {
            text += &format!(", with {} left over,", thousands(spare));
        }
        return Some((text, "Resize"));
    }
    if let Some(color) = new.colors().nth(old.colors().len()) {
        return Some((format!("Adding {}", look.name(new, color)), "Add it"));
    }
    if let Some(color) = old.colors().nth(new.colors().len()) {
        return Some((format!("Removing {}", look.name(old, color)), "Remove it"));
    }
    let sets = &new.parts().sets;
    if sets
        .iter()
        .any(|set| set.is_spread && !old.parts().sets.contains(set))
        || new.parts().is_even && !old.parts().is_even
    {
        let rings = if sets.len() < old.sets().len() {
            " and removing the rings"
        } else {
            ""
        };
        return Some((
            format!("Spreading the colours as evenly as possible{rings}"),
            "Spread them",
        ));
    }
    let has_new_set = new.sets().iter().any(|set| !old.sets().contains(set));
    has_new_set.then(|| ("Equal shares in the blocks".into(), "Share equally"))
}

fn all_of(losses: Vec<Phrase>) -> Phrase {
    let action = match losses[..] {
        [(_, action)] => action,
        _ => "Do that",
    };
    let text = list(losses.iter().map(|(text, _)| text));
    (capitalised(&text), action)
}

/// A phrase for all the colours that lose the same bans.
fn lost_bans(old: &Rules, new: &Rules, look: &Look) -> Vec<Phrase> {
    let lost = |color: Color| -> Bans {
        let is_lost = |&ban: &Ban| {
            old.written_bans(color).contains(ban) && !new.written_bans(color).contains(ban)
        };
        Ban::ALL.into_iter().filter(is_lost).collect()
    };
    let mut losses = Vec::new();
    for color in old.colors() {
        let alike = Vec::from_iter(old.colors().filter(|&other| lost(other) == lost(color)));
        if alike[0] != color || lost(color) == Bans::default() {
            continue;
        }
        let names = list(alike.iter().map(|&other| look.name(old, other)));
        let touches = words::touches(lost(color));
        let text = if alike.len() == old.colors().len() {
            format!("letting every colour touch itself {touches}")
        } else if alike.len() == 1 {
            format!("letting {names} touch itself {touches}")
        } else {
            format!("letting {names} touch their own colour {touches}")
        };
        losses.push((text, "Allow it"));
    }
    losses
}

fn lost_sets(old: &Rules, new: &Rules) -> Vec<Phrase> {
    let sets = old.parts().sets.iter();
    let lost = sets.filter(|set| !new.parts().sets.contains(set));
    let names = list(lost.map(|set| words::set(&set.distribution) + "s"));
    if names.is_empty() {
        return Vec::new();
    }
    vec![(format!("removing the rule for {names}"), "Remove it")]
}

fn lost_pins_and_paint(job: &Job, cells: &[usize]) -> Vec<Phrase> {
    let pins = cells
        .iter()
        .filter(|&&cell| job.pins.get(cell).is_some())
        .count();
    let (verb, action) = match (pins, cells.len()) {
        (_, 0) => return Vec::new(),
        (0, _) => ("erasing", "Erase"),
        (pins, all) if pins == all => ("unpinning", "Unpin"),
        _ => ("clearing", "Clear them"),
    };
    let place = if cells.len() > MOST_NAMED_CELLS {
        format!("the {}", count(cells.len(), "crossed-out cell"))
    } else {
        list(cells.iter().map(|&cell| words::cell(&job.rules, cell)))
    };
    vec![(format!("{verb} {place}"), action)]
}

/// A layout's other amounts, narrower gap or corners, if that is all of the change.
fn easing(old: &Rules, new: &Rules, look: &Look) -> Option<Phrase> {
    let (before, after) = (old.parts(), new.parts());
    if !old.is_layout() || before.sets != after.sets || before.is_even != after.is_even {
        return None;
    }
    let is_changed =
        |&color: &Color| new.amount(color).is_some() && new.amount(color) != old.amount(color);
    let changed = Vec::from_iter(new.colors().filter(is_changed));
    if !changed.is_empty() {
        return Some(other_amounts(old, new, &changed, look));
    }
    if (1..before.gap).contains(&after.gap) {
        return Some((format!("Narrowing the gap to {}", after.gap), "Narrow it"));
    }
    let allows_corners = allowing_corners(old).is_some_and(|rules| rules == *new);
    allows_corners.then(|| ("Letting corners touch".into(), "Allow corners"))
}

fn other_amounts(old: &Rules, new: &Rules, changed: &[Color], look: &Look) -> Phrase {
    let most = |rules: &Rules, color| {
        rules
            .amount(color)
            .map_or(usize::MAX, |amount| amount.most())
    };
    if changed
        .iter()
        .all(|&color| most(old, color) == most(new, color))
    {
        return ("Leaving some over".into(), "Leave some over");
    }
    let (fewer, more): (Vec<Color>, Vec<Color>) = changed
        .iter()
        .partition(|&&color| most(new, color) < most(old, color));
    let added = |&color: &Color| most(new, color) - most(old, color);
    let name = |color| look.name_after_number(new, color);
    let mut parts = Vec::from_iter(
        fewer
            .iter()
            .map(|&color| format!("only {} {}", thousands(most(new, color)), name(color))),
    );
    parts.extend(
        more.iter()
            .map(|color| format!("{} more {}", thousands(added(color)), name(*color))),
    );
    (
        format!("Using {}", list(parts)),
        if fewer.is_empty() {
            "Add them"
        } else {
            "Use fewer"
        },
    )
}

fn lost_stock(old: &Rules, new: &Rules, look: &Look) -> Vec<Phrase> {
    let is_freed = |&color: &Color| old.amount(color).is_some() && new.amount(color).is_none();
    let names = list(
        old.colors()
            .filter(is_freed)
            .map(|color| look.name(old, color)),
    );
    let mut losses = Vec::new();
    if !names.is_empty() {
        losses.push((format!("using any amount of {names}"), "Use any amount"));
    }
    if old.parts().is_even && !new.parts().is_even {
        losses.push(("allowing uneven shares".into(), "Allow it"));
    }
    losses
}

fn lost_spacing(old: &Rules, new: &Rules, look: &Look) -> Vec<Phrase> {
    let mut losses = Vec::new();
    for family in &old.parts().families {
        if !new.parts().families.contains(family) {
            let names = list(family.letters.chars().map(|letter| look.name_of(letter)));
            losses.push((format!("letting {names} touch"), "Let them touch"));
        }
    }
    if old.parts().gap > new.parts().gap {
        losses.push(("removing the gap".into(), "Remove it"));
    }
    losses
}
