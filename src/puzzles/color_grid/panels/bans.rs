//! The colours, and the ways in which each may not touch itself.

use leptos::either::Either;
use leptos::prelude::*;

use super::colors::{ColorRows, InkInput, InkTarget};
use crate::components::{Icon, aria};
use crate::puzzles::color_grid::studio::use_studio;
use play::studio::editor::Tweak;
use play::studio::look::Swatch;
use solver::color_grid::{Ban, MAX_COLORS};

const FEWEST_COLORS: usize = 2;

fn title_and_icon(ban: Ban) -> (&'static str, Option<&'static str>) {
    match ban {
        Ban::Horizontal => ("Sideways", Some("sideways")),
        Ban::Vertical => ("Up, down", Some("up-down")),
        Ban::Corner => ("At a corner", Some("corner")),
        Ban::Island => ("Island", None),
    }
}

#[component]
pub(super) fn Bans(tweak: Callback<Tweak>) -> impl IntoView {
    let swatches = use_studio().swatches;
    view! {
        <div class="bans">
            <h3>"A colour never touches itself"</h3>
            <p class="muted">"sideways, above or below, at a corner, or as an island"</p>
            <ColorRows row=Callback::new(move |swatch| {
                view! { <ColorRow swatch tweak /> }.into_any()
            }) />
            <Show when=move || swatches.read().len() < MAX_COLORS>
                <button class="quiet" on:click=move |_| tweak.run(Tweak::AddColor)>
                    <Icon name="new" />
                    "Add a colour"
                </button>
            </Show>
        </div>
    }
}

#[component]
fn ColorRow(swatch: Memo<Swatch>, tweak: Callback<Tweak>) -> impl IntoView {
    let rules = use_studio().rules;
    let place = move || swatch.read().color.index();
    let name = Signal::derive(move || swatch.read().name.clone());
    let checkboxes = Ban::ALL.map(|ban| {
        let (title, icon) = title_and_icon(ban);
        let is_banned = move || {
            let rules = rules.read();
            rules
                .color_rules()
                .get(place())
                .is_some_and(|color| color.bans.contains(ban))
        };
        view! {
            <button
                role="checkbox"
                class:icon=icon.is_some()
                title=title
                aria-label=move || format!("{}: {title}", name.get())
                aria-checked=move || aria(is_banned())
                on:click=move |_| tweak.run(Tweak::ToggleBan(untrack(place), ban))
            >
                {match icon {
                    Some(name) => Either::Left(view! { <Icon name /> }),
                    None => Either::Right("island"),
                }}
            </button>
        }
    });
    let removal = move || format!("Remove {}", name.get());
    view! {
        <div class="color-row">
            <InkInput
                target=InkTarget::Color(swatch.get_untracked().letter)
                ink=Signal::derive(move || swatch.read().ink)
                name
            />
            <span class="color-name" title=name>
                {name}
            </span>
            <div class="toggles">
                {checkboxes}
                <button
                    class="icon quiet"
                    title=removal
                    aria-label=removal
                    aria-disabled=move || aria(rules.read().colors().len() <= FEWEST_COLORS)
                    on:click=move |_| tweak.run(Tweak::RemoveColor(untrack(place)))
                >
                    <Icon name="close" />
                </button>
            </div>
        </div>
    }
}
