//! What lies over the canvas, so that pointing and dragging never paint the cells again.

use leptos::prelude::*;

use super::studio::use_studio;
use play::studio::camera::{Layout, Point};
use play::studio::sketch::Sketch;
use play::studio::spotlight::Spotlight;

#[component]
pub(super) fn SpotlightOverlay(
    spotlight: Memo<Option<Spotlight>>,
    layout: Memo<Option<Layout>>,
) -> impl IntoView {
    let lit_set = use_studio().lit_set;
    let transform = move || {
        let Layout {
            corner: [left, top],
            cell: [width, height],
            ..
        } = layout.get()?;
        Some(format!("translate({left} {top}) scale({width} {height})"))
    };
    let path =
        move |part: fn(&Spotlight) -> &String| move || spotlight.read().as_ref().map(part).cloned();
    view! {
        <svg class="spotlight" class:narrow=move || lit_set.get().is_some() aria-hidden="true">
            <g transform=transform>
                <path class="dimmed" d=path(|spotlight| &spotlight.dimmed) />
                <path class="brightened" d=path(|spotlight| &spotlight.brightened) />
                <path class="shadow" d=path(|spotlight| &spotlight.outline) />
                <path class="cursor" d=path(|spotlight| &spotlight.outline) />
                <SketchPaths />
            </g>
        </svg>
    }
}

/// The numbers of the rows and the columns, by which help names a cell.
#[component]
pub(super) fn Coordinates(layout: Memo<Option<Layout>>) -> impl IntoView {
    let label = |(number, [x, y]): (usize, Point)| {
        view! {
            <text x=x y=y>
                {number}
            </text>
        }
    };
    let labels = move || {
        layout
            .get()
            .map(|layout| layout.coordinates().map(label).collect_view())
    };
    view! {
        <svg class="coordinates" aria-hidden="true">
            {labels}
        </svg>
    }
}

#[component]
fn SketchPaths() -> impl IntoView {
    let studio = use_studio();
    let sketch = Memo::new(move |_| studio.input.read().sketch(studio.rules.read().size()));
    let stroke = move || match sketch.get()? {
        Sketch::Stroke { path, .. } => Some(path),
        Sketch::Area { .. } => None,
    };
    let area = move || match sketch.get()? {
        Sketch::Area { path } => Some(path),
        Sketch::Stroke { .. } => None,
    };
    let ink = move || {
        let Some(Sketch::Stroke { letter, .. }) = *sketch.read() else {
            return None;
        };
        let swatches = studio.swatches.read();
        let swatch = swatches.iter().find(|swatch| swatch.letter == letter)?;
        Some(swatch.ink.to_string())
    };
    view! {
        <path
            class="wet"
            class:noted=move || studio.input.read().has_pencil
            style:fill=ink
            d=stroke
        />
        <path class="shadow" d=area />
        <path class="cursor area" d=area />
    }
}
