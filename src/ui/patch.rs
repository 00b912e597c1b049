//! Makes the document match a view, touching only what has changed.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

use super::model::update;
use super::node::{Handler, Node};

const SVG: &str = "http://www.w3.org/2000/svg";

/// A node of the document, and what was last put there.
pub(super) struct Drawn {
    dom: web_sys::Node,
    view: Node,
    children: Vec<Drawn>,
    listeners: Vec<(EventListener, Rc<RefCell<Handler>>)>,
}

impl Drawn {
    pub(super) fn container(element: &Element) -> Self {
        Self {
            dom: element.clone().into(),
            view: Node::default(),
            children: Vec::new(),
            listeners: Vec::new(),
        }
    }

    pub(super) fn fill(&mut self, views: Vec<Node>, is_svg: bool) -> Result<(), JsValue> {
        while self.children.len() > views.len() {
            self.children
                .pop()
                .map(|child| self.dom.remove_child(&child.dom))
                .transpose()?;
        }
        for (index, view) in views.into_iter().enumerate() {
            let drawn = self.children.get(index).map(|child| &child.view);
            let Some(view) = view.replacing(drawn) else {
                continue;
            };
            let is_svg = is_svg || view.tag == "svg";
            match self.children.get_mut(index) {
                Some(child) if child.can_become(&view) => child.update(view, is_svg)?,
                Some(child) => {
                    let new = Self::create(view, is_svg)?;
                    self.dom.replace_child(&new.dom, &child.dom)?;
                    *child = new;
                }
                None => {
                    let new = Self::create(view, is_svg)?;
                    self.dom.append_child(&new.dom)?;
                    self.children.push(new);
                }
            }
        }
        Ok(())
    }

    fn create(view: Node, is_svg: bool) -> Result<Self, JsValue> {
        let dom: web_sys::Node = match view.tag {
            "" => document().create_text_node("").into(),
            tag if is_svg => document().create_element_ns(Some(SVG), tag)?.into(),
            tag => document().create_element(tag)?.into(),
        };
        let listen = |(event, handler): &(&'static str, Handler)| {
            let slot = Rc::new(RefCell::new(handler.clone()));
            let current = slot.clone();
            let options = EventListenerOptions::enable_prevent_default();
            let listener = EventListener::new_with_options(&dom, *event, options, move |event| {
                let handler = current.borrow().clone();
                update(|model| handler(model, event));
            });
            (listener, slot)
        };
        let listeners = view.handlers.iter().map(listen).collect();
        let mut drawn = Self {
            dom,
            view: Node::default(),
            children: Vec::new(),
            listeners,
        };
        drawn.update(view, is_svg)?;
        Ok(drawn)
    }

    fn can_become(&self, view: &Node) -> bool {
        let events = |node: &Node| {
            node.handlers
                .iter()
                .map(|&(event, _)| event)
                .collect::<Vec<_>>()
        };
        self.view.tag == view.tag && self.view.key == view.key && events(&self.view) == events(view)
    }

    fn update(&mut self, mut view: Node, is_svg: bool) -> Result<(), JsValue> {
        if view.text != self.view.text {
            self.dom.set_node_value(Some(&view.text));
        }
        // A select's value must come after its options.
        self.fill(std::mem::take(&mut view.children), is_svg)?;
        let element = self.dom.unchecked_ref();
        for (name, _) in &self.view.attributes {
            if view.attributes.iter().all(|(kept, _)| kept != name) {
                set(element, name, None)?;
            }
        }
        for new in view
            .attributes
            .iter()
            .filter(|new| !self.view.attributes.contains(new))
        {
            set(element, new.0, Some(&new.1))?;
        }
        for ((_, slot), (_, handler)) in self.listeners.iter().zip(&view.handlers) {
            slot.replace(handler.clone());
        }
        self.view = view;
        Ok(())
    }
}

fn set(element: &Element, name: &str, value: Option<&str>) -> Result<(), JsValue> {
    match (name, value) {
        ("value" | "innerHTML", _) => {
            js_sys::Reflect::set(element, &name.into(), &value.unwrap_or_default().into())?;
        }
        // A content security policy forbids the attribute, and allows the object.
        ("style", Some(value)) => element
            .unchecked_ref::<HtmlElement>()
            .style()
            .set_css_text(value),
        (_, Some(value)) => element.set_attribute(name, value)?,
        (_, None) => element.remove_attribute(name)?,
    }
    Ok(())
}
