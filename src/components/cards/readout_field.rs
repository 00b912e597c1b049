//! The field in which a module's readout is typed.

use leptos::ev::Event;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::InputEvent;

use crate::components::controls::verbatim;
use crate::hooks::use_draft;
use crate::state::use_focus;
use crate::state::use_puzzle;
use play::puzzle::kind::Kind;

#[component]
pub(super) fn ReadoutField(kind: &'static Kind, text: Memo<String>) -> impl IntoView {
    let puzzle = use_puzzle();
    let focus = use_focus();
    // The puzzle refuses text that is too long, so the field needs its own copy to show.
    let draft = use_draft(text);
    let retype = move |event: Event| {
        let input_type = event
            .dyn_ref()
            .map(InputEvent::input_type)
            .unwrap_or_default();
        let typed = event_target_value(&event);
        focus.prefers_readout.set_value(true);
        let is_pasted = input_type.starts_with("insertFrom");
        puzzle.act(|workspace| workspace.type_in(&typed, is_pasted));
        draft.set(typed, None);
    };
    view! {
        <textarea
            node_ref=focus.readout
            id="readout"
            class="readout"
            rows="2"
            placeholder=kind.descriptor.example
            aria-label="Readout"
            aria-describedby="status"
            {..verbatim()}
            prop:value=move || draft.text()
            on:input=retype
        />
    }
}
