//! The panels beside the board, of which one shows at a time.

mod bans;
mod colors;
mod export;
mod look;
mod rules;
mod sets;
mod texts;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::program::Story;
use super::studio::use_studio;
use crate::play::color_grid::links;
use crate::play::color_grid::tab::Tab;
use crate::ui::components::cards::{Card, ShareButton};
use crate::ui::components::{Each, aria};
use crate::ui::hooks::on_change;
use crate::ui::state::use_desk;
use export::ExportPanel;
use look::LookPanel;
use rules::RulesPanel;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Panel {
    Story,
    Rules,
    Look,
    Export,
}

impl Panel {
    fn name(self) -> &'static str {
        match self {
            Self::Story => "Story",
            Self::Rules => "Rules",
            Self::Look => "Look",
            Self::Export => "Export",
        }
    }
}

#[component]
pub(super) fn Panels() -> impl IntoView {
    let desk = use_desk();
    let studio = use_studio();
    let offered = Memo::new(move |_| match studio.tab.get() {
        Tab::Program => &[Panel::Story, Panel::Rules, Panel::Look, Panel::Export][..],
        _ => &[Panel::Rules, Panel::Look, Panel::Export],
    });
    let open = RwSignal::new(offered.get_untracked()[0]);
    on_change(offered, move || open.set(offered.get_untracked()[0]));
    // What a link got wrong is put right among the rules.
    on_change(desk.opening, move || {
        if desk.peek(|desk| desk.session().is_refusing()) {
            open.set(Panel::Rules);
        }
    });
    on_change(Memo::new(move |_| studio.is_insisting.get()), move || {
        if studio.is_insisting.get_untracked() {
            open.set(Panel::Rules);
        }
    });
    let shown = Memo::new(move |_| open.get());
    let tab = move |panel: Panel| {
        view! {
            <button
                role="tab"
                aria-selected=move || aria(open.get() == panel)
                on:click=move |_| {
                    studio.is_insisting.set(false);
                    open.set(panel);
                }
                on:keydown=go_along
            >
                {panel.name()}
            </button>
        }
    };
    let contents = move || match shown.get() {
        Panel::Story | Panel::Rules => ().into_any(),
        Panel::Look => view! { <LookPanel /> }.into_any(),
        Panel::Export => view! { <ExportPanel /> }.into_any(),
    };
    view! {
        <div class="panel-tabs">
            <div class="segments" role="tablist" aria-label="Panels">
                <Each each=move || offered.get().iter().copied() key=|&panel| panel children=tab />
            </div>
            <Share />
        </div>
        <div class="card panel" role="tabpanel" aria-label=move || open.get().name()>
            <h2 class="unseen">{move || open.get().name()}</h2>
            // It stays while another panel is looked at, so that its settings do.
            <Show when=move || studio.tab.get() == Tab::Program>
                <div class="leaf story" hidden=move || open.get() != Panel::Story>
                    <Story />
                </div>
            </Show>
            // Text that is wrong is held by its field alone.
            <Show when=move || open.get() == Panel::Rules || studio.is_mistyped.get()>
                <div class="leaf" hidden=move || open.get() != Panel::Rules>
                    <RulesPanel />
                </div>
            </Show>
            {contents}
        </div>
    }
}

fn go_along(event: KeyboardEvent) {
    let tab: Element = event_target(&event);
    let next = match event.key().as_str() {
        "ArrowLeft" => tab.previous_element_sibling(),
        "ArrowRight" => tab.next_element_sibling(),
        _ => None,
    };
    if let Some(next) = next.map(JsCast::unchecked_into::<HtmlElement>) {
        _ = next.focus();
        next.click();
    }
}

/// A generated puzzle's look and exports, which few who play it want.
#[component]
pub(super) fn PictureFold() -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Card name="picture-card" title="Picture" actions=|| view! { <Share /> }>
            <details on:toggle=move |_| is_open.set(true)>
                <summary>"Colours and exports"</summary>
                <Show when=move || is_open.get()>
                    <div class="panel">
                        <LookPanel />
                        <ExportPanel />
                    </div>
                </Show>
            </details>
        </Card>
    }
}

#[component]
fn Share() -> impl IntoView {
    let desk = use_desk();
    let link = move || desk.peek(|desk| links::to_share(desk.session()));
    view! { <ShareButton link /> }
}
