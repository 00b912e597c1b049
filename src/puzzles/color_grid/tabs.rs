use leptos::prelude::*;

use super::studio::use_studio;
use crate::components::aria;
use crate::state::use_app;
use play::app::actions;
use play::studio::tab::Tab;

#[component]
pub(super) fn Tabs() -> impl IntoView {
    let app = use_app();
    let open = use_studio().tab;
    Tab::ALL.map(|tab| {
        // A phone has no room for the article.
        let name = tab.name().trim_start_matches("The ");
        view! {
            <button
                aria-label=tab.name()
                aria-pressed=move || aria(open.get() == tab)
                on:click=move |_| app.update(|app| actions::tabs::open_studio_tab(app, tab))
            >
                <span>
                    {(name != tab.name()).then(|| view! { <span class="article">"The "</span> })}
                    {name}
                </span>
            </button>
        }
    })
}
