//! A drawing as SVG.

use std::collections::HashMap;

use leptos::either::EitherOf5;
use leptos::prelude::*;
use leptos::svg::G;
use leptos::tachys::html::class::IntoClass;

use crate::browser::animation::stride;
use crate::hooks::{on_change, use_cell_motion, use_item, use_signals};
use crate::state::use_preferences;
use play::puzzle::board::{CELL_OUTLINE, Drawing, Figure, Mover, Rect, Shape};

/// How long an ant's legs move for a step, in milliseconds.
const STEP: f64 = 220.0;

pub(super) fn view_box(frame: Rect) -> String {
    format!("{} {} {} {}", frame.x, frame.y, frame.width, frame.height)
}

#[component]
pub(crate) fn Picture(
    #[prop(into)] drawing: Signal<Drawing>,
    /// The cells ripple as it turns true.
    #[prop(optional, into)]
    is_solved: Signal<bool>,
) -> impl IntoView {
    let node = NodeRef::new();
    use_cell_motion(node, drawing, is_solved);
    let view_box = move || view_box(drawing.read().frame);
    // A cell keeps its element while only its class changes, so that it can turn over.
    let cells = Memo::new(move |_| {
        let unpainted = |cell: &Shape| Shape {
            class: "",
            ..cell.clone()
        };
        let drawing = drawing.read();
        drawing.cells.iter().map(unpainted).collect::<Vec<_>>()
    });
    let class_at =
        use_signals(move || drawing.read().cells.iter().map(|cell| cell.class).collect());
    let cell = move |(place, shape): (usize, Shape)| {
        let class = class_at(place);
        view! { <Placed shape class=move || class.get() /> }
    };
    // Like shapes are numbered. A place in the list would be a poor key, since one new shape shifts the rest.
    let shapes = move || {
        let mut counts = HashMap::<_, usize>::new();
        let drawing = drawing.read();
        let numbered = drawing.shapes.iter().map(|shape| {
            let count = counts.entry(shape).or_default();
            *count += 1;
            (*count, shape.clone())
        });
        numbered.collect::<Vec<_>>()
    };
    view! {
        <svg node_ref=node class="picture" aria-hidden="true" viewBox=view_box>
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
        Figure::Cell => {
            EitherOf5::A(view! { <path class=class transform=transform d=CELL_OUTLINE /> })
        }
        Figure::Sprite(id) => {
            EitherOf5::B(view! { <use class=class transform=transform href=format!("#{id}") /> })
        }
        Figure::Ant => EitherOf5::E(view! {
            <g class=class transform=transform>
                <use class="legs" href="#left-stride" />
                <use class="legs" href="#right-stride" />
                <use href="#ant-body" />
            </g>
        }),
        Figure::Text(text) => EitherOf5::C(view! {
            <text class=class transform=transform>
                {text}
            </text>
        }),
        Figure::Patch { outline, fill } => {
            EitherOf5::D(view! { <path class=class transform=transform fill=fill d=outline /> })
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
    let place = Memo::new(move |_| (mover.read().shape.centre, turns.get()));
    let translate = move || {
        let ((x, y), _) = place.get();
        format!("{x}px {y}px")
    };
    let node = NodeRef::<G>::new();
    let reduces_motion = use_preferences().reduces_motion;
    on_change(place, move || {
        if let Some(element) = node
            .get_untracked()
            .filter(|_| !reduces_motion.get_untracked())
        {
            stride(&element, 0.0, STEP);
        }
    });
    let look = Memo::new(move |_| {
        let Shape { figure, class, .. } = mover.get().shape;
        Shape::new(figure, class, (0, 0))
    });
    view! {
        <g
            node_ref=node
            class="glides"
            style:translate=translate
            style:rotate=move || format!("{}deg", 90 * turns.get())
            style:scale=move || format!("{}%", mover.read().shape.percent)
        >
            {move || view! { <Placed shape=look.get() class=look.get().class /> }}
        </g>
    }
}
