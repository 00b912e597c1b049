//! Draws a drawing as SVG.

use leptos::prelude::*;

use super::{Drawing, Rect, Shape, Shot, table};
use crate::play::link::Link;
use crate::play::session::Session;
use crate::ui::Page;

#[component]
pub(super) fn Picture(#[prop(into)] drawing: Signal<Drawing>) -> impl IntoView {
    let view_box = move || {
        let Rect { x, y, width, height } = drawing.read().frame;
        format!("{x} {y} {width} {height}")
    };
    let mut drawn: Vec<Shape> = Vec::new();
    let shapes = move || {
        let mut shapes = drawing.read().shapes.clone();
        let elements = shapes.iter_mut().enumerate().map(|(index, shape)| {
            let before = drawn
                .get(index)
                .filter(|old| old.identity.is_some() && old.identity == shape.identity);
            if let Some(before) = before {
                shape.quarter_turns = nearest_turn(before.quarter_turns, shape.quarter_turns);
            }
            element(shape, before.is_some())
        });
        let elements = elements.collect_view();
        drawn = shapes;
        elements
    };
    view! { <svg class="picture" aria-hidden="true" viewBox=view_box>{shapes}</svg> }
}

/// The same facing, reached the short way round.
fn nearest_turn(from: i32, to: i32) -> i32 {
    from + (to - from + 1).rem_euclid(4) - 1
}

fn element(shape: &Shape, glides: bool) -> impl IntoView + use<> {
    let Shape { sprite, class, centre: (x, y), quarter_turns, percent, .. } = shape;
    let degrees = 90 * quarter_turns;
    view! {
        <g
            class=format!("{class}{}", if glides { " gliding" } else { "" })
            style:transform=format!("translate({x}px,{y}px) rotate({degrees}deg) scale({percent}%)")
        >
            <use href=(!sprite.is_empty()).then(|| format!("#{sprite}")) />
            <text>{shape.text.clone()}</text>
        </g>
    }
}

/// A small picture of the open puzzle.
#[component]
pub(in crate::ui) fn Thumbnail(shot: Shot) -> impl IntoView {
    let drawing = table().watch(move |face, session| face.thumbnail(session, shot));
    view! { <div class="thumbnail"><Picture drawing /></div> }
}

/// A small picture of a puzzle that is not open.
pub(in crate::ui) fn preview(page: &Page, readout: &str, bomb: Option<&str>) -> AnyView {
    let link = Link::default().with("read", Some(readout)).with("bomb", bomb);
    let session = Session::linked(page.kind, &link, "", None, 0);
    let drawing = (page.face)().thumbnail(&session, Shot::AsRead).unwrap_or_default();
    view! { <div class="thumbnail"><Picture drawing /></div> }.into_any()
}
