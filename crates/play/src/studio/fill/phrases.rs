//! How the rules of a remedy differ from the player's, in words.

use super::job::Job;
use crate::studio::look::Look;
use crate::studio::words;
use solver::color_grid::diagnosis::allowing_corners;
use solver::color_grid::{Ban, Color, Rules};
use solver::text::prose::{count, list, thousands};

/// The most cells that are named. More are only marked on the board.
pub(super) const MOST_NAMED_CELLS: usize = 2;

/// Part of a sentence, with the label for a button that does only that.
type Phrase = (String, &'static str);

/// The start of a sentence: "Without red’s corner ban".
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
        .unwrap_or_else(|| without(losses().concat()))
}

/// `None` if the new rules only leave something out.
fn reshaping(old: &Rules, new: &Rules, look: &Look) -> Option<Phrase> {
    if new.size() != old.size() {
        let spare = new
            .stock()
            .map_or(0, |stock| stock.saturating_sub(new.size().area()));
        let mut text = format!("At {}", words::size(new.size()));
        if spare > 0 {
            text += &format!(", with {} left over", thousands(spare));
        }
        return Some((text, "Resize"));
    }
    if let Some(color) = new.colors().nth(old.colors().len()) {
        return Some((format!("With {} as well", look.name(new, color)), "Add it"));
    }
    if let Some(color) = old.colors().nth(new.colors().len()) {
        return Some((format!("Without {}", look.name(old, color)), "Remove it"));
    }
    let sets = &new.parts().sets;
    if sets
        .iter()
        .any(|set| set.is_spread && !old.parts().sets.contains(set))
        || new.parts().is_even && !old.parts().is_even
    {
        let rings = if sets.len() < old.sets().len() {
            ", and no rings"
        } else {
            ""
        };
        return Some((
            format!("With the colours spread as evenly as they go{rings}"),
            "Spread them",
        ));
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
            _ if old.is_layout() && names.len() == old.colors().len() => {
                losses.push((format!("the {kind} bans"), "Drop the bans"))
            }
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
    let kinds = [
        (false, "quotas in every", "Drop the quotas"),
        (true, "an even spread in every", "Drop the spread"),
    ];
    let loss = |(is_spread, what, action)| {
        let lost = old
            .parts()
            .sets
            .iter()
            .filter(|set| set.is_spread == is_spread && !new.parts().sets.contains(set));
        let names = list(lost.map(|set| words::set(&set.distribution)));
        (!names.is_empty()).then(|| (format!("{what} {names}"), action))
    };
    kinds.into_iter().filter_map(loss).collect()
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
        return Some((format!("With a gap of {}", after.gap), "Narrow it"));
    }
    let allows_corners = allowing_corners(old).is_some_and(|rules| rules == *new);
    allows_corners.then(|| ("If corners may touch".into(), "Allow corners"))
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
        return ("With some left over".into(), "Leave some over");
    }
    let (fewer, more): (Vec<Color>, Vec<Color>) = changed
        .iter()
        .partition(|&&color| most(new, color) < most(old, color));
    let added = |&color: &Color| most(new, color) - most(old, color);
    let name = |color| look.name(new, color);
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
        format!("With {}", list(parts)),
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
        losses.push((format!("a set amount of {names}"), "Use any amount"));
    }
    if old.parts().is_even && !new.parts().is_even {
        losses.push(("even shares".into(), "Drop them"));
    }
    losses
}

fn lost_spacing(old: &Rules, new: &Rules, look: &Look) -> Vec<Phrase> {
    let mut losses = Vec::new();
    for family in &old.parts().families {
        if !new.parts().families.contains(family) {
            let names = list(family.letters.chars().map(|letter| look.name_of(letter)));
            losses.push((format!("keeping {names} apart"), "Let them touch"));
        }
    }
    if old.parts().gap > new.parts().gap {
        losses.push(("the gap".into(), "Drop the gap"));
    }
    losses
}
