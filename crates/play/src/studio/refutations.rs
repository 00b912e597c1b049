//! Why counting shows that there is no grid, in English.

use super::explainer::Explainer;
use super::look::Look;
use super::words;
use solver::color_grid::{Amount, Crowd, Grid, Groups, Refutation, Rules};
use solver::text::prose::{count, list, thousands};

/// The whole sentence that says there is no grid.
pub(super) fn sentence(rules: &Rules, pins: &Grid, look: &Look, refutation: &Refutation) -> String {
    let lead = match refutation {
        Refutation::BrokenByPins(_) => "the pins break a rule, as ",
        _ => "",
    };
    format!(
        "No grid is possible: {lead}{}.",
        cause(rules, pins, look, refutation)
    )
}

/// What follows the colon in such a sentence.
pub(super) fn cause(rules: &Rules, pins: &Grid, look: &Look, refutation: &Refutation) -> String {
    let groups = &Groups::new(rules);
    let explainer = Explainer {
        rules,
        groups,
        look,
    };
    let cells = |group: usize| count(groups.all()[group].cells().len(), "cell");
    let area = rules.size().area();
    match *refutation {
        Refutation::QuotaSum { group, sum } if groups.whole() == Some(group) => format!(
            "your amounts add up to {}, which is {} too {} for this grid",
            thousands(sum),
            thousands(sum.abs_diff(area)),
            if sum < area { "few" } else { "many" }
        ),
        Refutation::Crowded { group, .. } if groups.whole() == Some(group) => crowd(
            rules,
            look,
            Crowd::find(rules).expect("that is how it was refuted"),
        ),
        Refutation::Unfillable { patch, room } if rules.is_layout() && patch == rules.size() => {
            format!(
                "kept apart, your colours fill only {} of the {}",
                thousands(room),
                count(area, "cell")
            )
        }
        Refutation::Indivisible { group } => format!(
            "{} has {}, which {} not divide among {} colours",
            explainer.group(group),
            cells(group),
            if groups.all()[group].cells().len() == 1 {
                "does"
            } else {
                "do"
            },
            rules.colors().len()
        ),
        Refutation::QuotaSum { group, sum } => {
            format!(
                "{} has {}, but its colours add up to {sum}",
                explainer.group(group),
                cells(group)
            )
        }
        Refutation::SetsDisagree {
            ref groups,
            color,
            totals: [one, other],
        } => {
            let side = |groups: &[usize]| match groups.len() {
                1 => explainer.group(groups[0]),
                all => {
                    let kind = words::set(&rules.sets()[explainer.groups.all()[groups[0]].set()]);
                    format!(
                        "the {} from {}",
                        count(all, &kind),
                        explainer.group(groups[0])
                    )
                }
            };
            format!(
                "the same cells need {one} {} for {}, but {other} for {}",
                look.name_after_number(rules, color),
                side(&groups[0]),
                side(&groups[1]),
            )
        }
        Refutation::Crowded { group, color, room } => format!(
            "{} needs {}, but your rules leave room for only {room}",
            explainer.group(group),
            explainer.quota(group, color)
        ),
        Refutation::Unfillable { patch, room } => {
            format!(
                "with these rules, the colours can fill only {room} cells of any {} patch",
                words::size(patch)
            )
        }
        Refutation::BrokenByPins(violation) => explainer.violation(violation, pins),
        Refutation::DeadEnd(dead_end) => explainer.dead_end(dead_end),
    }
}

/// "you have 58 cream, and only 48 fit without touching".
fn crowd(rules: &Rules, look: &Look, crowd: Crowd) -> String {
    let room = thousands(crowd.room);
    let is_alone = crowd.colors.len() == 1;
    let mut how = match rules.parts().gap {
        1.. if is_alone => "with the gap between them".to_owned(),
        _ => "without touching".to_owned(),
    };
    if let Some(set) = crowd.spread {
        how += &format!(
            ", spread evenly over the {}s",
            words::set(&rules.sets()[set])
        );
    }
    let amounts: Option<Vec<Amount>> = crowd
        .colors
        .iter()
        .map(|color| rules.amount(color))
        .collect();
    let names = crowd.colors.iter().map(|color| look.name(rules, color));
    let Some(amounts) = amounts else {
        return format!(
            "only {room} cells of {} fit {how}, and the grid needs more",
            list(names)
        );
    };
    let owned = amounts
        .iter()
        .zip(crowd.colors.iter())
        .map(|(amount, color)| {
            let name = look.name_after_number(rules, color);
            format!("{} {name}", thousands(amount.most()))
        });
    let of_them = if is_alone { "" } else { " of them" };
    let fit = if crowd.room == 1 { "fits" } else { "fit" };
    let mut text = format!(
        "you have {}, and only {room}{of_them} {fit} {how}",
        list(owned)
    );
    if amounts.iter().map(|amount| amount.least()).sum::<usize>() <= crowd.room {
        text += ". The other colours can't fill the rest";
    }
    text
}
