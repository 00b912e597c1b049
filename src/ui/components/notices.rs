use leptos::prelude::*;

use super::controls::IconButton;
use super::files::ExportButton;
use crate::play::desk::Desk;
use crate::ui::state::use_desk;

/// What the desk has to tell of saves and storage.
#[component]
pub(crate) fn Notices() -> impl IntoView {
    let desk = use_desk();
    let refusal = desk.select(|desk| desk.store.refusal());
    let notice = desk.select(|desk| desk.notice().cloned());
    let bring_back = move || {
        view! { <button on:click=move |_| desk.update(Desk::restore)>"Bring back"</button> }
    };
    view! {
        <div class="notices" role="status">
            <ShowLet some=refusal let:refusal>
                <p class="notice">{refusal.notice()} <ExportButton /></p>
            </ShowLet>
            <ShowLet some=notice let:notice>
                <p class="notice">
                    {notice.text} {notice.can_undo.then(bring_back)}
                    <IconButton
                        icon="close"
                        label="Dismiss"
                        on:click=move |_| desk.update(Desk::dismiss_notice)
                    />
                </p>
            </ShowLet>
        </div>
    }
}
