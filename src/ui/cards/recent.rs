//! The puzzles that the player has worked on, the latest first.

use crate::play::desk::Entry;
use crate::play::link::Link;
use crate::play::prose::{clock, count};
use crate::ui::board::preview;
use crate::ui::node::{Node, element, words};
use crate::ui::widgets::{button, card, icon_button};
use crate::ui::{Model, address, page};

const AT_A_TIME: usize = 5;

/// On a puzzle's page, the others of its kind; at home, all.
pub(in crate::ui) fn recent(model: &Model) -> Option<Node> {
    let is_listed = |entry: &&Entry| {
        model
            .page()
            .is_none_or(|page| page.kind == entry.kind && model.desk.open_key() != Some(&entry.key))
    };
    let mut entries = model.desk.recent().iter().filter(is_listed).peekable();
    entries.peek()?;
    let list = element("ul", "").children(
        entries
            .by_ref()
            .take(AT_A_TIME * model.recent_pages)
            .map(item),
    );
    let more = entries
        .next()
        .map(|_| button("quiet", "Show more").click(|model| model.recent_pages *= 3));
    Some(
        card("recent", "Recent", Vec::new())
            .child(list)
            .optional(more),
    )
}

fn item(entry: &Entry) -> Node {
    let Entry { key, kind, summary } = entry;
    let what = match entry.is_generated() {
        true => format!("generated, {}", clock(summary.attempt.seconds)),
        false => "read".to_owned(),
    };
    let description = element("span", "")
        .child(words(
            "span",
            "",
            &format!("{}, {what}, {}", kind.name, age(summary.updated)),
        ))
        .child(words("code", "", &summary.readout));
    let (opened, removed, slug) = (key.clone(), [key.clone()], kind.slug);
    let open = element("button", "entry")
        .attribute("type", "button")
        .optional(page(slug).map(|page| preview(page, &summary.readout, summary.bomb.as_deref())))
        .child(description)
        .click(move |model| {
            // From the home page this is a step that Back should undo.
            if model.page().is_none() {
                address::push(&Link::to(slug));
            }
            model.desk.open_saved(&opened);
        });
    let remove =
        icon_button("quiet", "close", "Remove").click(move |model| model.desk.remove(&removed));
    element("li", "").child(open).child(remove)
}

fn age(updated: u64) -> String {
    let minutes = ((js_sys::Date::now() as u64).saturating_sub(updated) / 60_000) as usize;
    match minutes {
        0 => "just now".into(),
        1..60 => format!("{} ago", count(minutes, "minute")),
        60..1440 => format!("{} ago", count(minutes / 60, "hour")),
        _ => format!("{} ago", count(minutes / 1440, "day")),
    }
}
