//! The table of the colours, and of the ways in which each may not touch itself.

use leptos::prelude::*;

use super::chip::Chip;
use super::studio::use_studio;
use crate::play::color_grid::editor::Tweak;
use crate::play::color_grid::look::Swatch;
use crate::solver::color_grid::{Ban, MAX_COLORS};
use crate::ui::components::{Each, IconButton, aria};

const FEWEST_COLORS: usize = 2;

fn heading(ban: Ban) -> &'static str {
    match ban {
        Ban::Horizontal => "Sideways",
        Ban::Vertical => "Up, down",
        Ban::Corner => "At a corner",
        Ban::Island => "Island",
    }
}

#[component]
pub(super) fn Bans(tweak: Callback<Tweak>) -> impl IntoView {
    let swatches = use_studio().swatches;
    view! {
        <table class="bans">
            <tbody>
                <tr>
                    <th>"Never repeats"</th>
                    {Ban::ALL.map(|ban| view! { <th>{heading(ban)}</th> })}
                    <td>
                        <Show when=move || swatches.read().len() < MAX_COLORS>
                            <IconButton
                                icon="new"
                                label="Add a colour"
                                on:click=move |_| tweak.run(Tweak::AddColor)
                            />
                        </Show>
                    </td>
                </tr>
                <Each each=move || swatches.get() key=Clone::clone let:swatch>
                    <ColorRow swatch tweak />
                </Each>
            </tbody>
        </table>
    }
}

#[component]
fn ColorRow(swatch: Swatch, tweak: Callback<Tweak>) -> impl IntoView {
    let rules = use_studio().rules;
    let (place, name) = (swatch.color.index(), swatch.name.clone());
    let checkboxes = Ban::ALL.map(|ban| {
        let is_banned = move || {
            rules
                .read()
                .color_rules()
                .get(place)
                .is_some_and(|color| color.bans.contains(ban))
        };
        view! {
            <td>
                <IconButton
                    icon="check"
                    label=format!("{name}: {}", heading(ban))
                    class:tick=true
                    attr:role="checkbox"
                    attr:aria-checked=move || aria(is_banned())
                    on:click=move |_| tweak.run(Tweak::ToggleBan(place, ban))
                />
            </td>
        }
    });
    view! {
        <tr>
            <th>
                <Chip swatch />
                {name.clone()}
            </th>
            {checkboxes}
            <td>
                <IconButton
                    icon="close"
                    label=format!("Remove {name}")
                    attr:aria-disabled=move || aria(rules.read().colors().len() <= FEWEST_COLORS)
                    on:click=move |_| tweak.run(Tweak::RemoveColor(place))
                />
            </td>
        </tr>
    }
}
