//! Colours as a maker is shown them, on paper and in Make it.

use leptos::prelude::*;

use play::studio::export::KeyEntry;

#[component]
pub(super) fn Key(key: Vec<KeyEntry>) -> impl IntoView {
    let item = |entry: KeyEntry| {
        view! {
            <li>
                <Sample entry=entry.clone() />
                <span>
                    <bdi>{entry.swatch.name}</bdi>
                    " "
                    <span class="hex">{entry.swatch.ink.to_string()}</span>
                    <small>{entry.total}</small>
                </span>
            </li>
        }
    };
    view! { <ul class="color-key">{key.into_iter().map(item).collect_view()}</ul> }
}

/// A colour with its symbol, as a cell of the chart has them.
#[component]
pub(super) fn Sample(entry: KeyEntry) -> impl IntoView {
    view! {
        <i class="sample" aria-hidden="true" style:background=entry.swatch.ink.to_string()>
            <b>{entry.symbol}</b>
        </i>
    }
}

#[component]
pub(super) fn RunName(#[prop(into)] name: String, times: Option<String>) -> impl IntoView {
    view! {
        <bdi>{name}</bdi>
        <b>{times}</b>
    }
}
