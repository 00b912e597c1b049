//! The small parts that every view is made of.

use leptos::prelude::event_target_value;

use super::Model;
use super::node::{Node, element, words};
use crate::play::link::Link;
use crate::play::problem::{Excerpt, Problem};

pub(super) fn button(class: &str, label: &str) -> Node {
    sprite_button(class, "", label)
}

pub(super) fn sprite_button(class: &str, icon: &str, label: &str) -> Node {
    let icon = (!icon.is_empty()).then(|| sprite(icon));
    element("button", class)
        .attribute("type", "button")
        .optional(icon)
        .child(words("span", "", label))
}

/// The label is spoken and shown as a tip, but takes no room.
pub(super) fn icon_button(class: &str, icon: &str, label: &str) -> Node {
    sprite_button(&format!("icon {class}"), icon, label).attribute("title", label)
}

pub(super) fn sprite(icon: &str) -> Node {
    let href = format!("#icon-{icon}");
    element("svg", "sprite")
        .state("aria-hidden", true)
        .child(element("use", "").attribute("href", &href))
}

impl Node {
    pub(super) fn pressed(self, is_pressed: bool) -> Self {
        self.state("aria-pressed", is_pressed)
    }

    /// A button that is disabled for real would drop the keyboard's focus, so it only says so.
    pub(super) fn enabled(self, is_enabled: bool) -> Self {
        self.maybe("aria-disabled", (!is_enabled).then_some("true"))
    }

    pub(super) fn group(self, label: &str) -> Self {
        self.attribute("role", "group").label(label)
    }

    /// Makes this a field for text that the player edits.
    pub(super) fn editing(self, text: &str, change: impl Fn(&mut Model, &str) + 'static) -> Self {
        self.holding(text).on("input", move |model, event| {
            change(model, &event_target_value(event))
        })
    }

    /// Makes this a field for a value. It shows what was typed, valid or not, until another is used.
    pub(super) fn drafting(
        self,
        model: &Model,
        id: &str,
        value: &str,
        change: impl Fn(&mut Model, &str) + 'static,
    ) -> Self {
        let own = id.to_owned();
        self.attribute("id", id)
            .editing(draft(model, id).unwrap_or(value), move |model, text| {
                model.draft = Some((own.clone(), text.to_owned()));
                change(model, text);
            })
    }

    pub(super) fn holding(self, text: &str) -> Self {
        self.attribute("autocomplete", "off")
            .attribute("autocapitalize", "off")
            .attribute("spellcheck", "false")
            .attribute("value", text)
    }
}

/// What has been typed in a field that was made with [`Node::drafting`].
pub(super) fn draft<'a>(model: &'a Model, id: &str) -> Option<&'a str> {
    model
        .draft
        .as_ref()
        .filter(|(own, _)| own == id)
        .map(|(_, text)| text.as_str())
}

pub(super) fn field(label: &str, input: Node) -> Node {
    element("label", "field")
        .child(words("span", "", label))
        .child(input)
}

pub(super) fn card(class: &str, title: &str, actions: Vec<Node>) -> Node {
    let header = element("header", "")
        .child(words("h2", "", title))
        .children(actions);
    element("section", &format!("card {class}"))
        .label(title)
        .child(header)
}

/// Its text, and the word at fault in its setting.
pub(super) fn problem(class: &str, Problem { text, excerpt }: &Problem) -> Node {
    words("p", class, text).optional(excerpt.as_ref().map(
        |Excerpt {
             before,
             word,
             after,
             ..
         }| {
            let code = words("code", "excerpt", before).state("aria-hidden", true);
            code.child(words("mark", "", word)).text(after)
        },
    ))
}

pub(super) fn link(class: &str, link: &Link) -> Node {
    element("a", class).attribute("href", &link.to_string())
}
