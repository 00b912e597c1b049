use leptos::prelude::*;

use super::controls::Switch;
use crate::hooks::use_shortcut;
use crate::state::use_preferences;
use play::app::preferences::Preference;
use play::app::shortcut::Shortcut;

const SWITCHES: [(Preference, &str); 5] = [
    (Preference::ManualOnly, "Manual only"),
    (Preference::AnswersAtOnce, "Show each answer at once"),
    (Preference::Letters, "Letters on colours"),
    (Preference::Dark, "Dark theme"),
    (Preference::Muted, "Mute"),
];

/// A button, and the switches that it opens.
#[component]
pub(super) fn SettingsMenu() -> impl IntoView {
    let preferences = use_preferences();
    use_shortcut(Shortcut::SwitchTheme, move || {
        preferences.switch(Preference::Dark)
    });
    let switch = move |(preference, label): (Preference, &'static str)| {
        view! {
            <Switch
                label
                is_on=Signal::derive(move || preferences.is_on(preference))
                on:click=move |_| preferences.switch(preference)
            />
        }
    };
    view! {
        <button class="quiet" popovertarget="settings">
            "Settings"
        </button>
        <div id="settings" class="card" popover="auto">
            {SWITCHES.map(switch)}
        </div>
    }
}
