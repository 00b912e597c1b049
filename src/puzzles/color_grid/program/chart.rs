//! The battle as a chart, and the mistakes that it cost.

use leptos::prelude::*;

use crate::puzzles::color_grid::studio::use_studio;
use play::studio::program::{Badge, Chart, MarkedMistake};

/// Room for the axes, in the chart's units.
const LEFT: i64 = 110;
const ABOVE: i64 = 60;
const BELOW: i64 = 86;
const RIGHT: i64 = 70;

#[component]
pub(super) fn Battle() -> impl IntoView {
    let studio = use_studio();
    let chart = studio.program.select(|watch| {
        watch
            .report()
            .map(|report| report.chart.clone())
            .unwrap_or_default()
    });
    let mistakes = Memo::new(move |_| chart.read().mistakes(&studio.rules.read()));
    let badges = Memo::new(move |_| chart.read().badges());
    let width = Chart::WIDTH as i64;
    let height = Chart::HEIGHT as i64;
    let move_ticks = Memo::new(move |_| chart.read().move_ticks());
    let cell_ticks = Memo::new(move |_| chart.read().cell_ticks());
    let cell_tick = move |(label, y): (String, u64)| {
        view! {
            <path class="rule" d=format!("M0 {y}H{width}") />
            <text class="cells" x="-14" y=y>
                {label}
            </text>
        }
    };
    let move_tick = move |(label, x): (String, u64)| {
        view! {
            <text x=x y=height + 28>
                {label}
            </text>
        }
    };
    let mark = |mistake: MarkedMistake| {
        let MarkedMistake {
            made,
            mended,
            height,
            text,
        } = mistake;
        view! {
            <path class="mistake-mark" d=format!("M{made} {height}H{mended}")>
                <title>{text}</title>
            </path>
        }
    };
    let badge = |badge: Badge| {
        let width = badge.width() as i64;
        let height = Badge::HEIGHT as i64;
        view! {
            <g class="mistake-badge" transform=format!("translate({} {})", badge.x, badge.y)>
                <rect x=-width / 2 y=-height / 2 width=width height=height rx=height / 2 />
                <text>{badge.text()}</text>
            </g>
        }
    };
    let item = |mistake: MarkedMistake| view! { <li>{mistake.text}</li> };
    let nothing_yet = || {
        view! { <p class="muted">"Its mistakes show up here once the grid is finished."</p> }
    };

    view! {
        <h3>"The battle"</h3>
        <svg
            class="chart"
            role="img"
            aria-label="Cells filled against moves"
            viewBox=format!("-{LEFT} -{ABOVE} {} {}", LEFT + width + RIGHT, ABOVE + height + BELOW)
        >
            {move || cell_ticks.get().into_iter().map(cell_tick).collect_view()}
            {move || move_ticks.get().into_iter().map(move_tick).collect_view()}
            <text class="title" x=20 - LEFT y="-42">
                "Cells filled"
            </text>
            <text x=width / 2 y=height + 68>
                "Moves"
            </text>
            <path d=move || chart.read().progress_path() />
            {move || mistakes.get().into_iter().map(mark).collect_view()}
            {move || badges.get().into_iter().map(badge).collect_view()}
        </svg>
        <Show when=move || !mistakes.read().is_empty() fallback=nothing_yet>
            <ol class="mistakes" aria-label="Mistakes">
                {move || mistakes.get().into_iter().map(item).collect_view()}
            </ol>
        </Show>
    }
}
