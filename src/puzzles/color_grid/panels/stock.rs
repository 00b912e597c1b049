//! A layout's colours: how much there is of each, and how much of that the grid uses.

use leptos::prelude::*;

use super::colors::{ColorRows, InkInput, InkTarget, RemoveColor};
use crate::components::{Complaint, Switch, aria};
use crate::hooks::use_draft;
use crate::puzzles::color_grid::live_field::{LiveInput, use_live_field};
use crate::puzzles::color_grid::studio::use_studio;
use play::studio::editor::{Tweak, read_amount};
use play::studio::look::Swatch;
use play::studio::stock;
use solver::color_grid::Amount;

#[component]
pub(super) fn Stock(tweak: Callback<Tweak>) -> impl IntoView {
    let studio = use_studio();
    let rules = studio.rules;
    let counts = Memo::new(move |_| studio.scene.read().counts());
    let has_sharers = move || {
        let rules = rules.read();
        rules.colors().len() > rules.parts().amounts.len() + 1
    };
    view! {
        <h3>"Your colours"</h3>
        <p class="muted">{move || stock::balance(&rules.read())}</p>
        <ColorRows row=Callback::new(move |swatch| {
            view! { <StockRow swatch counts tweak /> }.into_any()
        }) />
        <Show when=has_sharers>
            <Switch
                label="Colours with no amount share evenly"
                is_on=Signal::derive(move || rules.read().parts().is_even)
                on:click=move |_| tweak.run(Tweak::ToggleEven)
            />
        </Show>
    }
}

#[component]
fn StockRow(
    swatch: Memo<Swatch>,
    counts: Memo<Vec<usize>>,
    tweak: Callback<Tweak>,
) -> impl IntoView {
    let rules = use_studio().rules;
    let letter = swatch.get_untracked().letter;
    let place = move || swatch.read().color.index();
    let name = Signal::derive(move || swatch.read().name.clone());
    let amount = Memo::new(move |_| rules.read().parts().amounts.get(&letter).copied());
    let field = use_live_field(use_draft(Memo::new(move |_| {
        amount
            .get()
            .map(|amount| amount.most().to_string())
            .unwrap_or_default()
    })));
    let is_exact = move || matches!(amount.get(), Some(Amount::Exactly(_)));
    let read = move |text: &str| untrack(|| read_amount(&rules.read(), place(), text));
    let switch_kind = move |_| {
        let other = amount.get_untracked().map(|amount| match amount {
            Amount::Exactly(cells) => Amount::UpTo(cells),
            Amount::UpTo(cells) => Amount::Exactly(cells),
        });
        tweak.run(Tweak::Amount(untrack(place), other));
    };
    let usage = move || Some(stock::usage(amount.get(), *counts.read().get(place())?));
    view! {
        <div class="color-row stock-row">
            <span class="lettered-ink" style:color=move || swatch.read().ink.contrast().to_string()>
                <InkInput target=InkTarget::Color(letter) ink=Signal::derive(move || swatch.read().ink) name />
                <b aria-hidden="true">{letter}</b>
            </span>
            <span class="color-name" title=name>
                {name}
                <small class="muted">{usage}</small>
            </span>
            <button
                class="quiet kind"
                class:unset=move || amount.get().is_none()
                role="checkbox"
                title="Use exactly this many, or up to this many"
                aria-label=move || format!("{}: exactly", name.get())
                aria-checked=move || aria(is_exact())
                on:click=switch_kind
            >
                {move || if is_exact() { "exactly" } else { "up to" }}
            </button>
            <LiveInput
                field
                read
                attr:class="side"
                attr:inputmode="numeric"
                attr:placeholder="any"
                attr:aria-label=move || format!("Amount of {}", name.get())
            />
            <RemoveColor swatch tweak />
            <Complaint problem=field.problem() />
        </div>
    }
}
