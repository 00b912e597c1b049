//! Lists the bombs of a log, and our modules on each.

use super::LogState;
use crate::play::game_log::{Finding, Module, Round, Slip};
use crate::play::prose::count;
use crate::solver::bomb::Bomb;
use crate::ui::board::preview;
use crate::ui::node::{Node, div, element, words};
use crate::ui::widgets::{button, link};
use crate::ui::{bomb, page};

/// More pictures than this would make a long list slow.
const MOST_PICTURED: usize = 60;

pub(super) fn view(rounds: &[Round], shown: usize) -> Node {
    let modules: usize = rounds.iter().map(|round| round.modules.len()).sum();
    let total = format!(
        "Found {} of ours on {}.",
        count(modules, "module"),
        count(rounds.len(), "bomb")
    );
    let bombs = rounds.iter().take(shown).zip(1..);
    let bombs = bombs.map(|(own, number)| round(own, number, modules <= MOST_PICTURED));
    let more = button("", "Show more bombs").click(|model| {
        if let LogState::Read { shown, .. } = &mut model.log {
            *shown *= 2;
        }
    });
    div("bombs")
        .child(words("h2", "total", &total).live())
        .children(bombs)
        .optional((rounds.len() > shown).then_some(more))
}

fn round(
    Round {
        bomb,
        modules,
        has_more,
    }: &Round,
    number: usize,
    is_pictured: bool,
) -> Node {
    let edgework = words("span", "muted", &bomb::summary(bomb));
    let rest = format!(
        "Only its first {} modules of ours are listed.",
        modules.len()
    );
    element("section", "card")
        .child(words("h3", "", &format!("Bomb {number} ")).child(edgework))
        .optional(
            modules
                .is_empty()
                .then(|| words("p", "muted", "None of our modules.")),
        )
        .optional(has_more.then(|| words("p", "note", &rest)))
        .children(modules.iter().map(|own| module(own, bomb, is_pictured)))
}

fn module(module: &Module, bomb: &Bomb, is_pictured: bool) -> Node {
    let Module { kind, tag, .. } = module;
    let name = if tag.starts_with(kind.name) {
        tag.clone()
    } else {
        format!("{} in {tag}", kind.name)
    };
    let Some(Finding { link: to, review }) = module.finding(bomb) else {
        return words(
            "p",
            "note",
            &format!("{name} is cut short: the log lacks part of its puzzle."),
        );
    };
    let remark = match review.logged {
        None => Some("The log is cut short before this module's answer or its edgework.".into()),
        Some((answer, false)) => Some(format!(
            "The module logged {answer}, which differs from Cellmate's answer."
        )),
        Some((_, true)) => None,
    };
    let picture = page(kind.slug)
        .filter(|_| is_pictured)
        .map(|page| preview(page, &review.readout, to.get("bomb")));
    let entry = link("entry", &to)
        .attribute("data-module", kind.slug)
        .optional(picture)
        .child(
            element("span", "")
                .child(words("b", "", &name))
                .child(words("code", "", &review.readout)),
        );
    div("module")
        .child(entry)
        .optional(remark.map(|text| words("p", "note", &text)))
        .children(review.slips.iter().map(slip))
}

fn slip(
    Slip {
        submitted,
        right,
        cause,
    }: &Slip,
) -> Node {
    let mut given = element("code", "");
    for (own, wanted) in submitted.chars().zip(right.chars()) {
        given = given.child(words(
            if own == wanted { "span" } else { "mark" },
            "",
            &own.to_string(),
        ));
    }
    let row = |list: Node, (term, detail): (&str, Node)| {
        list.child(words("dt", "", term))
            .child(element("dd", "").child(detail))
    };
    let rows = [
        ("Strike", given),
        ("Right", words("code", "", right)),
        ("Look at", words("span", "", cause)),
    ];
    rows.into_iter().fold(element("dl", "slip"), row)
}
