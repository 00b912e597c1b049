//! Notices about saves and storage.

use leptos::prelude::*;

use super::app::app;
use super::widgets::Button;
use crate::play::desk::{Desk, Notice};
use crate::play::store::Refusal;

#[component]
pub(super) fn Notices() -> impl IntoView {
    let app = app();
    let refusal = app.survey(|desk| desk.store.refusal());
    let notice = app.survey(|desk| desk.notice().cloned());
    let refused = |refusal| {
        let text = match refusal {
            Refusal::Full => {
                "Storage is full, so new work lasts only until this tab closes. Remove puzzles \
                 from Recent to make room."
            }
            Refusal::Blocked => {
                "This browser blocks storage, so work lasts only until this tab closes."
            }
        };
        view! { <p class="notice">{text}</p> }
    };
    let told = move |Notice { text, can_undo }| {
        view! {
            <p class="notice">
                {text}
                {can_undo.then(|| view! { <Button label="Bring back" on=app.doing(Desk::restore) /> })}
                <Button label="Dismiss" icon="close" class="quiet icon" on=app.doing(Desk::dismiss_notice) />
            </p>
        }
    };
    view! {
        <div class="notices" role="status">
            {move || refusal.get().map(refused)}
            {move || notice.get().map(told)}
        </div>
    }
}
