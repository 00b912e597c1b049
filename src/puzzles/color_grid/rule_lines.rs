use leptos::prelude::*;

use super::chip::Chip;
use super::studio::use_studio;
use play::studio::summary::Line;

/// Rules in words, each after the colours that it is about.
#[component]
pub(super) fn RuleLines(lines: Memo<Vec<Line>>) -> impl IntoView {
    let swatches = use_studio().swatches;
    let chips = move |line: &Line| {
        let named = swatches
            .get()
            .into_iter()
            .filter(|swatch| line.colors.contains(&swatch.color));
        named.map(|swatch| view! { <Chip swatch /> }).collect_view()
    };
    let item = move |line| view! { <li>{chips(&line)} {line.text}</li> };
    view! { <ul class="grid-rules">{move || lines.get().into_iter().map(item).collect_view()}</ul> }
}
