//! The small parts that every view is made of.

use leptos::prelude::*;

use crate::play::problem::{Excerpt, Problem};

/// With the class `icon`, the label is spoken and shown as a tip, but takes no room.
#[component]
pub(super) fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into, default = "".into())] icon: Signal<&'static str>,
    #[prop(optional)] class: &'static str,
    #[prop(into, optional)] pressed: MaybeProp<bool>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    #[prop(into)] on: Callback<()>,
) -> impl IntoView {
    // A button that is disabled for real would drop the keyboard's focus.
    view! {
        <button
            type="button"
            class=class
            title=move || class.contains("icon").then(|| label.get())
            aria-pressed=move || pressed.get().map(truth)
            aria-disabled=move || (!enabled.get()).then_some("true")
            on:click=move |_| _ = enabled.get_untracked().then(|| on.run(()))
        >
            {move || sprite(icon.get())}
            <span>{label}</span>
        </button>
    }
}

/// An ARIA state.
pub(super) fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// An icon from the sprite sheet, or nothing for an empty name.
pub(super) fn sprite(name: &str) -> AnyView {
    let href = (!name.is_empty()).then(|| format!("#icon-{name}"));
    href.map(|href| view! { <svg class="sprite" aria-hidden="true"><use href=href /></svg> })
        .into_any()
}

#[component]
pub(super) fn Card(
    title: &'static str,
    class: &'static str,
    #[prop(into, optional)] actions: ViewFn,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("card {class}") aria-label=title>
            <header>
                <h2>{title}</h2>
                {actions.run()}
            </header>
            {children()}
        </section>
    }
}

/// Its text, and the word at fault in its setting.
pub(super) fn problem(Problem { text, excerpt }: Problem) -> AnyView {
    let excerpt = excerpt.map(|Excerpt { before, word, after }| {
        view! { <code class="excerpt" aria-hidden="true">{before}<mark>{word}</mark>{after}</code> }
    });
    (text, excerpt).into_any()
}

/// A line of text that the page holds and the player edits.
#[component]
pub(super) fn Field(
    label: &'static str,
    #[prop(optional)] id: Option<&'static str>,
    #[prop(optional)] placeholder: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                id=id
                placeholder=placeholder
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
                prop:value=value
                on:input=move |event| on.run((event_target_value(&event),))
            />
        </label>
    }
}
