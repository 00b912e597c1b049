//! Colours that are kept from touching each other.

use leptos::prelude::*;

use crate::browser::double_click::is_repeat;
use crate::components::{IconButton, aria};
use crate::hooks::on_change;
use crate::puzzles::color_grid::chip::Chip;
use crate::puzzles::color_grid::studio::use_studio;
use play::studio::editor::Tweak;
use play::studio::look::{Swatch, isolated};
use solver::color_grid::{Ban, Bans};
use solver::text::prose::list;

#[component]
pub(super) fn KeepApart(tweak: Callback<Tweak>) -> impl IntoView {
    let studio = use_studio();
    // The colour that has been tapped, and the one that a drag may be starting from.
    let picked = RwSignal::new(None::<char>);
    let pressed = StoredValue::new(None::<char>);
    on_change(studio.rules, move || picked.set(None));
    let pair = move |first: Option<char>, second: char| {
        if let Some(first) = first.filter(|&first| first != second) {
            picked.set(None);
            tweak.run(Tweak::KeepApart([first, second]));
        }
    };
    let tap = move |letter: char| {
        let first = picked.get_untracked();
        picked.set(first.is_none().then_some(letter));
        pair(first, letter);
    };
    let pot = move |swatch: Swatch| {
        let letter = swatch.letter;
        view! {
            <button
                class="swatch pot"
                title=swatch.name.clone()
                aria-label=format!("Keep {} apart", swatch.name)
                aria-pressed=move || aria(picked.get() == Some(letter))
                on:pointerdown=move |_| pressed.set_value(Some(letter))
                on:pointerup=move |_| {
                    let first = pressed.write_value().take();
                    pair(first, letter);
                }
                on:click=move |click| {
                    // A double tap on the second colour must not start another pair.
                    if !is_repeat(&click) {
                        tap(letter);
                    }
                }
            >
                <Chip swatch=swatch.clone() />
            </button>
        }
    };
    let guide = move || {
        let swatches = studio.swatches.read();
        match swatches
            .iter()
            .find(|swatch| Some(swatch.letter) == picked.get())
        {
            Some(first) => format!("{} and which other?", isolated(&first.name)),
            None => "Pick two that must not touch.".into(),
        }
    };
    view! {
        <h3>"Keep two colours apart"</h3>
        <p class="muted guide" aria-live="polite">{guide}</p>
        <div
            class="pots lettered"
            role="group"
            aria-label="Keep apart"
            on:pointerleave=move |_| pressed.set_value(None)
        >
            <For each=move || studio.swatches.get() key=Clone::clone children=pot />
        </div>
        <For each=move || 0..studio.rules.read().parts().families.len() key=|&place| place let:place>
            <FamilyRow place tweak />
        </For>
    }
}

#[component]
fn FamilyRow(place: usize, tweak: Callback<Tweak>) -> impl IntoView {
    let studio = use_studio();
    let family = Memo::new(move |_| studio.rules.read().parts().families.get(place).cloned());
    let members = Memo::new(move |_| {
        let letters = family
            .get()
            .map(|family| family.letters)
            .unwrap_or_default();
        let mut swatches = studio.swatches.get();
        swatches.retain(|swatch| letters.contains(swatch.letter));
        swatches
    });
    let names = move || {
        list(
            members
                .get()
                .into_iter()
                .map(|swatch| isolated(&swatch.name)),
        )
    };
    let bans = move || family.get().map_or(Bans::default(), |family| family.bans);
    view! {
        <div class="color-row family lettered" role="group" aria-label=names>
            <span class="color-name" title=names>
                <For each=move || members.get() key=Clone::clone let:swatch>
                    <Chip swatch />
                </For>
                {names}
            </span>
            <button
                role="checkbox"
                aria-checked=move || aria(bans().contains(Ban::Corner))
                on:click=move |_| tweak.run(Tweak::ToggleFamilyCorners(place))
            >
                "Corners too"
            </button>
            <IconButton
                icon="close"
                label="Let them touch"
                on:click=move |click| {
                    // The next row takes this one's place.
                    if !is_repeat(&click) {
                        tweak.run(Tweak::RemoveFamily(place));
                    }
                }
            />
        </div>
    }
}
