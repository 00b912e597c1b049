//! Draws a drawing as SVG.

use super::{Drawing, Rect, Shape, Shot};
use crate::play::link::Link;
use crate::play::session::Session;
use crate::ui::node::{Node, deferred, div, element, words};
use crate::ui::{Model, Page};

const CELL: &str = "M-37-47h74q10 0 10 10v74q0 10-10 10h-74q-10 0-10-10v-74q0-10 10-10z";

/// `turns` holds the angle of each gliding shape, so that it turns the short way round.
pub(super) fn picture(drawing: &Drawing, turns: &mut Vec<i32>) -> Node {
    let Rect {
        x,
        y,
        width,
        height,
    } = drawing.frame;
    element("svg", "picture")
        .state("aria-hidden", true)
        .attribute("viewBox", &format!("{x} {y} {width} {height}"))
        .children(drawing.shapes.iter().map(|own| shape(own, turns)))
}

fn shape(shape: &Shape, turns: &mut Vec<i32>) -> Node {
    let Shape {
        sprite,
        ref text,
        class,
        centre: (x, y),
        mut quarter_turns,
        percent,
        identity,
    } = *shape;
    let mut node = match sprite {
        "" => words("text", class, text),
        // Most shapes are cells, and the browser copies a sprite for every `use` of it.
        "cell" => element("path", class).attribute("d", CELL),
        _ => element("use", class).attribute("href", &format!("#{sprite}")),
    };
    if let Some(identity) = identity {
        turns.resize(turns.len().max(identity + 1), 0);
        turns[identity] += (quarter_turns - turns[identity] + 1).rem_euclid(4) - 1;
        quarter_turns = turns[identity];
        node = node.key(identity + 1).attribute("data-glides", "");
    }
    let degrees = 90 * quarter_turns;
    node.attribute(
        "style",
        &format!("transform:translate({x}px,{y}px)rotate({degrees}deg)scale({percent}%)"),
    )
}

fn small(drawing: Option<Drawing>) -> Node {
    div("thumbnail").child(picture(&drawing.unwrap_or_default(), &mut Vec::new()))
}

/// A small picture of the open puzzle.
pub(in crate::ui) fn thumbnail(model: &Model, shot: Shot) -> Node {
    small(model.table.face.thumbnail(model.session(), shot))
}

/// A small picture of a puzzle that is not open.
pub(in crate::ui) fn preview(page: &'static Page, readout: &str, bomb: Option<&str>) -> Node {
    let link = Link::to(page.kind.slug)
        .with("read", Some(readout))
        .with("bomb", bomb);
    let source = format!("{} {readout} {}", page.kind.slug, bomb.unwrap_or_default());
    deferred(source, move || match &page.own_view {
        Some(view) => (view.preview)(link.get("read").unwrap_or_default()),
        None => {
            let session = Session::linked(page.kind, &link, "", None, 0);
            small((page.face)().thumbnail(&session, Shot::AsRead))
        }
    })
}
