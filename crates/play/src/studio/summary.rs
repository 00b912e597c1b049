//! A puzzle's rules in a few lines, with their numbers.

use super::look::Look;
use super::words;
use solver::color_grid::{Color, Distribution, Groups, Rules};
use solver::text::prose::{capitalised, count, list};

const NUMBERS: [&str; 6] = ["One", "Two", "Three", "Four", "Five", "Six"];

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The colours that it is about. It is empty for a line about all of them.
    pub colors: Vec<Color>,
    pub text: String,
}

pub fn of(rules: &Rules, look: &Look) -> Vec<Line> {
    [
        stock(rules, look),
        shares(rules),
        bans(rules, look),
        spacing(rules, look),
    ]
    .concat()
}

impl Line {
    fn about_all(text: String) -> Self {
        Self {
            colors: Vec::new(),
            text,
        }
    }
}

/// "The grid has up to 20 navy and 12 cream."
fn stock(rules: &Rules, look: &Look) -> Vec<Line> {
    let amount = |color| {
        Some(words::amount(
            rules.amount(color)?,
            &look.name_after_number(rules, color),
        ))
    };
    let amounts = list(rules.colors().filter_map(amount));
    let mut lines = Vec::new();
    if !amounts.is_empty() {
        lines.push(Line::about_all(format!("The grid has {amounts}.")));
    }
    if rules.parts().is_even {
        let which = if amounts.is_empty() { "" } else { "other " };
        lines.push(Line::about_all(format!("The {which}colours share evenly.")));
    }
    lines
}

fn spacing(rules: &Rules, look: &Look) -> Vec<Line> {
    let mut lines = Vec::new();
    for family in &rules.parts().families {
        let colors = Vec::from_iter(rules.members(family).iter());
        let names = capitalised(&list(colors.iter().map(|&color| look.name(rules, color))));
        let touches = words::touches(family.bans);
        lines.push(Line {
            colors,
            text: format!("{names} never touch each other {touches}."),
        });
    }
    if let gap @ 1.. = rules.parts().gap {
        let text = format!(
            "Two alike have at least {} between them.",
            count(gap, "cell")
        );
        lines.push(Line::about_all(text));
    }
    lines
}

/// "Two of each colour in every row and column."
fn shares(rules: &Rules) -> Vec<Line> {
    let groups = Groups::new(rules);
    let sets: Vec<_> = (0..rules.sets().len())
        .map(|set| (share(rules, &groups, set), words::set(&rules.sets()[set])))
        .collect();
    let line = |alike: &[(String, String)]| Line {
        colors: Vec::new(),
        text: format!(
            "{} in every {}.",
            alike[0].0,
            list(alike.iter().map(|(_, name)| name))
        ),
    };
    sets.chunk_by(|a, b| a.0 == b.0).map(line).collect()
}

fn share(rules: &Rules, groups: &Groups, set: usize) -> String {
    if rules.parts().sets[set].is_spread {
        return "An even spread of each colour".into();
    }
    let members = groups.all().iter().filter(|group| group.set() == set);
    let mut quotas: Vec<_> = members
        .flat_map(|group| rules.colors().map(|color| group.quota(color)))
        .collect();
    quotas.dedup();
    match (&quotas[..], &rules.sets()[set]) {
        (&[quota @ 1..=6], _) => format!("{} of each colour", NUMBERS[quota - 1]),
        (&[quota], _) => format!("{quota} of each colour"),
        (_, Distribution::Rings) => "An equal share of each colour".into(),
        _ => "A set mix of colours".into(),
    }
}

/// A line for all the colours that have the same bans.
fn bans(rules: &Rules, look: &Look) -> Vec<Line> {
    let bans_of = |color| rules.written_bans(color);
    let mut lines = Vec::new();
    for color in rules.colors() {
        let mut colors: Vec<_> = rules
            .colors()
            .filter(|&other| bans_of(other) == bans_of(color))
            .collect();
        let touches = words::touches(bans_of(color));
        if colors[0] != color || touches.is_empty() {
            continue;
        }
        let names = capitalised(&list(colors.iter().map(|&color| look.name(rules, color))));
        let text = if colors.len() == rules.colors().len() {
            colors.clear();
            format!("No colour touches itself {touches}.")
        } else if colors.len() == 1 {
            format!("{names} never touches itself {touches}.")
        } else {
            format!("{names} never touch their own colour {touches}.")
        };
        lines.push(Line { colors, text });
    }
    lines
}

#[cfg(test)]
mod tests {
    fn summary(rules: &str) -> Vec<String> {
        let lines = super::of(&rules.parse().unwrap(), &Default::default());
        lines.into_iter().map(|line| line.text).collect()
    }

    #[test]
    fn sets_with_one_number_and_colors_with_one_ban_share_a_line() {
        assert_eq!(
            summary("8x12 R:c Y:c B:c P:c rows columns blocks=2x4"),
            [
                "Three of each colour in every row.",
                "Two of each colour in every column and 2×4 block.",
                "No colour touches itself at a corner."
            ]
        );
        assert_eq!(
            summary("8x8 R:h Y:h B:c P rings"),
            [
                "An equal share of each colour in every ring.",
                "Red and yellow never touch their own colour sideways.",
                "Blue never touches itself at a corner."
            ]
        );
    }

    #[test]
    fn several_bans_make_one_phrase_and_a_color_with_no_name_can_be_counted() {
        assert_eq!(
            summary("8x8 R:hvc=9 C:vc<=12 B:i"),
            [
                "The grid has 9 red and up to 12 of colour C.",
                "Red never touches itself along an edge or at a corner.",
                "Colour C never touches itself above, below or at a corner.",
                "Blue never touches itself by just a corner."
            ]
        );
    }
}
