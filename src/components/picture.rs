//! A drawing as SVG.

use leptos::either::EitherOf4;
use leptos::prelude::*;
use leptos::tachys::html::class::IntoClass;

use crate::hooks::use_item;
use play::puzzle::board::{Drawing, Figure, Mover, Rect, Shape};

/// A cell's path. Most shapes are cells, and a path is restyled faster than a copy of a sprite.
pub(super) const CELL: &str = "m-37-47h74q10 0 10 10v74q0 10-10 10h-74q-10 0-10-10v-74q0-10 10-10z";

pub(super) fn view_box(frame: Rect) -> String {
    format!("{} {} {} {}", frame.x, frame.y, frame.width, frame.height)
}

#[component]
pub(super) fn Picture(#[prop(into)] drawing: Signal<Drawing>) -> impl IntoView {
    let view_box = move || view_box(drawing.read().frame);
    // A cell keeps its element while only its class changes, so that its colour can fade.
    let cells = Memo::new(move |_| {
        let unpainted = |cell: &Shape| Shape {
            class: "",
            ..cell.clone()
        };
        let drawing = drawing.read();
        drawing.cells.iter().map(unpainted).collect::<Vec<_>>()
    });
    let cell = move |(place, shape): (usize, Shape)| {
        let class = move || drawing.read().cells.get(place).map(|cell| cell.class);
        view! { <Placed shape class /> }
    };
    let shapes = move || drawing.read().shapes.clone().into_iter().enumerate();
    view! {
        <svg class="picture" aria-hidden="true" viewBox=view_box>
            <For each=move || cells.get().into_iter().enumerate() key=Clone::clone children=cell />
            <For each=shapes key=Clone::clone let((_, shape))>
                <Placed class=shape.class shape />
            </For>
            <For each=move || drawing.read().movers.clone() key=|mover| mover.id let:mover>
                <Gliding mover drawing />
            </For>
        </svg>
    }
}

#[component]
pub(super) fn Placed(shape: Shape, class: impl IntoClass + 'static) -> impl IntoView {
    let transform = shape.transform();
    match shape.figure {
        Figure::Cell => EitherOf4::A(view! { <path class=class transform=transform d=CELL /> }),
        Figure::Sprite(id) => {
            EitherOf4::B(view! { <use class=class transform=transform href=format!("#{id}") /> })
        }
        Figure::Text(text) => EitherOf4::C(view! {
            <text class=class transform=transform>
                {text}
            </text>
        }),
        Figure::Patch { outline, fill } => {
            EitherOf4::D(view! { <path class=class fill=fill d=outline /> })
        }
    }
}

#[component]
fn Gliding(mover: Mover, drawing: Signal<Drawing>) -> impl IntoView {
    let mover = use_item(mover, move |first| {
        drawing
            .read()
            .movers
            .iter()
            .find(|mover| mover.id == first.id)
            .cloned()
    });
    let turns =
        Memo::new(move |before| mover.read().shape.turns_from(before.copied().unwrap_or(0)));
    let transform = Memo::new(move |_| {
        let degrees = 90 * turns.get();
        let Shape {
            centre: (x, y),
            percent,
            ..
        } = mover.read().shape;
        format!("translate({x}px, {y}px) rotate({degrees}deg) scale({percent}%)")
    });
    let at_origin = move || {
        let Shape { figure, class, .. } = mover.get().shape;
        view! { <Placed shape=Shape::new(figure, class, (0, 0)) class /> }
    };
    view! {
        <g class="glides" style:transform=transform>
            {at_origin}
        </g>
    }
}
