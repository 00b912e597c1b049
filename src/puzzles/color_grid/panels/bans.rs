//! The ways in which the colours may not touch themselves.

use leptos::either::Either;
use leptos::prelude::*;

use super::colors::{ColorRows, InkInput, InkTarget, RemoveColor};
use crate::components::{Icon, Select, aria};
use crate::puzzles::color_grid::studio::use_studio;
use play::studio::editor::{Tweak, shared_bans};
use play::studio::look::Swatch;
use solver::color_grid::{Ban, MAX_GAP};

const GAPS: [&str; MAX_GAP + 1] = [
    "No gap",
    "1 cell between",
    "2 cells between",
    "3 cells between",
    "4 cells between",
];

#[component]
pub(super) fn SharedBans(tweak: Callback<Tweak>) -> impl IntoView {
    let rules = use_studio().rules;
    let shared = Memo::new(move |_| shared_bans(&rules.read()));
    let checkboxes = [Ban::Horizontal, Ban::Vertical, Ban::Corner].map(|ban| {
        view! {
            <BanBox
                ban
                owner="Every colour".to_owned()
                is_banned=Signal::derive(move || shared.get().contains(ban))
                on:click=move |_| tweak.run(Tweak::ToggleSharedBan(ban))
            />
        }
    });
    let is_unfolded = RwSignal::new(false);
    view! {
        <h3>"No two alike touch"</h3>
        <p class="muted">"Choose where: sideways, above or below, at a corner."</p>
        <div class="row shared">
            {checkboxes}
            <Select
                options=GAPS.to_vec()
                chosen=Signal::derive(move || rules.read().parts().gap)
                on_choose=move |gap| tweak.run(Tweak::Gap(gap))
                attr:aria-label="Gap between two alike"
            />
        </div>
        <details on:toggle=move |event| {
            is_unfolded.set(event_target::<web_sys::Element>(&event).has_attribute("open"))
        }>
            <summary>"Colour by colour"</summary>
            <Show when=move || is_unfolded.get()>
                <div class="bans">
                    <OwnBans tweak />
                </div>
            </Show>
        </details>
    }
}

#[component]
pub(super) fn OwnBans(tweak: Callback<Tweak>) -> impl IntoView {
    view! { <ColorRows row=Callback::new(move |swatch| view! { <ColorRow swatch tweak /> }.into_any()) /> }
}

#[component]
fn ColorRow(swatch: Memo<Swatch>, tweak: Callback<Tweak>) -> impl IntoView {
    let rules = use_studio().rules;
    let place = move || swatch.read().color.index();
    let name = Signal::derive(move || swatch.read().name.clone());
    let checkboxes = Ban::ALL.map(|ban| {
        let is_banned = Signal::derive(move || {
            let rules = rules.read();
            let color = rules.color_rules().get(place());
            color.is_some_and(|color| color.bans.contains(ban))
        });
        view! { <BanBox ban owner=name is_banned on:click=move |_| tweak.run(Tweak::ToggleBan(untrack(place), ban)) /> }
    });
    view! {
        <div class="color-row own-bans">
            <InkInput
                target=InkTarget::Color(swatch.get_untracked().letter)
                ink=Signal::derive(move || swatch.read().ink)
                name
            />
            <span class="color-name" title=name>
                {name}
            </span>
            <div class="toggles">{checkboxes} <RemoveColor swatch tweak /></div>
        </div>
    }
}

#[component]
fn BanBox(ban: Ban, #[prop(into)] owner: Signal<String>, is_banned: Signal<bool>) -> impl IntoView {
    let (title, icon) = match ban {
        Ban::Horizontal => ("Sideways", Some("sideways")),
        Ban::Vertical => ("Above or below", Some("up-down")),
        Ban::Corner => ("At a corner", Some("corner")),
        Ban::Island => ("Island", None),
    };
    view! {
        <button
            role="checkbox"
            class:icon=icon.is_some()
            title=title
            aria-label=move || format!("{}: {title}", owner.get())
            aria-checked=move || aria(is_banned.get())
        >
            {match icon {
                Some(name) => Either::Left(view! { <Icon name /> }),
                None => Either::Right("island"),
            }}
        </button>
    }
}
