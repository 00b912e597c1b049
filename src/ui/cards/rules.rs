//! The puzzle's rules and keys.

use crate::play::session::Session;
use crate::ui::node::{Node, div, words};
use crate::ui::widgets::{card, icon_button};
use crate::ui::{Page, keys};

pub(in crate::ui) fn rules(session: &Session, page: &Page) -> Node {
    let close = icon_button("quiet", "close", "Close the rules")
        .attribute("id", "rules")
        .click(|model| model.shows_rules = false);
    card("rules", "Rules", vec![close])
        .child(div("prose").markup(&(page.rules)(session)))
        .child(words("h3", "", "Keys"))
        .child(keys::table(page.keys))
}
