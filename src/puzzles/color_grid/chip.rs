use leptos::prelude::*;

use play::studio::look::Swatch;

/// A sample of a colour. Its letter shows if the player has asked for letters.
#[component]
pub(super) fn Chip(swatch: Swatch) -> impl IntoView {
    view! {
        <i
            class="ink"
            aria-hidden="true"
            style:background=swatch.ink.to_string()
            style=("--contrast", swatch.ink.contrast().to_string())
        >
            {swatch.letter}
        </i>
    }
}
