//! A view as plain data.
//!
//! Leptos compiles each `view!` into code of its own, which for this page came to a third of the
//! download limit. So views are values of this one type, and Leptos runs the state and effects.

use std::rc::Rc;

use web_sys::Event;

use super::Model;

pub(super) type Handler = Rc<dyn Fn(&mut Model, &Event)>;

#[derive(Default)]
pub(super) struct Node {
    /// Empty for text.
    pub(super) tag: &'static str,
    /// An element is kept, with its focus and its transitions, only while its key stays the same.
    pub(super) key: usize,
    pub(super) attributes: Vec<(&'static str, String)>,
    pub(super) handlers: Vec<(&'static str, Handler)>,
    pub(super) children: Vec<Node>,
    pub(super) text: String,
    /// What a deferred node is made from.
    source: String,
    make: Option<Box<dyn FnOnce() -> Node>>,
}

pub(super) fn element(tag: &'static str, class: &str) -> Node {
    Node {
        tag,
        ..Node::default()
    }
    .maybe("class", Some(class).filter(|class| !class.is_empty()))
}

pub(super) fn div(class: &str) -> Node {
    element("div", class)
}

/// An element that holds some text.
pub(super) fn words(tag: &'static str, class: &str, text: &str) -> Node {
    element(tag, class).text(text)
}

/// A node that is dear to make, and so is made again only when its `source` changes.
pub(super) fn deferred(source: String, make: impl FnOnce() -> Node + 'static) -> Node {
    Node {
        source,
        make: Some(Box::new(make)),
        ..Node::default()
    }
}

impl Node {
    /// The node to draw in place of `drawn`, or None if that can stay.
    pub(super) fn replacing(self, drawn: Option<&Self>) -> Option<Self> {
        let Some(make) = self.make else {
            return Some(self);
        };
        let is_stale = drawn.is_none_or(|drawn| drawn.source != self.source);
        is_stale.then(|| Self {
            source: self.source,
            ..make()
        })
    }

    pub(super) fn key(mut self, key: usize) -> Self {
        self.key = key;
        self
    }

    pub(super) fn attribute(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.push((name, value.to_owned()));
        self
    }

    pub(super) fn maybe(self, name: &'static str, value: Option<&str>) -> Self {
        match value {
            Some(value) => self.attribute(name, value),
            None => self,
        }
    }

    /// An ARIA state.
    pub(super) fn state(self, name: &'static str, value: bool) -> Self {
        self.attribute(name, if value { "true" } else { "false" })
    }

    /// The name that a screen reader gives it.
    pub(super) fn label(self, label: &str) -> Self {
        self.attribute("aria-label", label)
    }

    /// Has a screen reader announce changes.
    pub(super) fn live(self) -> Self {
        self.attribute("aria-live", "polite")
    }

    /// For our own markup alone. A player's words go through [`Self::text`].
    pub(super) fn markup(self, markup: &str) -> Self {
        self.attribute("innerHTML", markup)
    }

    pub(super) fn text(self, text: &str) -> Self {
        self.child(Self {
            text: text.to_owned(),
            ..Self::default()
        })
    }

    pub(super) fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// A missing child still holds its place, so that its siblings keep their elements.
    pub(super) fn optional(self, child: Option<Self>) -> Self {
        self.child(child.unwrap_or_default())
    }

    pub(super) fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        self.extend(&mut children.into_iter())
    }

    pub(super) fn on(
        self,
        event: &'static str,
        handler: impl Fn(&mut Model, &Event) + 'static,
    ) -> Self {
        self.handle(event, Rc::new(handler))
    }

    pub(super) fn click(self, action: impl Fn(&mut Model) + 'static) -> Self {
        self.on("click", move |model, _| action(model))
    }

    fn extend(self, children: &mut dyn Iterator<Item = Self>) -> Self {
        children.fold(self, Self::child)
    }

    fn handle(mut self, event: &'static str, handler: Handler) -> Self {
        self.handlers.push((event, handler));
        self
    }
}
