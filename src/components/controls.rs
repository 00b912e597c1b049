//! Icons, buttons and fields.

use leptos::attr::Attribute;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::HtmlSelectElement;

use crate::browser::events::modifier;
use crate::state::use_router;
use play::app::route::Route;
use play::puzzle::board::Modifier;

/// An ARIA state, which unlike other attributes spells out its "false".
///
/// Buttons use it for `aria-disabled` too, since one that is disabled for real drops the focus.
pub(crate) fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

/// The attributes of a field whose text the browser should neither suggest nor correct.
pub(crate) fn verbatim() -> impl Attribute {
    view! { <{..} autocomplete="off" autocapitalize="off" spellcheck="false" /> }
}

/// `name` is its id in the sheet of sprites, after `icon-`.
#[component]
pub(crate) fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="sprite" aria-hidden="true">
            <use href=format!("#icon-{name}") />
        </svg>
    }
}

/// A button whose label is spoken and shown as a tip, but takes no room.
#[component]
pub(crate) fn IconButton(
    icon: &'static str,
    #[prop(into)] label: String,
    /// Whether it has a border, like a button with words.
    #[prop(optional)]
    is_framed: bool,
) -> impl IntoView {
    view! {
        <button class="icon" class:quiet=!is_framed title=label.clone() aria-label=label>
            <Icon name=icon />
        </button>
    }
}

#[component]
pub(crate) fn Switch(label: &'static str, #[prop(into)] is_on: Signal<bool>) -> impl IntoView {
    view! {
        <button type="button" class="switch" aria-pressed=move || aria(is_on.get())>
            {label}
        </button>
    }
}

/// Leads to the page that this one is a part of.
#[component]
pub(crate) fn BackLink(route: Route, label: &'static str) -> impl IntoView {
    view! {
        <a class="button back" href=route.to_string()>
            <Icon name="arrow" />
            {label}
        </a>
    }
}

/// A link that starts a puzzle. In a new tab it is only a link, and so stores nothing.
#[component]
pub(crate) fn StartLink(#[prop(into)] route: Signal<Route>, children: Children) -> impl IntoView {
    let router = use_router();
    let start = move |click: MouseEvent| {
        if modifier(&click) == Modifier::Plain {
            click.prevent_default();
            router.start(&route.get_untracked());
        }
    };
    view! {
        <a href=move || route.read().to_string() on:click=start>
            {children()}
        </a>
    }
}

/// A control with its label before it.
#[component]
pub(crate) fn Field(#[prop(into)] label: String, children: Children) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            {children()}
        </label>
    }
}

/// `chosen` and `on_choose` give an option by its index.
#[component]
pub(crate) fn Select(
    #[prop(into)] options: Signal<Vec<&'static str>>,
    #[prop(into)] chosen: Signal<usize>,
    on_choose: impl Fn(usize) + 'static,
) -> impl IntoView {
    let choose = move |event| {
        let select: HtmlSelectElement = event_target(&event);
        if let Ok(place) = select.selected_index().try_into() {
            on_choose(place);
        }
    };
    view! {
        <select on:change=choose>
            <For
                each=move || options.get().into_iter().enumerate()
                key=|&option| option
                let((place, name))
            >
                <option prop:selected=move || chosen.get() == place>{name}</option>
            </For>
        </select>
    }
}

/// A [`Select`] where the player can also have a value that is none of the options.
#[component]
pub(crate) fn SelectOrCustom(
    options: Vec<&'static str>,
    #[prop(into)] chosen: Signal<Option<usize>>,
    on_choose: impl Fn(usize) + 'static,
) -> impl IntoView {
    let offered = options.len();
    let with_custom = move || {
        let mut options = options.clone();
        options.extend(chosen.get().is_none().then_some("Your own"));
        options
    };
    let choose = move |place| {
        if place < offered {
            on_choose(place);
        }
    };
    view! {
        <Select
            options=Signal::derive(with_custom)
            chosen=Signal::derive(move || chosen.get().unwrap_or(offered))
            on_choose=choose
        />
    }
}
