//! What the desk has to tell of saves and storage, and what it offers.

use leptos::prelude::*;

use super::controls::IconButton;
use super::files::ExportButton;
use crate::state::{use_desk, use_router};
use play::app::desk::{Desk, Offer};

#[component]
pub(crate) fn Notices() -> impl IntoView {
    let desk = use_desk();
    let router = use_router();
    let refusal = desk.select(|desk| desk.store.refusal());
    let notice = desk.select(|desk| desk.notice().cloned());
    let offer = desk.select(Desk::offer);
    // A puzzle's page has an Undo already.
    let has_undo = desk.select(|desk| desk.page().kind().is_some());
    let undo = move || {
        view! {
            <button on:click=move |_| router.go(Desk::undo)>
                {move || if has_undo.get() { "Take it back" } else { "Undo" }}
            </button>
        }
    };
    view! {
        <div class="notices" role="status">
            <ShowLet some=refusal let:refusal>
                <p class="notice">{refusal.notice()} <ExportButton /></p>
            </ShowLet>
            <ShowLet some=notice let:notice>
                <p class="notice">
                    {notice.text} {notice.can_undo.then(undo)}
                    <IconButton
                        icon="close"
                        label="Dismiss"
                        on:click=move |_| desk.update(Desk::dismiss_notice)
                    />
                </p>
            </ShowLet>
            <ShowLet some=offer let:offer>
                <OfferNotice offer />
            </ShowLet>
        </div>
    }
}

#[component]
fn OfferNotice(offer: Offer) -> impl IntoView {
    let desk = use_desk();
    let (text, action) = match offer {
        Offer::Resume(_) => ("You have saved work on this puzzle.", "Resume it"),
        Offer::Correct(_) => (
            "This is a new module. The last one is kept.",
            "Correct that one instead",
        ),
        Offer::BringBack => ("This puzzle has been removed.", "Bring back"),
    };
    let decline = move || {
        view! {
            <IconButton
                icon="close"
                label="Dismiss"
                on:click=move |_| desk.update(Desk::decline_offer)
            />
        }
    };
    view! {
        <p class="notice">
            {text} <button on:click=move |_| desk.update(Desk::take_offer)>{action}</button>
            {(offer != Offer::BringBack).then(decline)}
        </p>
    }
}
