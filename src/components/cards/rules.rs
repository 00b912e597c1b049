//! The Rules panel, which is also the sheet that is printed.

use leptos::html::Div;
use leptos::prelude::*;

use super::card::Card;
use crate::browser::element::{focus_in_place, scroll_to, scroll_to_start_of};
use crate::components::controls::IconButton;
use play::puzzle::kind::{Credit, Kind};
use solver::edgework::Edgework;
use solver::text::edgework::summary_for;

/// The Rules panel, which comes into view and takes the focus as it opens.
#[component]
pub(crate) fn RulesCard(
    kind: &'static Kind,
    edgework: Memo<Edgework>,
    on_close: impl Fn() + Send + 'static,
    /// What follows the rules, and is not printed.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    // The card pushes a generated puzzle's brief out of view, and the bomb with it.
    let bomb = move || {
        let edgework = edgework.read();
        let is_needed = !kind.descriptor.needs.is_empty() && edgework.serial.is_some();
        is_needed.then(|| view! { <p class="this-bomb">"This bomb: " <b>{summary_for(kind.descriptor.needs, &edgework)}</b></p> })
    };
    let prose = NodeRef::<Div>::new();
    Effect::new(move || {
        let Some(prose) = prose.get() else { return };
        focus_in_place(&prose);
        // Help heads the cards and sticks, so it would cover the top of this card alone.
        if let Ok(Some(cards)) = prose.closest(".cards") {
            scroll_to_start_of(&cards);
        } else if let Some(card) = prose.parent_element() {
            scroll_to(&card);
        }
    });
    let close = move |_| on_close();
    let actions = move || {
        view! {
            <button class="quiet" on:click=|_| _ = window().print()>
                "Print"
            </button>
            <IconButton icon="close" label="Close the rules" on:click=close />
        }
    };
    let Credit { author, manual } = kind.credit;
    let manual = manual.map(|address| {
        view! {
            " Read the "
            <a href=address target="_blank" rel="noreferrer">
                "official manual"
            </a>
            "."
        }
    });
    view! {
        <Card name="rules" title="Rules" actions>
            <p class="credit"><b>{kind.name()}</b> " is by " {author} "." {manual}</p>
            {bomb}
            <div
                node_ref=prose
                class="prose"
                tabindex="-1"
                inner_html=move || (kind.rules)(&edgework.read())
            />
            {children.map(|children| children())}
        </Card>
    }
}
