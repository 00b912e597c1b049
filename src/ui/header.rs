//! The bar across the top: the puzzles, the bomb and the preferences. On a phone it folds away.

use super::node::{Node, div, element};
use super::preferences::Preference;
use super::widgets::{button, icon_button, link, sprite};
use super::{Model, PUZZLES, Page, bomb, keys};
use crate::play::link::Link;

pub(super) fn view(model: &Model) -> Node {
    let tab = |Page { kind, .. }: &Page| {
        let is_open = model.desk.page() == kind.slug;
        let tab = link("", &Link::to(kind.slug)).text(kind.name);
        tab.maybe("aria-current", is_open.then_some("page"))
            .on("click", move |model, event| {
                model.shows_menu = false;
                if is_open {
                    event.prevent_default();
                }
            })
    };
    let opener = button(
        "menu-button",
        model.page().map_or("Menu", |page| page.kind.name),
    )
    .child(sprite("down"))
    .state("aria-expanded", model.shows_menu)
    .click(|model| model.shows_menu ^= true);
    let menu = div(if model.shows_menu {
        "menu open"
    } else {
        "menu"
    })
    .child(
        element("nav", "")
            .label("Puzzles")
            .children(PUZZLES.iter().map(tab)),
    )
    .child(bomb::in_header(model))
    .child(preferences(model));
    element("header", "masthead")
        .child(link("brand", &Link::default()).text("Cellmate"))
        .child(opener)
        .child(menu)
}

fn preferences(Model { desk, .. }: &Model) -> Node {
    let switch = |preference: Preference, icon, label| {
        icon_button("quiet", icon, label).click(move |model| preference.switch(&mut model.desk))
    };
    let is_muted = Preference::Muted.is_on(desk);
    div("preferences")
        .child(
            switch(
                Preference::Muted,
                if is_muted { "muted" } else { "sound" },
                "Mute",
            )
            .pressed(is_muted),
        )
        .child(
            switch(Preference::Letters, "letters", "Letters on colours")
                .pressed(Preference::Letters.is_on(desk)),
        )
        .child(switch(Preference::Dark, "theme", "Theme"))
        .child(icon_button("quiet", "keys", "Keys").click(keys::show_list))
}
