//! A small still of a drawing. Lists show many, so it has few elements and nothing moves.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::picture::{Placed, view_box};
use play::puzzle::board::{CELL_OUTLINE, Drawing, Figure, Shape};

#[component]
pub(crate) fn Thumbnail(#[prop(into)] drawing: Signal<Drawing>) -> impl IntoView {
    let still = move || {
        let drawing = drawing.get();
        let is_plain = |cell: &Shape| cell.figure == Figure::Cell;
        let (cells, sprites): (Vec<_>, Vec<_>) = drawing.cells.into_iter().partition(is_plain);
        let paths = outlines_by_class(&cells)
            .into_iter()
            .map(|(class, outline)| view! { <path class=class d=outline /> });
        let shapes = sprites
            .into_iter()
            .chain(drawing.shapes)
            .chain(drawing.movers.into_iter().map(|mover| mover.shape))
            .map(|shape| view! { <Placed class=shape.class shape /> });
        view! {
            <svg class="picture" aria-hidden="true" viewBox=view_box(drawing.frame)>
                {paths.collect_view()}
                {shapes.collect_view()}
            </svg>
        }
    };
    view! { <div class="thumbnail">{still}</div> }
}

fn outlines_by_class(cells: &[Shape]) -> BTreeMap<&'static str, String> {
    let mut outlines = BTreeMap::<_, String>::new();
    for cell in cells {
        let (x, y) = cell.centre;
        *outlines.entry(cell.class).or_default() += &format!("M{x} {y}{CELL_OUTLINE}");
    }
    outlines
}
