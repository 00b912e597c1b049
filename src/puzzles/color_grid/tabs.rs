use leptos::prelude::*;

use super::studio::use_studio;
use crate::components::aria;
use crate::state::use_desk;
use play::studio::tab::Tab;

#[component]
pub(super) fn Tabs() -> impl IntoView {
    let desk = use_desk();
    let open = use_studio().tab;
    Tab::ALL.map(|tab| {
        // A phone has no room for the article.
        let name = tab.name().trim_start_matches("The ");
        view! {
            <button
                aria-label=tab.name()
                aria-pressed=move || aria(open.get() == tab)
                on:click=move |_| desk.update(|desk| tab.open(desk))
            >
                <span>
                    {(name != tab.name()).then(|| view! { <span class="article">"The "</span> })}
                    {name}
                </span>
            </button>
        }
    })
}
