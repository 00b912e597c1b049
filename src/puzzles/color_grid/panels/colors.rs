//! What the lists of colours share: a row for each, its ink, and its removal.

use leptos::prelude::*;

use crate::components::{Complaint, Icon, aria};
use crate::hooks::{use_draft, use_list_item};
use crate::puzzles::color_grid::live_field::{LiveInput, use_live_field};
use crate::puzzles::color_grid::studio::use_studio;
use play::studio::editor::Tweak;
use play::studio::look::{Ink, Look, Swatch};

const FEWEST_COLORS: usize = 2;

/// A row lasts as long as its letter does, so that a field keeps the focus as its colour changes.
#[component]
pub(super) fn ColorRows(row: Callback<Memo<Swatch>, AnyView>) -> impl IntoView {
    let swatches = use_studio().swatches;
    let follow =
        move |first: Swatch| row.run(use_list_item(first, swatches, |swatch| &swatch.letter));
    view! { <For each=move || swatches.get() key=|swatch| swatch.letter children=follow /> }
}

/// What an ink belongs to.
#[derive(Clone, Copy)]
pub(super) enum InkTarget {
    Color(char),
    CellBorder,
    BlockBorder,
}

impl InkTarget {
    fn set(self, look: &mut Look, ink: Ink) {
        match self {
            Self::Color(letter) => look.set_ink(letter, ink),
            Self::CellBorder => look.cell_border.ink = ink,
            Self::BlockBorder => look.block_border.ink = ink,
        }
    }
}

/// The system's picker, or else a field for hex digits.
#[component]
pub(super) fn InkInput(
    target: InkTarget,
    #[prop(into)] ink: Signal<Ink>,
    #[prop(into)] name: Signal<String>,
    #[prop(optional)] is_hex: bool,
) -> impl IntoView {
    let studio = use_studio();
    let field = use_live_field(use_draft(Memo::new(move |_| ink.get().to_string())));
    let read = move |text: &str| {
        let ink = text.parse()?;
        Ok(studio.restyled(|look| target.set(look, ink)))
    };
    let (kind, role) = if is_hex {
        ("text", "hex")
    } else {
        ("color", "colour")
    };
    view! {
        <LiveInput
            field
            read
            attr:r#type=kind
            class:hex=is_hex
            attr:aria-label=move || format!("{}: {role}", name.get())
        />
        {is_hex.then(|| view! { <Complaint problem=field.problem() /> })}
    }
}

#[component]
pub(super) fn RemoveColor(swatch: Memo<Swatch>, tweak: Callback<Tweak>) -> impl IntoView {
    let rules = use_studio().rules;
    let label = move || format!("Remove {}", swatch.read().name);
    view! {
        <button
            class="icon quiet"
            title=label
            aria-label=label
            aria-disabled=move || aria(rules.read().colors().len() <= FEWEST_COLORS)
            on:click=move |_| tweak.run(Tweak::RemoveColor(swatch.get_untracked().color.index()))
        >
            <Icon name="close" />
        </button>
    }
}
